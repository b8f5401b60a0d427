// The server's preview of how a list's terms will be played. It is fetched again as the list is corrected.
import { useRef } from "preact/hooks";
import { previewList } from "../net/lists.ts";
import type { Entry, PlayedRow, Preview } from "../net/protocol.ts";
import { useLoaded } from "../ui/hooks.ts";
import type { TermLang } from "../ui/letters/languages.ts";
import { sleep } from "../ui/timers.ts";

const PAUSE_IN_TYPING_MS = 250;

export type Row = Preview["rows"][number];

interface Previewed {
  /**
   * One row for each entry. Until the server answers, a corrected entry keeps its old row, and a new entry
   * has none.
   */
  rows: (Row | undefined)[];
  played: PlayedRow[];
  title: string;
}

export function usePreview(entries: Entry[], lang: TermLang): Previewed | undefined {
  const first = useRef(entries);
  const latest = useRef(entries);
  latest.current = entries;
  const answer = useLoaded(async () => {
    if (entries !== first.current) await sleep(PAUSE_IN_TYPING_MS);
    return latest.current === entries ? { entries, preview: await previewList(entries, lang) } : undefined;
  }, [entries, lang]);
  if (!answer) return undefined;

  const { preview } = answer;
  const known = new Map(answer.entries.map((entry, index) => [entry, preview.rows[index]]));
  const inPlace = answer.entries.length === entries.length;
  const rows = entries.map((entry, index) => known.get(entry) ?? (inPlace ? preview.rows[index] : undefined));
  const played = rows.filter((row): row is PlayedRow => row?.type === "played");
  return { rows, played, title: preview.title };
}
