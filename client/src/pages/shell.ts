// index.html holds an outline of the page, which the browser paints before any script has arrived.
import { useLayoutEffect, useState } from "preact/hooks";
import { useTimeout } from "../ui/timers.ts";

/** After this long, a page had better say what it is waiting for. */
const PATIENCE_MS = 1500;

export function removeShell() {
  document.getElementById("shell")?.remove();
}

/** Leaves the outline standing for a short wait, so that no other page flashes up. Returns whether it stands. */
export function useShell(waiting: boolean): boolean {
  const [isLate, setLate] = useState(false);
  useTimeout(() => setLate(true), PATIENCE_MS, []);
  const stands = waiting && !isLate && document.getElementById("shell") !== null;
  useLayoutEffect(() => {
    if (!stands) removeShell();
    return removeShell;
  }, [stands]);
  return stands;
}
