import { t } from "../text/index.ts";

const MOST_NAMES = 4;

/** A long list of names ends in how many more there are. */
export function shortenedNames(names: string[]): string[] {
  if (names.length <= MOST_NAMES) return names;
  const named = names.slice(0, MOST_NAMES - 1);
  return [...named, t.recap.others(names.length - named.length)];
}
