// One seat's pen. Its points show at once on this device, and travel in small batches.
import type { Cancel, Clock } from "../net/clock.ts";
import type { Draft, Point } from "./picture.ts";
import type { Sketch } from "./sketch.ts";

// At 60 Hz this puts three points in a message, and a viewer still sees them within 50 ms.
export const BATCH_MS = 35;

export type Stroke = Omit<Draft, "seat" | "op">;

export type Edit = "undo" | "clear";

export class Pen {
  private batch: Draft | null = null;
  /** A fill is complete at the first touch, so the finger's later moves are ignored. */
  private filling = false;
  private cancelFlush: Cancel = () => {};

  constructor(private sketch: Sketch, readonly seat: number, private clock: Clock) {}

  start(stroke: Stroke, point: Point) {
    this.flush();
    this.filling = !!stroke.fill;
    const points = this.filling ? [] : [...point];
    this.add({ seat: this.seat, op: "start", points, ...stroke });
  }

  move(point: Point) {
    if (!this.filling) this.add({ seat: this.seat, points: [...point] });
  }

  edit(op: Edit) {
    this.addAlone(op === "undo" ? this.sketch.picture.undoBy(this.seat) : { seat: this.seat, op });
  }

  /** Takes back a stroke that was never meant, such as a palm's. */
  dropStroke() {
    this.addAlone({ seat: this.seat, op: "undo" });
  }

  flush() {
    this.cancelFlush();
    if (this.batch) this.sketch.submit(this.batch);
    this.batch = null;
  }

  private addAlone(draft: Draft) {
    this.flush();
    this.add(draft);
    this.flush();
  }

  private add(draft: Draft) {
    this.sketch.show(draft);
    if (this.batch) {
      this.batch.points?.push(...draft.points ?? []);
    } else {
      this.batch = draft;
      this.cancelFlush = this.clock.after(BATCH_MS, () => this.flush());
    }
  }
}
