// Opening a saved list to change it.
import { useEffect, useState } from "preact/hooks";
import { type OpenedList, openList } from "../net/lists.ts";
import type { ListInfo, WordList } from "../net/protocol.ts";
import { explainError, t } from "../text/index.ts";
import { Problem } from "../ui/fields.tsx";
import { useListDraft } from "./list_drafts.tsx";
import { saveEdit } from "./my_lists.ts";
import { Review } from "./review.tsx";

interface Props {
  list: ListInfo;
  close(): void;
  onSaved(lang: WordList["lang"]): Promise<unknown>;
}

export function EditList({ list: { key }, close, onSaved }: Props) {
  const [opened, setOpened] = useState<OpenedList>();
  const [problem, setProblem] = useState("");
  const [draft, keepDraft] = useListDraft(key);
  useEffect(() => {
    openList(key).then(setOpened, (error) => setProblem(explainError(error)));
  }, [key]);
  if (!opened) return problem ? <Problem text={problem} /> : <p class="note">{t.loading}</p>;

  const { info, entries } = opened;
  const revision = draft.revision ?? info.revision;
  const finish = () => {
    keepDraft(null);
    close();
  };
  const save = async (list: WordList) => {
    await saveEdit({ ...info, revision }, list);
    await onSaved(list.lang);
    finish();
  };
  return (
    <Review
      original={{ title: info.title, lang: info.lang, entries }}
      corrections={draft.corrections}
      onCorrect={(corrections) => keepDraft({ corrections, revision })}
      ways={[{ label: t.lists.save, save }]}
      leave={{ label: t.lists.discard, onClick: finish }}
    >
      {draft.corrections && revision !== info.revision && <p class="warning">{t.myLists.draftIsOlder}</p>}
    </Review>
  );
}
