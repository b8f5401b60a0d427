// Pasting or uploading a list. The server reads it, and asks back where it cannot be sure.
import { useState } from "preact/hooks";
import { Refused } from "../net/api.ts";
import { readList } from "../net/lists.ts";
import { type Column, MAX_TITLE_LENGTH, type SettingsView } from "../net/protocol.ts";
import { explainError, lang, t } from "../text/index.ts";
import { Button } from "../ui/buttons.tsx";
import { Form, Problem, useProblem } from "../ui/fields.tsx";
import { FileButton } from "../ui/file_button.tsx";
import { freeByDefault } from "./corrections.ts";
import { NEW_LIST, useListDraft } from "./list_drafts.tsx";
import { shortened } from "./my_lists.ts";
import { ReadingNotes } from "./reading_notes.tsx";
import { Review, type WayToSave } from "./review.tsx";

interface Props {
  /** The settings of the room for which the list is meant, if there is one. */
  settings?: SettingsView;
  ways: WayToSave[];
}

export function OwnWords({ settings, ways }: Props) {
  const [draft, keepDraft] = useListDraft(NEW_LIST);
  const text = draft.typed ?? "";
  const [source, setSource] = useState<Blob>();
  const [columns, setColumns] = useState<Column[]>([]);
  const [problem, setProblem] = useProblem(text);
  const [busy, setBusy] = useState(false);

  const setText = (typed: string) => {
    keepDraft(typed ? { typed } : null);
    // The columns on offer are those of the text as it was read.
    setColumns([]);
  };
  const read = async (body: Blob, column?: string) => {
    setSource(body);
    setColumns([]);
    setBusy(true);
    try {
      const found = await readList(body, column);
      const reading = { ...found, entries: freeByDefault(found.entries) };
      const fileName = body instanceof File ? body.name.replace(/\.\w+$/, "") : "";
      keepDraft({ typed: text, read: { title: shortened(fileName, MAX_TITLE_LENGTH), reading } });
      setProblem(null);
    } catch (error) {
      if (error instanceof Refused && error.answer.type === "list_refusal") setColumns(error.answer.columns);
      setProblem(explainError(error));
    }
    setBusy(false);
  };

  if (draft.read) {
    const { title, reading } = draft.read;
    const finishing = (way: WayToSave): WayToSave => ({
      ...way,
      save: (list) => way.save(list).then(() => keepDraft(null)),
    });
    return (
      <Review
        original={{ title, lang: reading.lang ?? settings?.lang ?? lang, entries: reading.entries }}
        corrections={draft.corrections}
        onCorrect={(corrections) => keepDraft({ ...draft, corrections })}
        roomLang={settings?.lang}
        ways={ways.map(finishing)}
        leave={{ label: t.lists.other, onClick: () => setText(text) }}
      >
        {settings && !settings.mime && <p class="note">{t.lists.noMime}</p>}
        <ReadingNotes reading={reading} />
      </Review>
    );
  }
  return (
    <Form onSubmit={() => read(new Blob([text]))}>
      <label class="field">
        <span>{t.lists.paste}</span>
        <textarea
          required
          rows={7}
          value={text}
          placeholder={t.lists.example}
          onInput={(event) => setText(event.currentTarget.value)}
        />
      </label>
      <p class="note">{t.lists.shapes}</p>
      {/* Which column holds the terms is a question, and the host has done nothing wrong. */}
      {columns.length ? <p class="hint" role="alert">{problem}</p> : <Problem text={problem} />}
      {columns.map(({ key, label, samples }) => (
        <Button key={key} onClick={() => source && read(source, key)}>
          {label || t.lists.column(key.replace(/.*\//, ""))}
          <small>{samples.join(", ")}</small>
        </Button>
      ))}
      <Button kind={columns.length ? undefined : "main"} disabled={busy}>{t.lists.read}</Button>
      <FileButton disabled={busy} onChosen={read}>{t.lists.upload}</FileButton>
    </Form>
  );
}
