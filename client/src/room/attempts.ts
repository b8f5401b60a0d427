// The suspense of an attempt. While its tiles land, screens keep the game as it stood before it, since
// the phase, the sheets, the tally and the offers would each give the result away.
import type { Cancel, Clock } from "../net/clock.ts";
import { type ActionType, COVER, type GameView, type View, WORD_LENGTH } from "../net/protocol.ts";

const FIRST_TILE_MS = 500;
const NEXT_TILE_MS = 320;
export const JUDGED_AFTER_MS = tileDelay(WORD_LENGTH - 1) + 800;
export const VERDICT_MS = 1600;

const MOVES_OF_THE_TURN: ActionType[] = ["attempt", "announce_attempt", "waive_attempt", "roll"];

export interface ShownAttempt {
  team: number;
  word: string;
  /** Null until the last tile has landed. */
  right: boolean | null;
}

export type ShownView = View & { attempt?: ShownAttempt };

/** How long after an attempt this tile of it lands. */
export function tileDelay(index: number): number {
  return FIRST_TILE_MS + NEXT_TILE_MS * index;
}

export class AttemptSuspense {
  private before?: View;
  private latest?: View;
  /** What is still to be shown: each attempt while it lands, and then with its verdict. */
  private steps: ShownAttempt[] = [];
  private cancel?: Cancel;

  constructor(
    private readonly after: Clock["after"],
    private readonly onStep: () => void,
  ) {}

  shown(view: View): ShownView {
    this.follow(view);
    const [attempt] = this.steps;
    if (!attempt || !this.before) return view;
    // After a wrong attempt the turn goes on, and the roll need not wait for the verdict to fade.
    const goesOn = attempt.right === false && view.game?.moment === this.before.game?.moment;
    return { ...goesOn ? view : asBefore(this.before, view), attempt };
  }

  stop() {
    this.cancel?.();
  }

  private follow(view: View) {
    const made = attemptsBetween(this.latest?.game, view.game);
    if (made.length || view.game?.moment !== this.latest?.game?.moment) {
      this.before = this.latest;
      this.play(made.flatMap((attempt) => [{ ...attempt, right: null }, attempt]));
    }
    if (view.room.hidden_texts !== this.latest?.room.hidden_texts) {
      this.steps = this.steps.map((step) => asShownIn(view, step));
    }
    this.latest = view;
  }

  private play(steps: ShownAttempt[]) {
    this.stop();
    this.steps = steps;
    if (!steps.length) return;
    this.cancel = this.after(steps[0].right === null ? JUDGED_AFTER_MS : VERDICT_MS, () => {
      this.play(steps.slice(1));
      this.onStep();
    });
  }
}

/**
 * The attempts made between two views. There are two when the computer follows a wrong last attempt with its
 * own. A device that was away is shown none.
 */
function attemptsBetween(before: GameView | null | undefined, after: GameView | null): ShownAttempt[] {
  if (before?.phase !== "preparing" && before?.phase !== "last_attempt") return [];
  // Sealed attempts are opened in a phase of their own, which keeps its own suspense.
  if (before.at_once) return [];
  if (!after || after.moment > before.moment + 1) return [];
  const wrong = before.teams.flatMap(({ sheet }, team) => {
    const words = after.teams[team].sheet.attempts.slice(sheet.attempts.length);
    return words.map((word) => ({ team, word, right: false }));
  });
  const { last } = after;
  if (after.played === before.played || last?.outcome !== "won" || !last.attempt) return wrong;
  return [...wrong, { team: last.team, word: last.attempt, right: true }];
}

/**
 * A teacher can hide an attempt while its tiles are still landing. The view then has a placeholder, which is
 * shown instead.
 */
function asShownIn({ game }: View, attempt: ShownAttempt): ShownAttempt {
  const words = game?.teams[attempt.team].sheet.attempts ?? [];
  if (attempt.word === game?.last?.attempt || words.includes(attempt.word)) return attempt;
  return { ...attempt, word: COVER.repeat(WORD_LENGTH) };
}

function asBefore({ game, room, you }: View, view: View): View {
  const seats = you.seats.map((seat) => ({
    ...seat,
    offers: seat.offers.filter(({ type }) => !MOVES_OF_THE_TURN.includes(type)),
  }));
  return {
    ...view,
    game,
    room: { ...view.room, era: room.era, wins: room.wins, awaited: [], solving: [] },
    you: { ...you, seats, teams: view.you.teams },
  };
}
