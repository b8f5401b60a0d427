// Typing the team's attempt at the rival's word.
import { type OwnSeat, WORD_LENGTH } from "../../net/protocol.ts";
import { useClient, useGame } from "../../room/client.ts";
import { explain, t } from "../../text/index.ts";
import { Button } from "../../ui/buttons.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { dropDrafts, useDraft } from "../../ui/drafts.ts";
import { Form, Problem, useProblem } from "../../ui/fields.tsx";
import { FoundLetters } from "../team/found_letters.tsx";
import { WordField } from "./word_field.tsx";

interface Props {
  seat: OwnSeat;
  /** For an attempt that is not judged at once. */
  wording?: { note: string; submit: string };
  close(): void;
}

export function AttemptForm({ seat, wording, close }: Props) {
  const game = useGame();
  const client = useClient();
  const team = game.teams[seat.team];
  // The rack is a team's secret. On a device that rivals share, it must not be used to fill in the form.
  const rack = client.sharedByRivals ? "" : client.you.teams[0].slots.map(({ letter }) => letter).join("");
  // Rivals at this device must not find the draft, so there it lasts for one step only.
  // Elsewhere it lasts until the rack changes, or a rematch brings a new code word.
  const lastsFor = client.sharedByRivals ? game.moment : `${client.you.teams[0].code_word}/${rack}`;
  const draft = `${client.room.code}/attempt/${lastsFor}`;
  const [text, setText] = useDraft(draft, rack.length === WORD_LENGTH ? rack : "");
  const [problem, setProblem] = useProblem(text);
  const note = wording?.note ?? client.team(team.target).voice.adviceToSolvers;
  const attempt = async () => {
    const refusal = await client.send({ type: "attempt", text }, seat);
    if (refusal) return setProblem(explain(refusal));
    dropDrafts(draft);
    close();
  };
  return (
    <Dialog title={t.play.attempt} onClose={close}>
      <p>{game.phase === "last_attempt" ? t.lastAttempt.note : note}</p>
      {team.found && <FoundLetters team={team} />}
      <Form onSubmit={attempt}>
        <WordField label={t.word.attemptField} text={text} onChange={setText} />
        <Problem text={problem} />
        <Button kind="main" icon="key">{wording?.submit ?? t.word.attempt}</Button>
      </Form>
    </Dialog>
  );
}
