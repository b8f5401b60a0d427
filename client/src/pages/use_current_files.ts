import { useEffect } from "preact/hooks";
import type { GameView } from "../net/protocol.ts";
import type { RoomClient } from "../room/client.ts";
import { fetchAhead } from "../ui/lazy.tsx";
import { checkVersion, useHoldReload } from "../ui/reloading.ts";
import { useTimeout } from "../ui/timers.ts";

/** The first screen of a room gets the line and the processor to itself for this long. */
const SETTLE_MS = 300;
const BETWEEN_TURNS: GameView["phase"][] = ["choosing", "preparing", "finished"];

/** Fetches what a game will need, and lets a newer version take over only between turns. */
export function useCurrentFiles({ connection, game, attempt }: RoomClient) {
  useTimeout(fetchAhead, game ? 0 : SETTLE_MS, []);
  // A server that has been upgraded has dropped every connection.
  useEffect(() => {
    if (connection.online) checkVersion();
  }, [connection.online]);
  const inATurn = game !== null && !BETWEEN_TURNS.includes(game.phase);
  useHoldReload(inATurn || attempt !== undefined || connection.tapWaits);
}
