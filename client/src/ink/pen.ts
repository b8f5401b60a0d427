// One seat's pen. Its points show at once on this device, and travel in small batches.
import type { Draft, Sketch } from "./sketch.ts";

// Three points of a 60 Hz screen to a message, and still under 50 ms from pen to viewer.
export const BATCH_MS = 35;

export class Pen {
  private unsent: Draft | null = null;
  private timer = 0;

  constructor(private sketch: Sketch, readonly seat: number) {}

  start(color: number, width: number, point: number[]) {
    this.flush();
    this.add({ seat: this.seat, op: "start", color, width, points: point });
  }

  move(point: number[]) {
    this.add({ seat: this.seat, points: point });
  }

  do(op: "undo" | "clear") {
    this.flush();
    this.add({ seat: this.seat, op });
    this.flush();
  }

  flush() {
    clearTimeout(this.timer);
    if (this.unsent) this.sketch.submit(this.unsent);
    this.unsent = null;
  }

  private add(draft: Draft) {
    this.sketch.show(draft);
    if (this.unsent) return void this.unsent.points?.push(...draft.points ?? []);
    this.unsent = draft;
    this.timer = setTimeout(() => this.flush(), BATCH_MS);
  }
}
