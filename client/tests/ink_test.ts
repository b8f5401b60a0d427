import assert from "node:assert/strict";
import { Fading, FRESH_MS, GONE_MS } from "../src/ink/fading.ts";
import { BATCH_MS, Pen } from "../src/ink/pen.ts";
import { Picture } from "../src/ink/picture.ts";
import { Pointers, STYLUS_NEAR_MS } from "../src/ink/pointers.ts";
import { Sketch } from "../src/ink/sketch.ts";
import type { Ink } from "../src/net/protocol.ts";
import { drawing, ink, refusal, ROUND, SEAT, TestClock, view } from "./support.ts";

const PARTNER = 5;
const BLACK = { color: 0, width: 12 };
const PALM = { pointerId: 1, pointerType: "touch" };
const FINGER = { pointerId: 2, pointerType: "touch" };
const STYLUS = { pointerId: 3, pointerType: "pen" };

/** A device in a drawing round. */
class Artist {
  clock = new TestClock();
  online = true;
  sent: Ink[] = [];
  told: string[] = [];
  sketch: Sketch;
  pointers: Pointers;

  constructor(seats = [SEAT], own: Ink[] = []) {
    const send = (piece: Ink) => {
      if (this.online) this.sent.push(piece);
      return this.online;
    };
    const full = () => this.told.push("full");
    const lost = () => this.told.push("lost");
    this.sketch = new Sketch({ send, full, lost }, own);
    this.sketch.hear(view());
    this.pointers = new Pointers(seats.map((seat) => new Pen(this.sketch, seat, this.clock)), this.clock);
  }

  get numbersSent(): number[] {
    return this.sent.map((piece) => piece.n);
  }

  dot(x: number) {
    this.pointers.press(FINGER, BLACK, [x, x]);
    this.pointers.lift(FINGER);
    this.clock.advance(BATCH_MS);
  }

  dotsOffline(...places: number[]) {
    this.online = false;
    places.forEach((x) => this.dot(x));
    this.online = true;
  }

  /** Checks that this device and its viewers both see marks that begin at these places. */
  assertMarks(...places: number[]) {
    this.clock.advance(BATCH_MS);
    assert.deepEqual(beginnings(this.sketch.picture), places);
    assert.deepEqual(beginnings(new Picture(this.sent)), places);
  }
}

function beginnings({ marks }: Picture): number[] {
  return marks.map((mark) => mark.points[0]?.[0]);
}

Deno.test("undo takes back the seat's own last mark, a clearing too", () => {
  const picture = new Picture([ink(1), ink(2), ink(3, PARTNER)]);
  picture.add({ seat: SEAT, op: "undo" });
  picture.add({ seat: SEAT, op: "clear" });
  assert.deepEqual(picture.marks.map((mark) => mark.kind), ["line", "line", "wipe"]);
  picture.add({ seat: SEAT, op: "undo" });
  assert.deepEqual(beginnings(picture), [1, 3]);
});

Deno.test("points show at once and travel in batches", () => {
  const { pointers, sketch, sent, clock } = new Artist();
  pointers.press(FINGER, BLACK, [1, 2]);
  pointers.move(FINGER, [3, 4]);
  assert.deepEqual(sketch.picture.marks[0].points, [[1, 2], [3, 4]]);
  assert.equal(sent.length, 0);
  clock.advance(BATCH_MS);
  pointers.move(FINGER, [5, 6]);
  pointers.edit("undo");
  const pieces = sent.map(({ n, op, points }) => [n, op, points]);
  assert.deepEqual(pieces, [[0, "start", [1, 2, 3, 4]], [1, undefined, [5, 6]], [2, "undo", undefined]]);
});

Deno.test("repeated ink, ink after a gap and ink of another round are not shown", () => {
  const { sketch } = new Artist();
  for (const piece of [ink(0), ink(0), ink(2), { ...ink(1), round: ROUND - 1 }]) sketch.hear(piece);
  assert.deepEqual(beginnings(sketch.picture), [0]);
});

