import { useEffect, useMemo } from "preact/hooks";
import { browserClock } from "../net/clock.ts";
import type { View } from "../net/protocol.ts";
import { useRefresh } from "../ui/hooks.ts";
import type { ShownView } from "./attempts.ts";
import { Suspense } from "./suspense.ts";

/** The view without the results that the stage has not shown yet. */
export function useSuspense(view: View | null | undefined): ShownView | undefined {
  const refresh = useRefresh();
  const suspense = useMemo(() => new Suspense(browserClock, pace(), refresh), []);
  useEffect(() => () => suspense.stop(), []);
  return view ? suspense.shown(view) : undefined;
}

/**
 * The factor for every wait. It comes from the style sheet, so that a style without the stage's animations
 * also drops the waits.
 */
function pace(): number {
  return Number(getComputedStyle(document.documentElement).getPropertyValue("--suspense"));
}
