// Corrections to the rows of a list. None of them changes what another row shows.
import type { Entry, Mode } from "../net/protocol.ts";
import type { Row } from "./preview.ts";

const WRITTEN_STAR = /[\s*★⭐\ufe0f]+$/u;

/**
 * Writes the modes and stars that the preview shows into the entries, so that the server does not assign them
 * anew.
 */
export function asShown(entries: Entry[], rows: (Row | undefined)[]): Entry[] {
  return entries.map((entry, index) => {
    const row = rows[index];
    return entry.dealt || row?.type !== "played" ? entry : { ...entry, dealt: row.mode, open: row.open };
  });
}

/** Changes an entry's text. A headword that the host has set is dropped once the term no longer contains it. */
export function retyped({ headword }: Entry, text: string): Partial<Entry> {
  const stillFits = !!headword && text.toLowerCase().includes(headword.toLowerCase());
  return { text, headword: stillFits ? headword : null };
}

/**
 * Sets or clears an entry's star. A star typed after the term is removed, or it would switch the star back
 * on.
 */
export function starred({ text }: Entry, open: boolean): Partial<Entry> {
  return { open, text: text.replace(WRITTEN_STAR, "") };
}

/** How a term gets its mode: from the host, from its performer, or from the game as it deals the cards. */
export type Way = Mode | "free" | "dealt";

export function wayOf({ mode, free }: Entry): Way {
  return mode ?? (free ? "free" : "dealt");
}

export function performed(way: Way): Partial<Entry> {
  return { mode: way === "free" || way === "dealt" ? null : way, free: way === "free" };
}

/** In a new list, a term with no mode leaves the choice to its performer. */
export function freeByDefault(entries: Entry[]): Entry[] {
  return entries.map((entry) => ({ ...entry, free: !entry.mode }));
}