Deno.test("only what the server lacks is sent again, also in a pause or with the sand run out", () => {
  const artist = new Artist();
  artist.dot(10);
  artist.dotsOffline(20, 30);
  artist.sketch.hear(view({ paused: "host" }));
  artist.sketch.hear(drawing([...artist.sent]));
  assert.deepEqual(artist.numbersSent, [0, 1, 2]);
  artist.assertMarks(10, 20, 30);
  assert.deepEqual(artist.told, []);
});

Deno.test("strokes drawn offline outlast a reload", () => {
  const before = new Artist();
  before.dotsOffline(10, 20);
  const after = new Artist([SEAT], before.sketch.own);
  after.sketch.hear(drawing());
  after.assertMarks(10, 20);
});

for (const round of [null, ROUND + 1]) {
  Deno.test(`the artist is told once of strokes that come too late, with the round now ${round}`, () => {
    const artist = new Artist();
    artist.dotsOffline(10);
    for (let connections = 0; connections < 2; connections++) {
      artist.sketch.hear(view({ round }));
      artist.sketch.hear(drawing([], round ?? ROUND));
    }
    assert.deepEqual(artist.told, ["lost"]);
    artist.assertMarks();
  });
}

Deno.test("a new round starts blank and counts from 0", () => {
  const artist = new Artist();
  artist.dot(10);
  artist.sketch.hear(view({ round: ROUND + 1 }));
  artist.dot(20);
  assert.deepEqual(beginnings(artist.sketch.picture), [20]);
  assert.deepEqual(artist.numbersSent, [0, 0]);
  assert.deepEqual(artist.told, []);
});

Deno.test("a full drawing is reported once, and no more is sent", () => {
  const artist = new Artist();
  artist.dot(10);
  for (const message of [refusal("drawing_full"), drawing(), refusal("drawing_full")]) {
    artist.sketch.hear(message);
  }
  artist.dot(20);
  assert.deepEqual(artist.told, ["full"]);
  assert.deepEqual(artist.numbersSent, [0]);
});

for (const seats of [[SEAT], [SEAT, PARTNER]]) {
  Deno.test(`a stylus draws after a palm, which leaves no mark (${seats.length} pens)`, () => {
    const artist = new Artist(seats);
    artist.pointers.press(PALM, BLACK, [800, 800]);
    artist.clock.advance(BATCH_MS);
    assert.ok(artist.pointers.press(STYLUS, BLACK, [10, 10]));
    artist.pointers.move(PALM, [805, 805]);
    artist.pointers.lift(PALM);
    artist.assertMarks(10);
    assert.equal(artist.sketch.picture.marks[0].points.length, 1);
  });

  Deno.test(`a palm between two strokes leaves no mark, and a finger draws later (${seats.length} pens)`, () => {
    const artist = new Artist(seats);
    artist.pointers.press(STYLUS, BLACK, [10, 10]);
    artist.pointers.lift(STYLUS);
    artist.pointers.press(PALM, BLACK, [800, 800]);
    artist.pointers.lift(PALM);
    artist.clock.advance(STYLUS_NEAR_MS);
    artist.dot(20);
    artist.assertMarks(10, 20);
  });
}

Deno.test("a palm that has slid gives up the only pen", () => {
  const artist = new Artist();
  artist.pointers.press(PALM, BLACK, [800, 800]);
  artist.pointers.move(PALM, [600, 600]);
  artist.pointers.press(STYLUS, BLACK, [10, 10]);
  artist.assertMarks(10);
});

Deno.test("a partner's finger draws on beside a stylus", () => {
  const artist = new Artist([SEAT, PARTNER]);
  artist.pointers.press(FINGER, BLACK, [800, 800]);
  artist.pointers.move(FINGER, [600, 600]);
  artist.pointers.press(STYLUS, BLACK, [10, 10]);
  artist.pointers.lift(FINGER);
  artist.assertMarks(800, 10);
});

