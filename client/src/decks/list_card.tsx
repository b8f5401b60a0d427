// One of a host's lists, and all that can be done with it outside a room.
import { useState } from "preact/hooks";
import { listFile, unprintableIn } from "../net/lists.ts";
import { type ListInfo, MAX_TITLE_LENGTH } from "../net/protocol.ts";
import { explainError, lang, t } from "../text/index.ts";
import { Button, SureButton } from "../ui/buttons.tsx";
import { DialogButton } from "../ui/dialog.tsx";
import { Form, Problem, TextField } from "../ui/fields.tsx";
import { useOneAtATime } from "../ui/hooks.ts";
import { MS_A_SECOND } from "../ui/timers.ts";
import { EditList } from "./edit_list.tsx";
import { DraftMark } from "./list_drafts.tsx";
import { copyList, exportList, removeList, renameList } from "./my_lists.ts";
import { Printing } from "./printing.tsx";

interface Props {
  list: ListInfo;
  onChanged(): Promise<unknown>;
}

export function ListCard({ list, onChanged }: Props) {
  const changed = new Date(list.changed * MS_A_SECOND).toLocaleDateString(lang, { dateStyle: "medium" });
  return (
    <li class="panel list-card">
      <div>
        <h2>{list.title}</h2>
        <p class="note">{t.decks.terms(list.terms)} · {changed}</p>
        <DraftMark name={list.key} text={t.myLists.draft} />
      </div>
      <EditButton list={list} onChanged={onChanged} />
      <DialogButton icon="menu" iconOnly title={list.title} label={t.myLists.more(list.title)}>
        {(close) => <ListActions list={list} onChanged={() => onChanged().then(close)} />}
      </DialogButton>
    </li>
  );
}

export function EditButton(
  { list, onChanged }: { list: ListInfo; onChanged(lang: ListInfo["lang"]): Promise<unknown> },
) {
  return (
    <DialogButton icon="draw" iconOnly title={list.title} label={t.myLists.edit(list.title)}>
      {(close) => <EditList list={list} close={close} onSaved={onChanged} />}
    </DialogButton>
  );
}

function ListActions({ list, onChanged }: Props) {
  const { key } = list;
  const [title, setTitle] = useState(list.title);
  const [problem, setProblem] = useState("");
  const oneAtATime = useOneAtATime();
  const change = (work: () => Promise<unknown>) =>
    oneAtATime(() => work().then(onChanged, (error) => setProblem(explainError(error))));
  return (
    <>
      <Form class="entry" onSubmit={() => change(() => renameList(key, title.trim()))}>
        <TextField
          required
          label={t.lists.title}
          value={title}
          maxLength={MAX_TITLE_LENGTH}
          onChange={setTitle}
        />
        <Button>{t.myLists.rename}</Button>
      </Form>
      <div class="options">
        <Button icon="cards" onClick={() => change(() => copyList(list))}>{t.myLists.copy}</Button>
        <Button icon="save" onClick={() => exportList(list)}>{t.myLists.export}</Button>
      </div>
      <Printing check={() => unprintableIn(key)} fetchKit={(route) => listFile(`${key}/${route}`)} />
      <Problem text={problem} />
      <SureButton kind="quiet" icon="bin" onClick={() => change(() => removeList(key))}>
        {t.myLists.delete}
      </SureButton>
    </>
  );
}
