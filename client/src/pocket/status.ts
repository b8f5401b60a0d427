// How far the engine is, for the screens to show.
import { useLayoutEffect } from "preact/hooks";
import { useRefresh } from "../ui/hooks.ts";

/** Why nothing can be played in this tab. Each has a page that says what to do. */
export type Obstacle =
  | "too_old"
  | "not_secure"
  | "storage_blocked"
  | "storage_full"
  | "other_tab"
  | "newer_data"
  | "unreadable"
  | "crashed";

interface Status {
  /** After `interrupted`, the download goes on by itself. */
  stage: "checking" | "downloading" | "interrupted" | "starting" | "running";
  /** The share of the files that has arrived, in whole percent. */
  percent: number;
  obstacle: Obstacle | null;
  /** A newer release has arrived in full, and waits for its turn. */
  hasUpdate: boolean;
}

export const status: Status = { stage: "checking", percent: 0, obstacle: null, hasUpdate: false };

const watchers = new Set<() => void>();

export function report(changes: Partial<Status>) {
  const keys = Object.keys(changes) as (keyof Status)[];
  if (keys.every((key) => changes[key] === status[key])) return;
  Object.assign(status, changes);
  for (const watcher of watchers) watcher();
}

export function useStatus(): Status {
  const refresh = useRefresh();
  useLayoutEffect(() => {
    watchers.add(refresh);
    return () => watchers.delete(refresh);
  }, []);
  return status;
}
