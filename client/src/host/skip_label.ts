import type { RoomClient } from "../room/client.ts";
import { t } from "../text/index.ts";

/** When all play at once, the host's skip ends a wait, or else the round of every team. */
export function skipLabel({ game }: RoomClient): string {
  if (!game?.at_once) return t.host.actions.skip;
  return game.mode ? t.atOnce.host.endRound : t.atOnce.host.stopWaiting;
}
