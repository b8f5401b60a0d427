// Turns ink into marks: the lines and fills that make up a drawing.
import type { Ink } from "../net/protocol.ts";
import { cssColor, PAPER } from "./palette.ts";

export const SIZE = 1000;
// The server leaves the width out of its messages when it has this value.
const DEFAULT_WIDTH = 10;
/** In a replay, setting the pen down takes as long as a few points, so that a dot or a fill gets its moment. */
const PEN_DOWN_POINTS = 8;

export type Point = [x: number, y: number];
/** Ink that has not been given its round and its number yet. */
export type Draft = Omit<Ink, "type" | "round" | "n">;

export interface Mark {
  seat: number;
  /** A wipe hides all before it. It stays in the list, so that it can be undone. */
  kind: "line" | "fill" | "wipe";
  color: string;
  width: number;
  points: Point[];
  /** The edges of a fill. */
  rings: Point[][];
  /** Kept from one frame to the next, until the mark grows. */
  path?: Path2D;
}

export class Picture {
  readonly marks: Mark[] = [];
  /** Counts those that were undone too, as the server does. */
  fillsUsed = 0;
  /** Every wipe so far, undone or not. An undo names one by its place here. */
  private readonly wipes: Mark[] = [];

  constructor(ink: Ink[] = []) {
    ink.forEach((piece) => this.add(piece));
  }

  add(draft: Draft) {
    const { seat, op = "more", width = DEFAULT_WIDTH, points = [], fill = [], clearing } = draft;
    if (op === "undo" && clearing != null) return this.remove(this.wipes[clearing]);
    if (op === "start" || op === "clear") {
      const kind = kindOf(draft);
      if (kind === "fill") this.fillsUsed++;
      const mark = { seat, kind, color: cssColor(draft), width, points: [], rings: fill.map(pairs) };
      if (kind === "wipe") this.wipes.push(mark);
      this.marks.push(mark);
    }
    const last = this.lastMarkOf(seat);
    if (last < 0) return;
    if (op === "undo") this.marks.splice(last, 1);
    else extend(this.marks[last], points);
  }

  /** The marks since the paper was last wiped. */
  get visible(): Mark[] {
    return this.marks.slice(this.marks.map(({ kind }) => kind).lastIndexOf("wipe") + 1);
  }

  /** What a tap on undo means: the seat's last mark or, if none of its marks is in sight, anyone's last wipe. */
  undoBy(seat: number): Draft {
    const wipe = this.marks.filter(({ kind }) => kind === "wipe").pop();
    if (!wipe || this.visible.some((mark) => mark.seat === seat)) return { seat, op: "undo" };
    return { seat, op: "undo", clearing: this.wipes.indexOf(wipe) };
  }

  /** For looking back: a drawing that ended on blank paper is shown as it was before the wipe. */
  dropFinalWipes() {
    while (this.marks.length && !this.visible.length) this.marks.pop();
  }

  /** The picture as it was when this share of it had been drawn. What was undone never shows. */
  upTo(share: number): Picture {
    const earlier = new Picture();
    let due = share * this.marks.reduce((sum, mark) => sum + effortOf(mark), 0);
    for (const mark of this.marks) {
      const done = due / effortOf(mark);
      if (done <= 0) break;
      earlier.marks.push(done < 1 && mark.kind === "line" ? beginningOf(mark, done) : mark);
      due -= effortOf(mark);
    }
    return earlier;
  }

  private remove(mark: Mark) {
    const index = this.marks.indexOf(mark);
    if (index >= 0) this.marks.splice(index, 1);
  }

  /** Returns the mark's index, or -1 if the seat has none. */
  private lastMarkOf(seat: number): number {
    let index = this.marks.length - 1;
    while (index >= 0 && this.marks[index].seat !== seat) index--;
    return index;
  }
}

/** The eraser is a pen in the colour of the paper. */
export function erases({ kind, color }: Mark): boolean {
  return kind === "line" && color === PAPER;
}

function kindOf({ op, fill }: Draft): Mark["kind"] {
  if (op === "clear") return "wipe";
  return fill?.length ? "fill" : "line";
}

function pairs(coordinates: number[]): Point[] {
  const points: Point[] = [];
  for (let i = 0; i + 1 < coordinates.length; i += 2) points.push([coordinates[i], coordinates[i + 1]]);
  return points;
}

/** Only a line has points. A fill that release 1.1.0 drew carries some too, which are passed over. */
function extend(mark: Mark, coordinates: number[]) {
  if (mark.kind !== "line") return;
  mark.points.push(...pairs(coordinates));
  mark.path = undefined;
}

function effortOf({ points }: Mark): number {
  return PEN_DOWN_POINTS + points.length;
}

function beginningOf(line: Mark, share: number): Mark {
  return { ...line, points: line.points.slice(0, Math.ceil(share * line.points.length)), path: undefined };
}
