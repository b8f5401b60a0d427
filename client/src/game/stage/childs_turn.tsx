import { useClient, useGame } from "../../room/client.ts";
import { ChildNote, longerHourglass } from "../../seats/children.tsx";
import { t } from "../../text/index.ts";

/** Tells the table of a child's card before the roll, and of the longer hourglass before it is turned. */
export function ChildsTurn() {
  const { phase, turn, round } = useGame();
  const { room } = useClient();
  const children = room.seats.filter(({ child }) => child);
  const performer = children.find(({ id }) => id === turn.performer);
  if (phase === "preparing" && performer) return <ChildNote text={t.children.card(performer.name)} />;
  const partner = children.find(({ id }) => id === round?.partner);
  const seconds = longerHourglass(room);
  if (phase === "ready" && (performer || partner) && seconds) {
    return <ChildNote text={t.children.time(seconds)} />;
  }
  return null;
}
