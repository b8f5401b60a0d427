import { useClient, useGame } from "../../room/client.ts";
import { ChildNote, longerHourglass } from "../../seats/children.tsx";
import { t } from "../../text/index.ts";

/** Tells the table of a children's card before the roll, and of the longer hourglass before it is turned. */
export function ChildsTurn() {
  const { phase, turn, round } = useGame();
  const client = useClient();
  const { room } = client;
  const children = room.seats.filter(({ child }) => child);
  const performer = children.find(({ id }) => id === turn.performer);
  if (phase === "preparing" && turn.performer !== null && room.childrens_cards.includes(turn.team)) {
    const note = performer ? t.children.card : t.children.cardForGuessers;
    return <ChildNote text={note(client.nameOf(turn.performer))} />;
  }
  const partner = children.find(({ id }) => id === round?.partner);
  const seconds = longerHourglass(room);
  if (phase === "ready" && (performer || partner) && seconds) {
    return <ChildNote text={t.children.time(seconds)} />;
  }
  return null;
}
