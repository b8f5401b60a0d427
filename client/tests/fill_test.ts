import assert from "node:assert/strict";
import { fillAround } from "../src/ink/fill/fill.ts";
import { linesOf } from "../src/ink/fill/lines.ts";
import { ERASER } from "../src/ink/palette.ts";
import { Picture, type Point, SIZE } from "../src/ink/picture.ts";
import { MAX_FILL_POINTS } from "../src/net/protocol.ts";
import { ink, SEAT } from "./support.ts";

type Shape = (x: number, y: number) => boolean;

function ring(centreX: number, centreY: number, radius: number): Shape {
  return (x, y) => Math.abs(Math.hypot(x - centreX, y - centreY) - radius) <= 3;
}

function filled(tap: Point, ...shapes: Shape[]) {
  const lines = new Uint8Array(SIZE * SIZE)
    .map((_, cell) => Number(shapes.some((shape) => shape(cell % SIZE, Math.floor(cell / SIZE)))));
  const fill = fillAround(tap, lines);
  assert.ok(fill);
  const [{ rings }] = new Picture([{ ...ink(0), op: "start", ...fill }]).marks;
  return { ...fill, corners: rings.flat(), covers: (x: number, y: number) => covers(rings, x, y) };
}

/** By the even-odd rule. */
function covers(rings: Point[][], x: number, y: number): boolean {
  const crossings = rings.flatMap((corners) =>
    corners.filter(([fromX, fromY], index) => {
      const [toX, toY] = corners[(index + 1) % corners.length];
      return fromY > y !== toY > y && x < fromX + (y - fromY) / (toY - fromY) * (toX - fromX);
    })
  );
  return crossings.length % 2 === 1;
}

const FACE = ring(500, 500, 300);

Deno.test("a fill ends under its outline, and spares the smallest shape inside", () => {
  const { corners, covers } = filled([500, 600], FACE, ring(400, 400, 8));
  assert.ok(covers(500, 204) && covers(400, 413));
  assert.ok(!covers(500, 196) && !covers(400, 400));
  assert.ok(corners.every(([x, y]) => FACE(x, y) || ring(400, 400, 8)(x, y)));
});

Deno.test("a fill stops at a small gap, and runs out through a wide one", () => {
  const withGap = (width: number): Shape => (x, y) =>
    FACE(x, y) && !(x > 500 && Math.abs(y - 500) < width / 2);
  assert.ok(!filled([500, 500], withGap(28)).covers(900, 500));
  assert.ok(filled([500, 500], withGap(60)).covers(900, 500));
});

Deno.test("a tap on a line, in a tiny shape or on the very edge fills the space that is nearest", () => {
  assert.ok(filled([500, 202], FACE).covers(500, 500));
  const eye = filled([400, 400], ring(400, 400, 8));
  assert.ok(eye.covers(400, 400) && !eye.covers(400, 420));
  const around = filled([SIZE, SIZE], FACE);
  assert.ok(around.covers(1, 1) && !around.covers(500, 500));
});

Deno.test("an intricate fill stays within the server's limit", () => {
  const bubble = ring(50, 50, 30);
  const { corners, covers } = filled([0, 0], (x, y) => bubble(x % 100, y % 100));
  assert.ok(corners.length <= MAX_FILL_POINTS);
  assert.ok(covers(500, 500) && !covers(550, 550));
});

Deno.test("a replay grows line by line, shows a fill whole, and leaves out what was undone", () => {
  const picture = new Picture();
  picture.add({ seat: SEAT, op: "start", points: Array(200).fill(1) });
  picture.add({ seat: SEAT, op: "start", points: [2, 2] });
  picture.add({ seat: SEAT, op: "undo" });
  picture.add({ seat: SEAT, op: "start", fill: [[0, 0, 9, 0, 9, 9]], points: [5, 5] });
  const shown = (share: number) =>
    picture.upTo(share).marks.map(({ kind, points }) => `${kind} ${points.length}`);
  assert.deepEqual([0, 0.5, 0.99].map(shown), [[], ["line 54"], ["line 100", "fill 0"]]);
});

function drawn(...strokes: { points: number[]; width: number }[]): Uint8Array {
  return linesOf(new Picture(strokes.map((stroke) => ({ ...ink(0), op: "start", ...stroke }))));
}

Deno.test("lines are found with no canvas, whole where they cross and gone where they are erased", () => {
  const loop = [100, 500, 500, 500, 900, 500, 900, 100, 500, 100, 500, 300, 500, 700, 500, 1000];
  const lines = drawn({ points: loop, width: 28 }, { ...ERASER, points: [200, 400, 200, 600], width: 70 });
  const at = (x: number, y: number) => lines[y * SIZE + x];
  assert.deepEqual([at(350, 500), at(500, 500), at(500, 999)], [1, 1, 1]);
  assert.deepEqual([at(200, 500), at(700, 300), at(350, 530)], [0, 0, 0]);
});

Deno.test("a drawn circle holds its fill with a gap of 5 px on a 284 px canvas, wherever the gap is", () => {
  const radius = 300;
  const width = 6;
  const open = (5 / 284 * SIZE + width) / radius;
  for (const start of [0, Math.PI / 8, Math.PI / 4]) {
    const angles = Array.from({ length: 61 }, (_, step) => start + (2 * Math.PI - open) * step / 60);
    const points = angles.flatMap((
      angle,
    ) => [500 + radius * Math.cos(angle), 500 + radius * Math.sin(angle)]);
    const corners = fillAround([500, 500], drawn({ points, width }))?.fill.flat() ?? [];
    assert.ok(corners.length > 0 && corners.every((coordinate) => Math.abs(coordinate - 500) < radius + 20));
  }
});
