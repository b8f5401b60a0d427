// How a game ended, in a title and one line. The stage and the recap both tell it.
import type { GameView } from "../net/protocol.ts";
import { t } from "../text/index.ts";
import type { RoomClient } from "./client.ts";

export function ending(
  { winners, cracked, played, teams, time_limit }: GameView,
  client: RoomClient,
): [string, string] {
  const [winner] = winners;
  const timedOut = time_limit?.over;
  const leadingNote = timedOut ? t.timeLimit.leadingNote : t.end.leadingNote;
  if (cracked && timedOut && client.playerTeams.length > 1) {
    return [t.timeLimit.allWin(winners), t.timeLimit.crackedNote];
  }
  if (winners.length === teams.length) return [t.end.level, t.end.levelNote];
  const { voice } = client.team(winner);
  if (!cracked) return [voice.leads(winners), leadingNote];
  return voice.wins(client.team(teams[winner].target), played);
}