Deno.test("a cancelled touch loses its mark only if it was resting", () => {
  const artist = new Artist();
  artist.pointers.press(PALM, BLACK, [800, 800]);
  artist.pointers.cancel(PALM);
  artist.pointers.press(FINGER, BLACK, [10, 10]);
  artist.pointers.move(FINGER, [300, 300]);
  artist.pointers.cancel(FINGER);
  artist.assertMarks(10);
});

Deno.test("a second finger does not draw with the only pen", () => {
  const artist = new Artist();
  artist.pointers.press(FINGER, BLACK, [10, 10]);
  assert.ok(!artist.pointers.press(PALM, BLACK, [800, 800]));
  artist.assertMarks(10);
});

Deno.test("a drawing that the teacher has hidden shows no more, and the next one does", () => {
  const { sketch } = new Artist();
  sketch.hear(ink(0));
  sketch.hear(view({ hidden: [ROUND] }));
  sketch.hear(ink(1));
  assert.equal(sketch.picture.marks.length, 0);
  sketch.hear(view({ round: ROUND + 1, hidden: [ROUND] }));
  sketch.hear({ ...ink(0), round: ROUND + 1 });
  assert.equal(sketch.picture.marks.length, 1);
});

Deno.test("undo brings back what the partner wiped, and leaves the hidden strokes alone", () => {
  const picture = new Picture([ink(1), ink(2), ink(3, PARTNER)]);
  picture.add({ seat: PARTNER, op: "clear" });
  picture.add(picture.undoBy(SEAT));
  assert.deepEqual(beginnings(picture), [1, 2, 3]);
  assert.equal(picture.visible.length, 3);
});

Deno.test("two who undo the same wipe at once lose no stroke", () => {
  const picture = new Picture([ink(1), ink(2, PARTNER)]);
  picture.add({ seat: PARTNER, op: "clear" });
  for (const undo of [picture.undoBy(PARTNER), picture.undoBy(SEAT)]) picture.add(undo);
  assert.deepEqual(beginnings(picture), [1, 2]);
});

Deno.test("a stroke since the wipe is undone before the wipe", () => {
  const { pointers, sketch, sent } = new Artist();
  sketch.show({ seat: PARTNER, op: "clear" });
  pointers.press(FINGER, BLACK, [1, 2]);
  pointers.lift(FINGER);
  pointers.edit("undo");
  pointers.edit("undo");
  assert.deepEqual(sent.slice(1).map(({ clearing }) => clearing), [undefined, 0]);
  assert.deepEqual(sketch.picture.marks, []);
});

Deno.test("a drawing that was wiped at the end is looked back on as it was before", () => {
  const wipe = { ...ink(0), op: "clear" as const, points: [] };
  const picture = new Picture([ink(1), wipe, ink(2), wipe, wipe]);
  picture.dropFinalWipes();
  assert.deepEqual(picture.visible.map(({ points }) => points[0][0]), [2]);
});

Deno.test("ink fades from its oldest point on, and a picture that is loaded anew shows none of it", () => {
  const fading = new Fading();
  const picture = new Picture();
  fading.marksOf(picture, 0);
  picture.add({ seat: SEAT, op: "start", points: [1, 1, 2, 2, 3, 3, 4, 4] });
  const [fresh] = fading.marksOf(picture, 0);
  assert.equal(fresh.color, picture.marks[0].color);
  picture.add({ seat: SEAT, points: [5, 5] });
  const [older, newer] = fading.marksOf(picture, 2 * FRESH_MS);
  assert.ok(older.color > newer.color);
  assert.deepEqual(fading.marksOf(picture, GONE_MS).map(({ points }) => points), [[[5, 5]]]);
  assert.deepEqual(new Fading().marksOf(picture, 0), []);
  assert.equal(picture.marks[0].points.length, 5);
});
