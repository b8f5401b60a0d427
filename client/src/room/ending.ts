// How a game ended, in a title and one line. The stage and the recap both tell it.
import type { GameView } from "../net/protocol.ts";
import { t } from "../text/index.ts";
import type { RoomClient } from "./client.ts";

export function ending(game: GameView, client: RoomClient): [string, string] {
  const { winners, cracked, played, teams, time_limit } = game;
  const [winner] = winners;
  const timedOut = time_limit?.over;
  const leadingNote = timedOut ? t.timeLimit.leadingNote : t.end.leadingNote;
  const tie = cracked && game.at_once && rulingOnTie(game);
  if (tie) return [t.timeLimit.allWin(winners), tie];
  if (cracked && timedOut && !client.withComputer) {
    return [t.timeLimit.allWin(winners), t.timeLimit.crackedNote];
  }
  if (winners.length === teams.length) return [t.end.level, t.end.levelNote];
  const { voice } = client.team(winner);
  if (!cracked) return [voice.leads(winners), leadingNote];
  return [voice.wins, t.end.crackedNote(played)];
}

/** Of several teams whose sealed attempts are right, those that have guessed most terms win. */
function rulingOnTie({ last_turn, winners }: GameView): string | null {
  const solvers = last_turn.filter(({ outcome }) => outcome === "won").map(({ team }) => team);
  const beaten = solvers.filter((team) => !winners.includes(team));
  if (winners.length > 1) return t.atOnce.tieShared;
  return beaten.length ? t.atOnce.tieBroken(beaten) : null;
}
