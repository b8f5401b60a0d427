// What a host has done to a list and not saved yet. The browser keeps it until it is saved or given up.
import { useEffect, useState } from "preact/hooks";
import { type ListDraft, recall, remember } from "../net/memory.ts";
import type { ListInfo } from "../net/protocol.ts";
import { useRefresh } from "../ui/hooks.ts";

/** The name under which a new list's draft is kept. The draft of a saved list is kept under the list's key. */
export const NEW_LIST = "new";
const DRAFT_CHANGED = "codewort:draft";
/** No list ever reaches this revision, so the server refuses a draft that carries it as outdated. */
const OUTDATED = 999_999_999;

/** The drafts for which the browser's storage had no space. */
const onlyInMemory = new Set<string>();

function draftOf(name: string): ListDraft | undefined {
  return recall(`draft:${name}`);
}

function askBeforeLeaving(event: BeforeUnloadEvent) {
  event.preventDefault();
}

export function keepDraft(name: string, draft: ListDraft | null) {
  const isStored = remember(`draft:${name}`, draft);
  if (draft && !isStored) onlyInMemory.add(name);
  else onlyInMemory.delete(name);
  if (onlyInMemory.size) addEventListener("beforeunload", askBeforeLeaving);
  else removeEventListener("beforeunload", askBeforeLeaving);
  dispatchEvent(new Event(DRAFT_CHANGED));
}

/** Moves a draft along with its list, when the list gets a new name or key. */
export function moveDraft(from: ListInfo, to: ListInfo) {
  const draft = draftOf(from.key);
  if (!draft) return;
  const corrections = { ...draft.corrections };
  if (to.title !== from.title) delete corrections.title;
  // Corrections of an older revision must still not overwrite what another device has saved.
  const revision = draft.revision === from.revision ? to.revision : OUTDATED;
  keepDraft(from.key, null);
  keepDraft(to.key, { corrections, revision });
}

export function useListDraft(name: string): [ListDraft, (draft: ListDraft | null) => void] {
  const [draft, setDraft] = useState(() => draftOf(name) ?? {});
  const keep = (changed: ListDraft | null) => {
    keepDraft(name, changed);
    setDraft(changed ?? {});
  };
  return [draft, keep];
}

/** Shows the text while there is a draft of that name. */
export function DraftMark({ name, text }: { name: string; text: string }) {
  const refresh = useRefresh();
  useEffect(() => {
    addEventListener(DRAFT_CHANGED, refresh);
    return () => removeEventListener(DRAFT_CHANGED, refresh);
  }, []);
  return draftOf(name) ? <p class="warning draft-mark">{text}</p> : null;
}
