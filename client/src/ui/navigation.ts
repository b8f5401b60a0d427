// Paths are relative to the page's <base>, which is where a proxy's sub-path comes in.
import { DialogHistory, dialogsIn } from "./dialog_history.ts";

const NAVIGATED = "codewort:navigated";

export const dialogHistory = new DialogHistory(history);

let pathsAreInHash = false;

/** A static host has only one page, so there the path follows a "#", as in `#r/KWMFS`. */
export function keepPathsInHash() {
  pathsAreInHash = true;
}

/** Calls `show` whenever the address may have changed. */
export function followHistory(show: () => void) {
  // After a reload no dialog is open, whatever the entry says.
  history.replaceState(null, "");
  addEventListener("popstate", () => {
    dialogHistory.moved();
    show();
  });
  addEventListener(NAVIGATED, show);
}

export function currentPath(): string {
  if (pathsAreInHash) return location.hash.slice(1);
  return location.pathname.slice(new URL(document.baseURI).pathname.length);
}

export function go(path: string, replace = false) {
  const replaces = replace || dialogsIn(history) > 0;
  const address = new URL(pathsAreInHash && path !== "." ? `#${path}` : path, document.baseURI);
  history[replaces ? "replaceState" : "pushState"](null, "", address.href);
  dispatchEvent(new Event(NAVIGATED));
  scrollTo(0, 0);
}
