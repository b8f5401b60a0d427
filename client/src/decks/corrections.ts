// Corrections to the rows of a list. None of them changes what another row shows.
import type { Entry } from "../net/protocol.ts";
import type { Row } from "./preview.ts";

const WRITTEN_STAR = /[\s*★⭐\ufe0f]+$/u;

/** The entries with the modes and stars that they are shown with, which dealing then leaves alone. */
export function asShown(entries: Entry[], rows: (Row | undefined)[]): Entry[] {
  return entries.map((entry, index) => {
    const row = rows[index];
    return entry.dealt || row?.type !== "played" ? entry : { ...entry, dealt: row.mode, open: row.open };
  });
}

/** A headword that the host has set goes once the term no longer contains it. */
export function retyped({ headword }: Entry, text: string): Partial<Entry> {
  const stillFits = !!headword && text.toLowerCase().includes(headword.toLowerCase());
  return { text, headword: stillFits ? headword : null };
}

/** A star that was typed after the term would put the star back on. */
export function starred({ text }: Entry, open: boolean): Partial<Entry> {
  return { open, text: text.replace(WRITTEN_STAR, "") };
}
