// Choosing the team's own code word.
import { useState } from "preact/hooks";
import { Mascot } from "../../art/mascots.tsx";
import type { Refusal, Suggestion } from "../../net/protocol.ts";
import { useClient, useGame } from "../../room/client.ts";
import { ChildNote } from "../../seats/children.tsx";
import { explain, t } from "../../text/index.ts";
import { Button } from "../../ui/buttons.tsx";
import { DialogButton } from "../../ui/dialog.tsx";
import { Form, Problem } from "../../ui/fields.tsx";
import { HandOver, Hold } from "../../ui/privacy.tsx";
import { spell } from "../../ui/letters/spelling.ts";
import { Tiles } from "../../ui/letters/tiles.tsx";
import { toast, toastError } from "../../ui/toast.tsx";
import { Proposals } from "./proposals.tsx";
import { WordField } from "./word_field.tsx";

export function ChooseWords() {
  const game = useGame();
  const client = useClient();
  const { teams } = client.you;
  const next = teams.find(({ team }) => !game.teams[team].has_word);
  if (next) {
    const { team } = next;
    const rival = game.teams.findIndex(({ target }) => target === team);
    return (
      <HandOver
        key={team}
        needed={client.sharedByRivals}
        team={team}
        ask={t.privacy.toTeam(team)}
        confirm={t.privacy.weAre(team)}
      >
        <div class="stack choosing">
          <Mascot team={team} />
          <h1>{t.word.title}</h1>
          <p>{client.team(rival).voice.adviceToChoosers}</p>
          {client.members(rival).some(({ child }) => child) && <ChildNote text={t.children.cracks} />}
          {client.sharedByRivals && <p class="warning">{t.word.shownOnce}</p>}
          <ChooseForm team={team} />
        </div>
      </HandOver>
    );
  }
  if (!teams[0]?.code_word) return null;
  return (
    <div class="row">
      <Hold label={t.privacy.holdWord}>
        <Tiles letters={teams[0].code_word} />
      </Hold>
      <DialogButton kind="quiet" icon="draw" title={t.word.title} label={t.word.change}>
        {(close) => <ChooseForm team={teams[0].team} done={close} />}
      </DialogButton>
    </div>
  );
}

function ChooseForm({ team, done }: { team: number; done?(): void }) {
  const client = useClient();
  const [text, setText] = useState("");
  const [refusal, setRefusal] = useState<Refusal | null>(null);
  const letters = spell(text, client.room.settings.lang);
  const doubtful = refusal?.reason === "unknown_word" || refusal?.reason === "inflected_word";
  const offer = client.seatMay("choose_word", team);
  const warned = doubtful && !!offer?.overrule;
  const problem = doubtful && !warned ? t.computer.notInDictionary : refusal && explain(refusal);
  const change = (text: string) => {
    setText(text);
    setRefusal(null);
  };
  const choose = async () => {
    const answer = await client.send({ type: "choose_word", text, overrule: warned }, offer?.seat);
    setRefusal(answer);
    // The game starts once the last team has a word. If a team-mate sent one a moment earlier, theirs counts.
    const counts = client.connection.view?.you.teams.find((own) => own.team === team)?.code_word;
    if (answer?.reason === "too_late" && counts !== letters) toast(t.word.otherCounts(counts ?? null));
    if (!answer) done?.();
  };
  const suggest = () =>
    client.request<Suggestion>(`suggestion?team=${team}`).then(
      ({ word }) => change(word),
      toastError,
    );
  return (
    <Form onSubmit={choose}>
      <WordField label={t.word.field} text={text} onChange={change} />
      <Proposals team={team} letters={letters} onPick={change} />
      <Problem text={problem} />
      <Button kind="main" icon="key">{warned ? t.word.overrule : t.word.choose}</Button>
      {!offer?.typed_only && <Button kind="quiet" icon="die" onClick={suggest}>{t.word.deal}</Button>}
    </Form>
  );
}
