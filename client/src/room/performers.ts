import type { GameView, TurnView } from "../net/protocol.ts";

/** The teams that have this turn, each with its performer: one team, or all when they play at once. */
export function performersOf(game: GameView): Pick<TurnView, "team" | "performer">[] {
  return game.at_once?.performances ?? [game.turn];
}
