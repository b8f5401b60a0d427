// What someone has typed and not yet sent outlives the dialog or the phase that it was typed in.
import { useRefresh } from "./hooks.ts";

const drafts = new Map<string, unknown>();

type Change<T> = T | ((current: T) => T);

/** Like `useState`, but kept under `key` until the page is closed. */
export function useDraft<T>(key: string, initial: T): [T, (change: Change<T>) => void] {
  const refresh = useRefresh();
  const current = () => drafts.has(key) ? drafts.get(key) as T : initial;
  const set = (change: Change<T>) => {
    drafts.set(key, change instanceof Function ? change(current()) : change);
    refresh();
  };
  return [current(), set];
}

export function dropDrafts(keyPrefix: string) {
  for (const key of drafts.keys()) {
    if (key.startsWith(keyPrefix)) drafts.delete(key);
  }
}

/** Whether a reload would lose something that was typed. */
export function hasDrafts(): boolean {
  return [...drafts.values()].some(Boolean);
}
