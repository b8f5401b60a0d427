// Turns ink into strokes, and strokes into paint.
import { getStroke } from "perfect-freehand";
import type { Ink } from "../net/protocol.ts";

export const SIZE = 1000;
export const COLORS = [
  "#2b2233",
  "#d93a26",
  "#1f66c1",
  "#2f9440",
  "#f5b513",
  "#8a5426",
  "#e867b0",
  "#fffdf8",
];
/** The eraser is a pen in the colour of the paper. */
export const ERASER = 7;

interface Mark {
  seat: number;
  /** A mark with no colour wipes the paper. It stays in the list, so that it can be undone. */
  color?: number;
  width: number;
  points: number[][];
  path?: Path2D;
}

export class Picture {
  private marks: Mark[] = [];

  constructor(ink: Ink[] = []) {
    ink.forEach((piece) => this.add(piece));
  }

  add({ seat, op = "more", color = 0, width = 10, points = [] }: Omit<Ink, "type" | "round" | "n">) {
    if (op === "start" || op === "clear") {
      this.marks.push({ seat, color: op === "start" ? color : undefined, width, points: [] });
    }
    let last = this.marks.length - 1;
    while (last >= 0 && this.marks[last].seat !== seat) last--;
    if (last < 0) return;
    if (op === "undo") return void this.marks.splice(last, 1);
    const mark = this.marks[last];
    for (let i = 0; i + 1 < points.length; i += 2) mark.points.push([points[i], points[i + 1]]);
    mark.path = undefined;
  }

  /** Paints a square of this many pixels at the context's origin. */
  paint(context: CanvasRenderingContext2D, pixels: number) {
    context.save();
    context.scale(pixels / SIZE, pixels / SIZE);
    context.beginPath();
    context.rect(0, 0, SIZE, SIZE);
    context.clip();
    for (const mark of [undefined, ...this.marks]) {
      context.fillStyle = COLORS[mark?.color ?? ERASER];
      if (mark?.color === undefined) context.fillRect(0, 0, SIZE, SIZE);
      else context.fill(mark.path ??= outline(mark));
    }
    context.restore();
  }
}

/** perfect-freehand leaves out the line between two sharp corners in a row, which a quick scribble is full of. */
function withLegs([x, y]: number[], index: number, points: number[][]): number[][] {
  const before = points[index - 1], after = points[index + 1];
  if (!before || !after) return [[x, y]];
  const sharp = (x - before[0]) * (after[0] - x) + (y - before[1]) * (after[1] - y) <= 0;
  const towards = ([toX, toY]: number[]) => [x + (toX - x) / 4, y + (toY - y) / 4];
  return sharp ? [towards(before), [x, y], [x, y], towards(after)] : [[x, y]];
}

function outline({ points, width }: Mark): Path2D {
  const edge = getStroke(points.flatMap(withLegs), {
    size: width,
    thinning: 0.25,
    smoothing: 0.6,
    streamline: 0.3,
    last: true,
  });
  const path = new Path2D();
  edge.forEach(([x, y], index) => {
    const [nextX, nextY] = edge[(index + 1) % edge.length];
    path.quadraticCurveTo(x, y, (x + nextX) / 2, (y + nextY) / 2);
  });
  return path;
}
