import type { GameView, PenRule } from "../../net/protocol.ts";
import type { RoomClient } from "../../room/client.ts";

/** What the lap's twist does to the canvas of this device. */
export function penRuleAt({ you, room, shared }: RoomClient, { twist }: GameView): PenRule | undefined {
  if (!twist?.pen) return;
  const draws = you.seats.some(({ terms }) => terms.length);
  // With no other screen, the guessers watch this very canvas, so the performer has to close their eyes.
  const othersWatchHere = shared && !room.has_screen;
  return { ...twist.pen, hidden: twist.pen.hidden && draws && !othersWatchHere };
}
