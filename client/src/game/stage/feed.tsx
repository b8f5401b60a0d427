// Typed guesses and written explanations, for groups that cannot hear each other well.
import { Mascot } from "../../art/mascots.tsx";
import type { LineView } from "../../net/protocol.ts";
import { type RoomClient, useClient, useGame } from "../../room/client.ts";
import { t } from "../../text/index.ts";
import { IconButton } from "../../ui/buttons.tsx";
import { classes } from "../../ui/classes.ts";
import { Log } from "../../ui/log.tsx";

const newest = (lines: LineView[]) => lines[lines.length - 1]?.id;

export function Clues({ lines }: { lines: LineView[] }) {
  return (
    <Log label={t.typing.clues} newest={newest(lines)}>
      {lines.map(({ id, text }) => <p key={id} class="clue">{text}</p>)}
    </Log>
  );
}

/**
 * The guesses that come close to the term. They are a hint, so they are marked only where every viewer knows
 * the term.
 */
function nearGuesses({ you, screen }: RoomClient): number[] {
  if (screen || !you.seats.every(({ terms }) => terms.length)) return [];
  return you.seats[0]?.terms[0].near ?? [];
}

export function Feed() {
  const { round, phase } = useGame();
  const client = useClient();
  const accept = client.seatMay("accept_guess");
  if (!client.room.settings.typed || !round || phase === "partnering" || phase === "ready") return null;
  const guesses = round.lines.filter(({ kind }) => kind !== "clue");
  const near = nearGuesses(client);
  const line = ({ id, seat, team, kind, text }: LineView) => (
    <p key={id} class={id === round.verdict?.line ? "right" : classes(kind, near.includes(id) && "near")}>
      <Mascot team={team} />
      <span>
        <small>{client.nameOf(seat)}:</small> {text}{" "}
        {near.includes(id) ? <em>{t.typing.near}</em> : kind === "nod" && <em>{t.typing.nod}</em>}
      </span>
      {accept?.choices.includes(id) && (
        <IconButton
          icon="check"
          label={t.typing.accept(text)}
          onClick={() => client.act({ type: "accept_guess", line: id }, accept.seat)}
        />
      )}
    </p>
  );
  return (
    <div class="feed">
      <Log label={t.typing.guesses} newest={newest(guesses)}>
        {!guesses.length && <p class="note">{t.typing.noGuesses}</p>}
        {guesses.map(line)}
      </Log>
    </div>
  );
}
