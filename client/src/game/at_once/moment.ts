// What the screens of a game played all at once read from its view.
import type { AtOnceView, GameView, PlayedTurnView } from "../../net/protocol.ts";
import { useGame } from "../../room/client.ts";
import { isLightning } from "../twists/progress.ts";

export type GameAtOnce = GameView & { at_once: AtOnceView };

/** For screens that only exist while all teams play at once. */
export function useGameAtOnce(): GameAtOnce {
  const game = useGame();
  if (!game.at_once) throw new Error("useGameAtOnce() in a game that is taken in turns");
  return game as GameAtOnce;
}

export function isBetweenRounds({ phase }: GameView): boolean {
  return phase === "preparing" || phase === "last_attempt";
}

export function isRevealing({ phase }: GameView): boolean {
  return phase === "asking" || phase === "reveal";
}

/** Whether the hourglass has run out on a team that still has no verdict. */
export function isTimeUp({ at_once }: GameAtOnce): boolean {
  return at_once.performances.some(({ round }) => round?.time_up);
}

/** Whether this team has been the quickest of the round that is under way. */
export function isFirst(game: GameAtOnce, team: number): boolean {
  if (isLightning(game)) return false;
  const guessed = game.at_once.performances.filter(({ outcome }) => outcome === "guessed");
  const best = Math.min(...guessed.map(({ seconds }) => seconds));
  return guessed.some((each) => each.team === team && each.seconds === best);
}

/** What this team has played in the last turn. */
export function playedBy({ last_turn }: GameView, team: number): PlayedTurnView[] {
  return last_turn.filter((played) => played.team === team);
}
