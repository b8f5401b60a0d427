// Taps on their way to the room. Each counts once, or its owner is told why not.
//
// They go one at a time, and again on each new transport until they are answered: the server knows a repeat by
// its id. They outlast a reload, and wait out a pause of the game.
import type { Cancel, Clock } from "./clock.ts";
import type { Command, Refusal, View } from "./protocol.ts";
import type { Transport } from "./transport.ts";
import type { Unsent } from "./unsent.ts";

export type Tap = Omit<Command, "type" | "id">;

interface Owner {
  changed(): void;
  lost(refusal: Refusal): void;
}

interface Entry {
  command: Command;
  answer: Promise<Refusal | null>;
  settle(refusal: Refusal | null): void;
  overdue: boolean;
  cancelOverdue: Cancel;
  /** The server has refused it only because the game is paused. */
  metPause: boolean;
}

export const OVERDUE_MS = 1000;

export class CommandQueue {
  private entries: Entry[] = [];
  private underWay: Entry | null = null;
  private transport: Transport | null = null;
  private game: View["game"] = null;

  constructor(private clock: Clock, private store: Unsent<Command>, private owner: Owner) {
    for (const command of store.load()) this.enqueue(command).overdue = true;
  }

  get overdue(): boolean {
    return this.entries.some((entry) => entry.overdue);
  }

  add(tap: Tap): Promise<Refusal | null> {
    const command = withoutHalfCharacters({ type: "command", id: newId(), ...tap });
    const last = this.entries[this.entries.length - 1];
    if (last && sameTap(last.command, command)) return last.answer;
    const entry = this.enqueue(command);
    this.save();
    this.sendNext();
    return entry.answer;
  }

  /** Whatever was under way on the last transport is sent again. */
  travelBy(transport: Transport | null) {
    this.transport = transport;
    this.underWay = null;
    this.sendNext();
  }

  follow({ game }: View) {
    this.game = game;
    this.sendNext();
  }

  answer(id: string, refusal: Refusal | null) {
    const entry = this.underWay;
    if (entry?.command.id !== id) return;
    this.underWay = null;
    if (refusal?.reason === "not_allowed" && refusal.detail === "paused") entry.metPause = true;
    else this.finish(entry, refusal);
    this.sendNext();
  }

  private enqueue(command: Command): Entry {
    let settle: Entry["settle"] = () => {};
    const answer = new Promise<Refusal | null>((resolve) => settle = resolve);
    const cancelOverdue = this.clock.after(OVERDUE_MS, () => {
      entry.overdue = true;
      this.owner.changed();
    });
    const entry: Entry = { command, answer, settle, overdue: false, cancelOverdue, metPause: false };
    this.entries.push(entry);
    return entry;
  }

  private finish(entry: Entry, refusal: Refusal | null) {
    entry.cancelOverdue();
    this.entries = this.entries.filter((other) => other !== entry);
    this.save();
    entry.settle(refusal);
    if (!entry.overdue) return;
    if (refusal) this.owner.lost(refusal);
    this.owner.changed();
  }

  private sendNext() {
    if (this.underWay || !this.transport) return;
    // Later taps overtake one that waits for a pause to end. Otherwise the tap on "resume" would wait too.
    this.underWay = this.entries.find((entry) => !this.waitsOutPause(entry)) ?? null;
    if (this.underWay) this.transport.send(this.underWay.command);
  }

  private waitsOutPause({ metPause, command }: Entry): boolean {
    return metPause && Boolean(this.game?.paused) && this.game?.moment === command.moment;
  }

  private save() {
    this.store.save(this.entries.map((entry) => entry.command));
  }
}

// crypto.randomUUID is missing on plain http.
function newId(): string {
  const numbers = crypto.getRandomValues(new Uint32Array(2));
  return Array.from(numbers, (number) => number.toString(36)).join("");
}

function sameTap(one: Command, other: Command): boolean {
  const withoutId = (command: Command) => JSON.stringify({ ...command, id: null });
  return withoutId(one) === withoutId(other);
}

/** A field's length limit or a keyboard can cut an emoji in two. The half is not text, and the server refuses it. */
function withoutHalfCharacters(command: Command): Command {
  const mend = (_key: string, value: unknown) =>
    typeof value === "string" ? value.replace(/\p{Surrogate}/gu, "") : value;
  return JSON.parse(JSON.stringify(command, mend));
}
