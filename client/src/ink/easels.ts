// The drawings of all teams, for a device that shows them side by side.
import type { View } from "../net/protocol.ts";
import type { Incoming } from "../net/transport.ts";
import { Sketch } from "./sketch.ts";

/** A device with no seat draws nothing, so its sketches have nothing to send or to lose. */
const ONLOOKER = { send: () => false, full() {}, lost() {} };

export class Easels {
  private readonly sketches = new Map<number, Sketch>();
  /** Until the first view tells, any drawing may be one that this device has to show. */
  private inUse = true;

  hear(message: Incoming) {
    if (message.type === "view") return this.follow(message);
    if (message.type !== "drawing" && message.type !== "ink") return;
    if (this.inUse && message.round !== null) this.sketchOf(message.round).hear(message);
  }

  sketchOf(round: number): Sketch {
    let sketch = this.sketches.get(round);
    if (!sketch) {
      sketch = new Sketch(ONLOOKER);
      sketch.hear({ type: "drawing", round, ink: [] });
      this.sketches.set(round, sketch);
    }
    return sketch;
  }

  private follow(view: View) {
    const { room, game, you } = view;
    this.inUse = room.settings.at_once && !you.seats.length;
    const rounds = this.inUse ? game?.at_once?.performances.map(({ round_id }) => round_id) ?? [] : [];
    for (const round of this.sketches.keys()) {
      if (!rounds.includes(round)) this.sketches.delete(round);
    }
    for (const round of rounds) {
      if (round !== null) this.sketchOf(round).hear(view);
    }
  }
}
