// The facts of a finished game in words, for the recap on screen and for the picture of it.
import type { Drawing, Honour, Ink, Recap } from "../net/protocol.ts";
import type { Table } from "../table.ts";
import { t } from "../text/index.ts";

export interface Exhibit {
  term: string;
  artist: string;
  ink: Ink[];
}

export function honourText(
  { kind, team, seat, text, figure }: Honour,
  table: Table,
): [title: string, line: string] {
  const { title, line } = t.recap.honours[kind];
  return [title, line(seat === null ? t.teams[team] : table.name(seat), text, figure)];
}

export function raceText(recap: Recap, team: number, table: Table): string {
  const { teams } = table.game!;
  return t.recap.deducible(team, teams[teams[team].target].code_word!, recap.races[team].deducible);
}

// Well inside what the server allows a device in a second.
const FETCH_PAUSE_MS = 60;

export async function loadGallery({ turns }: Recap, table: Table): Promise<Exhibit[]> {
  const exhibits: Exhibit[] = [];
  for (const { term, round, performer, partner } of turns) {
    if (term?.mode !== "draw") continue;
    const { ink } = await table.request<Drawing>(`drawings/${round}`);
    const artist = [performer, partner].filter((seat) => seat != null).map((seat) => table.name(seat)).join(
      " & ",
    );
    if (ink.length) exhibits.push({ term: term.text, artist, ink });
    await new Promise((resolve) => setTimeout(resolve, FETCH_PAUSE_MS));
  }
  return exhibits;
}
