// How a game ended, in a title and one line. The stage and the recap both tell it.
import type { GameView } from "../net/protocol.ts";
import { t } from "../text/index.ts";
import type { RoomClient } from "./client.ts";

export function ending(
  { winners, cracked, computer, played, teams, time_limit }: GameView,
  client: RoomClient,
): [string, string] {
  const [winner] = winners;
  const timedOut = time_limit?.over;
  const leadingNote = timedOut ? t.timeLimit.leadingNote : t.end.leadingNote;
  if (cracked && timedOut && !computer) return [t.timeLimit.allWin(winners), t.timeLimit.crackedNote];
  if (winners.length === teams.length) return [t.end.level, t.end.levelNote];
  if (client.isComputer(winner)) {
    return cracked ? [t.computer.wins, t.computer.winsNote] : [t.computer.leads, leadingNote];
  }
  if (!cracked) return [t.end.leading(winners), leadingNote];
  return [t.end.cracked(winner), computer ? t.computer.losesNote : t.end.crackedNote(played)];
}
