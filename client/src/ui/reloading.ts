// A tab that is older than its server reloads itself at a quiet moment. Its ticket is stored, so it keeps its seat.
import { useLayoutEffect } from "preact/hooks";
import { ownVersion, servedVersion } from "../net/files.ts";
import { isLasting } from "../net/memory.ts";
import { hasDrafts } from "./drafts.ts";
import { sleep } from "./timers.ts";

const LOOK_EVERY_MS = 1000;
const UNTOUCHED_MS = 3000;
const RELOADED_FOR = "codewort:reloadedFor";

const holds = new Set<object>();
let lastTouch = -Infinity;
let lacksPart = false;
let waiting = false;

/** While `busy` is true, the tab does not reload for a newer version. */
export function useHoldReload(busy: boolean) {
  useLayoutEffect(() => {
    if (!busy) return;
    const hold = {};
    holds.add(hold);
    return () => holds.delete(hold);
  }, [busy]);
}

export function watchForUpgrades() {
  for (const type of ["pointerdown", "keydown", "input"]) {
    addEventListener(type, () => lastTouch = performance.now(), { capture: true, passive: true });
  }
  document.addEventListener("visibilitychange", () => document.hidden || checkVersion());
}

/** Call it whenever the server may have been restarted. */
export async function checkVersion() {
  const served = await servedVersion().catch(ownVersion);
  if (served !== ownVersion()) reloadWhenQuiet();
}

/** The screen cannot show what it should. That does not wait for the end of a turn, which may depend on it. */
export function reloadForMissingPart() {
  lacksPart = true;
  reloadWhenQuiet();
}

function isQuiet(): boolean {
  if (holds.size && !lacksPart) return false;
  if (performance.now() - lastTouch < UNTOUCHED_MS) return false;
  return !document.querySelector("dialog[open]") && !isTyping() && !hasDrafts();
}

function isTyping(): boolean {
  // A checkbox has a value even if nobody has touched it.
  const selector = "input:not([readonly]):not([type=checkbox]), textarea";
  const fields = document.querySelectorAll<HTMLInputElement>(selector);
  return [...fields].some((field) => field.value !== "");
}

async function reloadWhenQuiet() {
  if (waiting) return;
  waiting = true;
  const served = await versionAtQuietMoment();
  waiting = false;
  const helps = lacksPart || served !== ownVersion();
  if (helps && isLasting() && isFirstReloadFor(served)) location.reload();
}

/** The server must have just answered, or a reload would end on the browser's error page. */
async function versionAtQuietMoment(): Promise<string> {
  while (true) {
    const served = isQuiet() && await servedVersion().catch(() => null);
    if (served && isQuiet()) return served;
    await sleep(LOOK_EVERY_MS);
  }
}

/** A proxy may go on serving the old page. A tab that cannot note its reload does without, so none loops. */
function isFirstReloadFor(served: string): boolean {
  const step = `${ownVersion()} to ${served}`;
  try {
    const taken: string[] = JSON.parse(sessionStorage.getItem(RELOADED_FOR) ?? "[]");
    sessionStorage.setItem(RELOADED_FOR, JSON.stringify([...new Set([...taken, step])]));
    return !taken.includes(step);
  } catch {
    return false;
  }
}
