// What kind of screen this is.
import { useEffect, useLayoutEffect } from "preact/hooks";
import { useRefresh } from "../hooks.ts";

export function useMedia(query: string): boolean {
  const refresh = useRefresh();
  useEffect(() => {
    const list = matchMedia(query);
    list.addEventListener("change", refresh);
    return () => list.removeEventListener("change", refresh);
  }, [query]);
  return matchMedia(query).matches;
}

/** A laptop, a TV or a tablet on its side. In em, so that large text gets the roomier phone layout. */
export const WIDE = "(min-width: 56em) and (min-height: 30em) and (orientation: landscape)";

/** Room for a third column. */
export const VERY_WIDE = `${WIDE} and (min-width: 74em)`;

export const REDUCED_MOTION = "(prefers-reduced-motion: reduce)";

/** Sizes the page's text to the screen, so that it reads from across a room. */
export function useTvScale(on: boolean) {
  useLayoutEffect(() => {
    document.documentElement.classList.toggle("tv", on);
    return () => document.documentElement.classList.remove("tv");
  }, [on]);
}
