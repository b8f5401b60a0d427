// How far a performer has come under a twist, read from the view.
import type { GameView, PlayedTurnView, TwistProgress } from "../../net/protocol.ts";
import { t } from "../../text/index.ts";

export function isLightning({ twist }: GameView): boolean {
  return !!twist && twist.terms > 1;
}

export function progressOf({ twist }: GameView, team: number): TwistProgress | undefined {
  return twist?.progress.find((each) => each.team === team);
}

export function termsBehind(game: GameView): number {
  return progressOf(game, game.turn.team)?.earlier.length ?? 0;
}

/** Giving up then only passes on to the next term. */
export function hasAnotherTerm(game: GameView): boolean {
  return !!game.twist && termsBehind(game) + 1 < game.twist.terms;
}

/** Whether the last turn was one performer's, with several terms. */
export function hadSeveralTerms({ last_turn, at_once }: GameView): boolean {
  return !at_once && last_turn.length > 1;
}

export function tally(played: PlayedTurnView[]): string {
  return t.twists.tally(played.filter(({ credited }) => credited != null).length, played.length);
}
