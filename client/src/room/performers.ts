import type { GameView, TurnView } from "../net/protocol.ts";

/** The teams that have this turn, each with its performer: one team, or all when they play at once. */
export function performersOf(game: GameView): Pick<TurnView, "team" | "performer">[] {
  return game.at_once?.performances ?? [game.turn];
}

/** The team that is about to make its attempt with no player to type it, or null. */
export function teamAboutToSolve({ computer }: GameView): number | null {
  return computer?.naming ? computer.team : null;
}
