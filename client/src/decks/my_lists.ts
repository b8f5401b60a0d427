// Loads this host's lists, and makes those changes to them that take more than one request.
import { useEffect, useRef, useState } from "preact/hooks";
import { refusalIn } from "../net/api.ts";
import { addList, changeList, copyDeck, deleteList, listFile, listsOf, openList } from "../net/lists.ts";
import { recall, remember } from "../net/memory.ts";
import { replaceSecret } from "../net/owner.ts";
import { type ListInfo, MAX_TITLE_LENGTH, type MyLists, type WordList } from "../net/protocol.ts";
import { explainError, t } from "../text/index.ts";
import { downloadFetched } from "../ui/device/download.ts";
import { toast } from "../ui/toast.tsx";
import { keepDraft, moveDraft } from "./list_drafts.tsx";

export function useMyLists(): { mine?: MyLists; problem: string; reload(): Promise<void> } {
  const [mine, setMine] = useState<MyLists>();
  const [problem, setProblem] = useState("");
  const latest = useRef(0);
  const reload = async () => {
    const load = ++latest.current;
    const adoption = await adoptRemembered().then(() => "", explainError);
    try {
      const loaded = await listsOf();
      if (load !== latest.current) return;
      setMine(loaded);
      setProblem(adoption);
    } catch (error) {
      setProblem(explainError(error));
    }
  };
  useEffect(() => void reload(), []);
  return { mine, problem, reload };
}

/** Version 1.0.0 kept only the keys of a host's decks, in the browser. This turns each of them into a list. */
async function adoptRemembered() {
  const oldestFirst = [...recall("decks") ?? []].reverse();
  for (const { key } of oldestFirst) {
    await copyDeck(key).catch((error) => {
      if (refusalIn(error)?.reason !== "unknown_deck") throw error;
    });
    remember("decks", (recall("decks") ?? []).filter((deck) => deck.key !== key));
  }
}

/** If another device has changed or deleted the list meanwhile, this edit becomes a list of its own. */
export async function saveEdit(edited: ListInfo, list: WordList): Promise<ListInfo> {
  try {
    return await changeList(edited, list);
  } catch (error) {
    const reason = refusalIn(error)?.reason;
    if (reason !== "too_late" && reason !== "unknown_deck") throw error;
    const copy = await addList(list);
    toast(t.myLists.changedElsewhere(copy.title));
    return copy;
  }
}

export async function renameList(key: string, title: string) {
  const { info, entries } = await openList(key);
  moveDraft(info, await changeList(info, { title, lang: info.lang, entries }));
}

export function copyList({ key, title }: ListInfo): Promise<ListInfo> {
  const ending = ` (${t.myLists.copyEnding})`;
  return copyDeck(key, shortened(title, MAX_TITLE_LENGTH - ending.length) + ending);
}

export async function removeList(key: string) {
  await deleteList(key);
  keepDraft(key, null);
}

/** Cuts between characters, since half an emoji cannot be sent. */
export function shortened(title: string, length: number): string {
  return [...title].slice(0, length).join("");
}

export function exportList({ key, title }: ListInfo): Promise<void> {
  return downloadFetched(listFile(`${key}/terms.csv`), `${title}.csv`);
}

/** The lists that have been copied already. After a refusal, the next try skips them. */
const takenAlong = new Map<string, ListInfo>();

/**
 * Makes this browser the owner of the lists behind `secret`. Its present lists are copied there first, or
 * they would be lost.
 */
export async function takeSecret(secret: string) {
  const { lists } = await listsOf();
  const moves: [ListInfo, ListInfo][] = [];
  for (const list of lists.reverse()) {
    const step = `${secret}/${list.key}/${list.revision}`;
    const copy = takenAlong.get(step) ?? await copyDeck(list.key, undefined, secret);
    takenAlong.set(step, copy);
    moves.push([list, copy]);
  }
  await replaceSecret(secret);
  for (const [list, copy] of moves) moveDraft(list, copy);
}
