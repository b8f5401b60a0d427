import { useEffect, useRef } from "preact/hooks";
import type { GameView } from "../../net/protocol.ts";
import { type RoomClient, useClient } from "../../room/client.ts";

type Call = "guess" | "act" | "perform" | "finish" | null;

/**
 * What the game now asks of this device's players, who may have a dialog open. If it is urgent, `close` is
 * called.
 */
export function useCall(close: () => void): Call {
  const client = useClient();
  const call = client.game && callTo(client, client.game);
  const known = useRef(call);
  useEffect(() => {
    if (call && call !== "act" && call !== known.current) close();
    known.current = call;
  }, [call]);
  return call;
}

export function callTo(client: RoomClient, game: GameView): Call {
  const { seats } = client.you;
  if (game.phase === "finished" || client.attempt) return "finish";
  if (seats.some(({ team }) => game.round?.guessing.includes(team))) return "guess";
  if (seats.some(({ terms }) => terms.length)) return "perform";
  const steps = ["roll", "pick_letter", "waive_attempt"] as const;
  return steps.some((step) => client.seatMay(step)) ? "act" : null;
}
