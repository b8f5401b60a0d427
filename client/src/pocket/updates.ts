// A newer release is fetched in the background, and takes over only between games.
import { useEffect } from "preact/hooks";
import { stageOf } from "../hosting/running_game.ts";
import { ownVersion } from "../net/files.ts";
import { recall } from "../net/memory.ts";
import { currentPath } from "../ui/navigation.ts";
import { download, fetchRelease } from "./download.ts";
import type { Release } from "./release.ts";
import { site, store } from "./site.ts";
import { report, status, useStatus } from "./status.ts";

let update: Release | undefined;
let isLooking = false;

/** An installed app may stay open for weeks, so it also looks whenever it comes back into view. */
export function watchForUpdates() {
  lookForUpdate();
  addEventListener("online", lookForUpdate);
  document.addEventListener("visibilitychange", () => document.hidden || lookForUpdate());
}

async function lookForUpdate() {
  if (isLooking || status.obstacle === "other_tab") return;
  isLooking = true;
  try {
    const offered = await fetchRelease(site);
    const isNew = offered.version !== ownVersion();
    if (isNew) await download(site, offered, store);
    update = isNew ? offered : undefined;
    report({ hasUpdate: isNew });
  } catch { /* With no connection or no room, this release goes on, and the next look fetches the rest. */ }
  isLooking = false;
}

/** Returns whether a newer release is now the current one. The page must then be reloaded at once. */
export async function adoptUpdate(): Promise<boolean> {
  if (!update) return false;
  try {
    await store.makeCurrent(update);
    return true;
  } catch {
    return false;
  }
}

async function switchToUpdate() {
  if (await adoptUpdate()) location.reload();
}

/**
 * Switches on the start page unless a game is under way, and at once if the engine has failed, since the
 * update may mend that. A game that is never finished holds it up only until the next one is begun.
 */
export function useUpdateBetweenGames() {
  const { hasUpdate, stage, obstacle } = useStatus();
  const isAtStart = currentPath() === "";
  useEffect(() => {
    if (!hasUpdate || obstacle === "other_tab") return;
    if (obstacle) switchToUpdate();
    else if (isAtStart && stage === "running") switchUnlessPlaying();
  }, [hasUpdate, stage, obstacle, isAtStart]);
}

async function switchUnlessPlaying() {
  const isPlaying = await stageOf(recall("last")) === "playing";
  if (!isPlaying && currentPath() === "") await switchToUpdate();
}
