// The drawing of the current round, kept in step with the server's.
import type { Drawing, Ink, Refusal, View } from "../net/protocol.ts";
import type { Incoming } from "../net/transport.ts";
import { type Draft, Picture } from "./picture.ts";

interface SketchOwner {
  /** Returns false if there was no connection to send it on. */
  send(ink: Ink): boolean;
  /** The server takes no more ink this round. */
  full(refusal: Refusal): void;
  /** Strokes of this page did not reach the server while it would take them. */
  lost(): void;
}

export class Sketch {
  round: number | null = null;
  picture = new Picture();
  onChange = () => {};
  /** Called before the picture is rebuilt, so that pens can submit the points that they have not sent yet. */
  beforeReplace = () => {};

  /** For each seat, the number (`n`) that its next piece of ink must have. */
  private counts = new Map<number, number>();
  /** The seats of this device whose ink the server would still take. */
  private openSeats: number[] = [];
  private drawnOffline = false;
  private full = false;
  /** A teacher has taken this drawing off the screens. */
  private hidden = false;

  /** `own` is all that this page has drawn in the round, to send again whatever the server turns out to lack. */
  constructor(private owner: SketchOwner, public own: Ink[] = []) {
    this.round = own[0]?.round ?? null;
  }

  hear(message: Incoming) {
    if (message.type === "view") this.follow(message);
    if (message.type === "drawing") this.replace(message);
    if (message.type === "ink") this.receive(message);
    if (message.type === "refusal" && message.reason === "drawing_full") this.giveUp(message);
    // The true drawing follows, and what the twist forbids must not be sent again.
    if (message.type === "refusal" && message.reason === "against_twist") this.own = [];
  }

  show(draft: Draft) {
    if (this.hidden) return;
    this.picture.add(draft);
    this.onChange();
  }

  /** Sends ink that has been shown already. */
  submit(draft: Draft) {
    if (this.round === null || this.full) return;
    const ink: Ink = { type: "ink", round: this.round, n: this.next(draft.seat), ...draft };
    this.counts.set(ink.seat, ink.n + 1);
    this.own.push(ink);
    if (!this.owner.send(ink)) this.drawnOffline = true;
  }

  private follow({ room, game, you }: View) {
    const round = game?.round?.id;
    this.openSeats = round === undefined ? [] : you.seats.map((seat) => seat.id);
    // The drawing of a round that is over stays until the next one begins.
    if (round !== undefined && round !== this.round) this.replace({ type: "drawing", round, ink: [] });
    if (this.round !== null && room.hidden_drawings.includes(this.round)) this.hide();
  }

  private hide() {
    this.hidden = true;
    this.picture = new Picture();
    this.onChange();
  }

  private replace({ round, ink }: Drawing) {
    this.beforeReplace();
    if (round !== this.round) this.begin(round);
    this.picture = new Picture();
    this.counts.clear();
    ink.forEach((piece) => this.receive(piece));
    this.catchUp();
    this.onChange();
  }

  private begin(round: number | null) {
    if (this.drawnOffline) this.owner.lost();
    this.round = round;
    this.own = [];
    this.full = false;
    this.hidden = false;
  }

  /** Sends what the server's drawing lacks. */
  private catchUp() {
    this.drawnOffline = false;
    const missing = this.own.filter((piece) => piece.n >= this.next(piece.seat));
    if (missing.some((piece) => !this.openSeats.includes(piece.seat))) {
      this.own = [];
      this.owner.lost();
      return;
    }
    for (const piece of missing) {
      if (this.receive(piece)) this.owner.send(piece);
    }
  }

  /** Returns whether the ink was new. */
  private receive(ink: Ink): boolean {
    if (ink.round !== this.round || ink.n !== this.next(ink.seat)) return false;
    this.counts.set(ink.seat, ink.n + 1);
    this.show(ink);
    return true;
  }

  private giveUp(refusal: Refusal) {
    if (!this.full) this.owner.full(refusal);
    this.own = [];
    this.full = true;
  }

  private next(seat: number): number {
    return this.counts.get(seat) ?? 0;
  }
}
