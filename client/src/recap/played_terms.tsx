// The table of a finished game's terms, and what the host can take home from it.
import { useState } from "preact/hooks";
import { Icon } from "../art/icons.tsx";
import { addList } from "../net/lists.ts";
import { type ListInfo, MIN_TERMS, type PlayedTerms, type TermResult } from "../net/protocol.ts";
import { useClient } from "../room/client.ts";
import { lang, t } from "../text/index.ts";
import { Button } from "../ui/buttons.tsx";
import { DialogButton } from "../ui/dialog.tsx";
import { downloadFetched } from "../ui/device/download.ts";
import { useLoaded, useOneAtATime } from "../ui/hooks.ts";
import { TermText } from "../ui/letters/term_text.tsx";
import { toastError } from "../ui/toast.tsx";

export function PlayedTermsButton({ label }: { label?: string }) {
  return (
    <DialogButton icon="cards" title={t.played.title} label={label}>
      {() => <PlayedTermsPage />}
    </DialogButton>
  );
}

function PlayedTermsPage() {
  const client = useClient();
  const played = useLoaded(() => client.request<PlayedTerms>("terms"), [client.room.hidden_texts]);
  if (!played) return <p role="status">{t.loading}</p>;
  const { terms } = played;
  if (!terms.length) return <p>{t.played.none}</p>;

  const guessed = terms.filter(({ result }) => result !== "missed");
  const saveTable = () =>
    downloadFetched(client.requestFile("terms.csv"), `codewort-${client.room.code}.csv`);
  return (
    <>
      <p>{t.played.summary(guessed.length, terms.length)}</p>
      <table class="played-terms">
        <thead>
          <tr>
            {t.played.columns.map((column) => <th key={column} scope="col">{column}</th>)}
          </tr>
        </thead>
        <tbody>
          {terms.map((term, index) => <TermRow key={index} term={term} lang={played.lang} />)}
        </tbody>
      </table>
      {client.you.host && (
        <>
          {played.missed.length > 0 && <MissedList played={played} />}
          <Button icon="save" onClick={saveTable}>{t.played.saveTable}</Button>
        </>
      )}
    </>
  );
}

function TermRow({ term, lang }: { term: TermResult; lang: string }) {
  return (
    <tr class={term.result}>
      <th scope="row" lang={lang}>
        <TermText term={term} />
        {term.hint && <i class="term-hint" lang="">{term.hint}</i>}
      </th>
      <td>
        <Icon name={term.mode} />
        <span class="played-mode">{t.modes[term.mode].name}</span>
      </td>
      <td>{t.played.results[term.result]}</td>
      <td>{term.seconds === null ? "–" : `${term.seconds}\u00a0s`}</td>
    </tr>
  );
}

function MissedList({ played }: { played: PlayedTerms }) {
  const { missed, fillers } = played;
  const [saved, setSaved] = useState<ListInfo>();
  const oneAtATime = useOneAtATime();
  const entries = [...missed, ...fillers];
  if (entries.length < MIN_TERMS) return <p class="note">{t.played.tooFew(MIN_TERMS)}</p>;
  if (saved) return <p class="hint" role="status">{t.played.listSaved(saved.title)}</p>;

  const title = t.played.listTitle(new Date().toLocaleDateString(lang, { dateStyle: "medium" }));
  const save = () =>
    oneAtATime(() => addList({ title, lang: played.lang, entries }).then(setSaved, toastError));
  return (
    <>
      <Button kind="main" icon="plus" onClick={save}>{t.played.makeList(missed.length)}</Button>
      {fillers.length > 0 && <p class="note">{t.played.filledUp(MIN_TERMS, fillers.length)}</p>}
    </>
  );
}
