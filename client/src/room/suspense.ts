// Keeps results in suspense. The server sends a result at once, but the stage takes some seconds to show it.
// Until it has, every screen is handed a view that lacks the result, so none can give it away.
import type { Cancel, Clock } from "../net/clock.ts";
import type { GameView, Offer, OwnTeam, QuestionView, Slot, TeamView, View } from "../net/protocol.ts";
import { AttemptSuspense, type ShownView } from "./attempts.ts";

const FIRST_ANSWER_MS = 1800;
const NEXT_ANSWER_MS = 1500;

/** A result that the stage is about to show. */
interface News {
  /** Identifies the result, so that it is not hidden again when a later view repeats it. */
  id: string;
  /** Counted from the arrival of the first view that has it in this moment of the game. */
  toldAfterMs: number;
  hide(view: View): View;
}

/** How long after the reveal begins this question gets its answer. */
export function answerDelay(index: number): number {
  return FIRST_ANSWER_MS + NEXT_ANSWER_MS * index;
}

/**
 * The questions that this reveal shows, with the computer's last. After a corrected verdict, only the
 * questions of the team that it favours.
 */
export function freshQuestions({ last, last_turn }: GameView): QuestionView[] {
  const questions = last_turn.flatMap(({ questions }) => questions ?? []).filter(({ team }) =>
    team === (last?.awarded ?? team)
  );
  return [...questions, ...last?.computer_questions ?? []];
}

/** Lists every result that a reveal keeps in suspense. */
function newsIn(game: GameView | null): News[] {
  if (game?.phase !== "asking" && game?.phase !== "reveal") return [];
  const questions = freshQuestions(game);
  return questions.map((question) => {
    const place = questions.filter(({ team }) => team === question.team).indexOf(question);
    return {
      id: `answer ${game.played} ${game.last.round} ${question.team} ${place}`,
      // When all play at once, the teams' answers are told side by side, and each reaches its sheet alone.
      toldAfterMs: answerDelay(game.at_once ? place : questions.length - 1),
      hide: (view) => withoutAnswer(view, question),
    };
  });
}

export class Suspense {
  private readonly told = new Set<string>();
  private moment?: number;
  private readonly timers = new Map<string, Cancel>();
  private readonly attempts: AttemptSuspense;

  /** `pace` stretches every wait. `onTold` is called when there is more to show. */
  constructor(
    private readonly clock: Pick<Clock, "after">,
    private readonly pace: number,
    private readonly onTold: () => void,
  ) {
    this.attempts = new AttemptSuspense((ms, then) => clock.after(pace * ms, then), onTold);
  }

  /** The latest view, without the results that the stage has not shown yet. */
  shown(latest: View): ShownView {
    const view = this.attempts.shown(latest);
    const untold = newsIn(view.game).filter(({ id }) => !this.told.has(id));
    if (view.game?.moment !== this.moment) {
      this.moment = view.game?.moment;
      this.stopTelling();
    }
    for (const news of untold.filter(({ id }) => !this.timers.has(id))) {
      this.timers.set(news.id, this.clock.after(this.pace * news.toldAfterMs, () => this.tell(news)));
    }
    if (!untold.length) return view;
    return untold.reduce((rest, news) => news.hide(rest), withoutProceed(view));
  }

  stop() {
    this.attempts.stop();
    this.stopTelling();
  }

  private stopTelling() {
    for (const cancel of this.timers.values()) cancel();
    this.timers.clear();
  }

  private tell({ id }: News) {
    this.told.add(id);
    this.onTold();
  }
}

/** Removes the offer to move on, which would cut the reveal short on every screen. */
function withoutProceed(view: View): View {
  const others = (offers: Offer[]) => offers.filter(({ type }) => type !== "proceed");
  const seats = view.you.seats.map((seat) => ({ ...seat, offers: others(seat.offers) }));
  return { ...view, you: { ...view.you, offers: others(view.you.offers), seats } };
}

function withoutAnswer(view: View, question: QuestionView): View {
  const { game, you } = view;
  if (game?.phase !== "asking" && game?.phase !== "reveal") return view;
  const sheets = game.teams.map((team, index) =>
    index === question.team ? sheetBefore(team, question) : team
  );
  const racks = you.teams.map((own) => own.team === question.team ? rackBefore(own, question) : own);
  const computer = game.computer?.team === question.team
    ? { ...game.computer, fitting: null, naming: false }
    : game.computer;
  return { ...view, game: { ...game, teams: sheets, computer }, you: { ...you, teams: racks } };
}

function sheetBefore(team: TeamView, { letter, positions, hint }: QuestionView): TeamView {
  const pattern = [...team.sheet.pattern].map((known, at) => positions.includes(at) ? "." : known).join("");
  if (hint) return { ...team, sheet: { ...team.sheet, pattern } };
  const answers = team.sheet.answers.filter((answer) => answer.letter !== letter);
  return { ...team, found: without(team.found, letter), sheet: { ...team.sheet, pattern, answers } };
}

function rackBefore(own: OwnTeam, { letter, positions, hint }: QuestionView): OwnTeam {
  const slots = own.slots.map((slot, at): Slot => {
    if (positions.includes(at)) return { letter: "", kind: "empty" };
    return !hint && slot.letter === letter ? { letter, kind: "pencil" } : slot;
  });
  return { ...own, slots, loose: hint ? own.loose + letter : without(own.loose, letter) };
}

function without(letters: string, letter: string): string {
  return letters.split(letter).join("");
}
