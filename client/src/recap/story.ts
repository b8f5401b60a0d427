// The facts of a finished game in words, for the recap on screen and for the picture of it.
import { Picture } from "../ink/picture.ts";
import { type Drawing, type Honour, type Recap, WORD_LENGTH } from "../net/protocol.ts";
import type { GameIn, RoomClient } from "../room/client.ts";
import { shortenedNames } from "../room/names.ts";
import { t } from "../text/index.ts";
import { sleep } from "../ui/timers.ts";

export interface Exhibit {
  term: string;
  artist: string;
  picture: Picture;
}

export interface Award {
  teams: number[];
  title: string;
  line: string;
}

type Feats = Pick<Recap, "honours" | "best_side_guessers">;

export function awardsOf(recap: Feats, client: RoomClient): Award[] {
  return [...honourAwards(recap.honours, client), ...sideGuessAwards(recap, client)];
}

function sideGuessAwards({ best_side_guessers: best }: Feats, client: RoomClient): Award[] {
  if (!best.length) return [];
  const { title, line } = t.sideGuesses.award;
  const names = shortenedNames(best.map(({ seat }) => client.nameOf(seat)));
  const teams = [...new Set(best.map(({ team }) => team))];
  return [{ teams, title, line: line(t.recap.and(names), best[0].right) }];
}

/** Those who tie with the same feat share a line. */
function honourAwards(honours: Honour[], client: RoomClient): Award[] {
  const feats = new Map<string, Honour[]>();
  for (const honour of honours) {
    const feat = `${honour.kind} ${honour.text}`;
    feats.set(feat, [...feats.get(feat) ?? [], honour]);
  }
  return [...feats.values()].map((tied) => {
    const [feat] = tied;
    const { title, line } = t.recap.honours[feat.kind];
    const names = tied.map(({ team, seat }) => seat === null ? t.teams[team] : client.nameOf(seat));
    const teams = [...new Set(tied.map(({ team }) => team))];
    return { teams, title, line: line(t.recap.and(shortenedNames(names)), feat, tied.length) };
  });
}

/** The word that won the game. A game that was ended early has none. */
export function trophyOf({ cracked, teams, winners }: GameIn<"finished">): string | null {
  return cracked ? teams[teams[winners[0]].target].code_word : null;
}

/** How many letters each team has found. */
export function standingsText({ teams }: GameIn<"finished">, client: RoomClient): string {
  const standings = teams.map(({ found }, team) =>
    `${client.team(team).name} ${found.length}/${WORD_LENGTH}`
  );
  return standings.join(" · ");
}

export function raceText(
  recap: Recap,
  team: number,
  { teams }: GameIn<"finished">,
  client: RoomClient,
): string {
  const word = teams[teams[team].target].code_word;
  return client.team(team).voice.couldDeduce(word, recap.races[team].deducible);
}

// The pause keeps these requests well below the server's limit for one device.
const FETCH_PAUSE_MS = 60;

export async function loadGallery({ turns }: Recap, client: RoomClient): Promise<Exhibit[]> {
  const exhibits: Exhibit[] = [];
  for (const { term, round, performer, partner } of turns) {
    if (term?.mode !== "draw") continue;
    const { ink } = await client.request<Drawing>(`drawings/${round}`);
    const cast = [performer, partner].filter((seat) => seat != null);
    const artist = cast.map((seat) => client.nameOf(seat)).join(" & ");
    const picture = new Picture(ink);
    picture.dropFinalWipes();
    if (picture.marks.length) exhibits.push({ term: term.text, artist, picture });
    await sleep(FETCH_PAUSE_MS);
  }
  return exhibits;
}
