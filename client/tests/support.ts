// A clock that tests move, and messages with only the fields that the code under test reads.
import type { Clock } from "../src/net/clock.ts";
import type { Drawing, Ink, Refusal, View } from "../src/net/protocol.ts";

export const SEAT = 4;
export const ROUND = 12;
export const MOMENT = 17;
export const TICKET = { code: "KWMFS", token: "secret" };

export class TestClock implements Clock {
  private time = 0;
  private timers = new Set<{ due: number; work(): void }>();

  get timersSet(): number {
    return this.timers.size;
  }

  now(): number {
    return this.time;
  }

  after(delay: number, work: () => void) {
    const timer = { due: this.time + delay, work };
    this.timers.add(timer);
    return () => void this.timers.delete(timer);
  }

  advance(ms: number) {
    const end = this.time + ms;
    while (true) {
      const [next] = [...this.timers].sort((one, other) => one.due - other.due);
      if (!next || next.due > end) break;
      this.timers.delete(next);
      this.time = next.due;
      next.work();
    }
    this.time = end;
  }
}

interface Scene {
  round?: number | null;
  moment?: number;
  hidden?: number[];
  paused?: "host" | "restart" | null;
}

export function view({ round = ROUND, moment = MOMENT, paused = null, hidden = [] }: Scene = {}): View {
  const game = { moment, paused, round: round === null ? null : { id: round } };
  return {
    type: "view",
    game,
    room: { hidden_drawings: hidden },
    you: { seats: [{ id: SEAT }] },
  } as unknown as View;
}

export function drawing(ink: Ink[] = [], round = ROUND): Drawing {
  return { type: "drawing", round, ink };
}

export function ink(n: number, seat = SEAT): Ink {
  return { type: "ink", round: ROUND, seat, n, op: "start", points: [n, n] };
}

export function refusal(reason: Refusal["reason"], id: string | null = null, detail = ""): Refusal {
  return { type: "refusal", id, reason, detail };
}

/** Lets every promise that can settle do so. */
export function settled(): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve));
}
