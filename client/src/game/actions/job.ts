// Each phone has one job in a turn, and says which.
import type { GameView, You } from "../../net/protocol.ts";
import type { RoomClient } from "../../room/client.ts";
import { t } from "../../text/index.ts";

/** Rivals "puzzle": while another team performs, they arrange the letters that they have found. */
type Job = "perform" | "guess" | "puzzle";

const PHASES_WITHOUT_JOBS = ["choosing", "opening", "asking", "reveal", "finished"];

/**
 * The job of this device's players, or null if they only watch. A device that rivals share never guesses or
 * puzzles.
 */
export function jobOf({ you, attempt }: RoomClient, game: GameView): Job | null {
  const { phase, turn, round } = game;
  if (attempt || PHASES_WITHOUT_JOBS.includes(phase)) return null;
  if (game.at_once && !round && phase !== "picking") return jobBetweenRounds(you, game);
  if (phase === "last_attempt") return waitsForItsAttempt(you, game) ? "puzzle" : null;
  const performs = you.seats.some(({ id }) => id === turn.performer || id === round?.partner);
  if (performs) return "perform";
  if (you.teams.length !== 1) return null;
  const { team } = you.teams[0];
  if (round?.guessing.includes(team)) return "guess";
  const inTheRound = team === turn.team || (round?.open && round.barred !== team);
  if (!inTheRound && round?.verdict?.team !== team) return "puzzle";
  return phase === "stealing" || phase === "drum_roll" ? null : "guess";
}

/**
 * When all play at once, a team with no round under way puzzles. Only its performer has to say that it is
 * ready.
 */
function jobBetweenRounds({ seats }: You, { phase, turn, at_once }: GameView): Job | null {
  if (!seats.length) return null;
  const isAwaited = phase === "preparing" && !at_once?.performances[turn.team].waiting;
  return isAwaited && seats.some(({ id }) => id === turn.performer) ? "perform" : "puzzle";
}

function waitsForItsAttempt({ teams }: You, { time_limit }: GameView): boolean {
  return teams.length === 1 && !!time_limit?.waiting.includes(teams[0].team);
}

interface Prompt {
  title: string;
  line?: string;
  /** The players should call out their guesses now. */
  loud?: boolean;
}

/** Tells players who have no button to press what to do instead. */
export function promptFor(client: RoomClient, game: GameView): Prompt | null {
  const { phase, round } = game;
  const { prompts } = t.play;
  const job = jobOf(client, game);
  if (job === "perform" || client.you.teams.length !== 1 || game.paused) return null;
  const { team } = client.you.teams[0];
  if (phase === "drum_roll" || round?.time_up) return { title: prompts.wait };
  if (phase === "stealing") {
    if (job === "guess") return { title: prompts.steal, line: prompts.stealNote, loud: true };
    const isNext = stealsLater(game, team) && client.lender !== team;
    return { title: prompts.quiet, line: isNext ? prompts.stealsNext : undefined };
  }
  if (job === "guess") {
    if (phase !== "performing") return { title: prompts.soon };
    const line = client.room.settings.typed ? prompts.type : prompts.callOut;
    return { title: prompts.guess, line, loud: true };
  }
  if (job !== "puzzle") return null;
  if (client.seatMay("lock_in_guess")) return t.sideGuesses.prompt;
  if (!game.mode || phase === "preparing") return { title: prompts.puzzle };
  if (round?.barred === team || client.lender === team) return { title: prompts.watch };
  return { title: prompts.watch, line: game.mode === "explain" ? prompts.noSteal : prompts.maySteal };
}

/** Steals go clockwise from the team that performed. */
function stealsLater({ teams, turn, round }: GameView, team: number): boolean {
  const place = (each: number) => (each - turn.team + teams.length) % teams.length;
  return round !== null && round.barred !== team && place(team) > place(round.guessing[0]);
}

/** The line for players whose team has the turn, but who cannot roll the die themselves. */
export function beforeTheRoll(client: RoomClient, { turn }: GameView): string {
  const { prompts } = t.play;
  if (client.needsNewcomer) return prompts.alone;
  const performer = client.nameOf(turn.performer);
  return turn.attempt ? prompts.rollAfterAttempt(performer) : prompts.roll(performer);
}
