// Which music goes with the moment.
import type { GameView } from "../../net/protocol.ts";
import type { Piece } from "../../ui/audio/playback.ts";

const HURRY_SECONDS = 15;

/** `secondsLeft` is null with no hourglass. */
export function pieceFor(game: GameView | null, secondsLeft: number | null): Piece | null {
  if (game?.paused) return null;
  // The lobby's music goes on while the teams choose their code words, because it covers their whispering.
  if (!game || game.phase === "choosing") return "lobby";
  const performing = game.phase === "performing" || (game.phase === "watching" && game.timer !== null);
  if (!performing || game.mode === "explain") return null;
  if (game.round?.time_up || secondsLeft === 0) return null;
  return secondsLeft !== null && secondsLeft <= HURRY_SECONDS ? "hurried" : "calm";
}
