// What this browser remembers. Where storage is blocked, it remembers until the page is closed.
import type { Configure, DeckInfo, Favourite, Reading, SettingsView, Ticket, WordList } from "./protocol.ts";

/** What a host has done to a list and not saved yet. */
export interface ListDraft {
  corrections?: Partial<WordList>;
  /** Of a saved list: the revision that the corrections began with. */
  revision?: number;
  /** Of a new list: the text that was typed, and what the server read from that or from a file. */
  typed?: string;
  read?: { title: string; reading: Reading };
}

/** See `room/last_choice.ts`. */
export interface LastChoice {
  favourite: Favourite | null;
  switches: Pick<Configure, "paper" | "mime" | "typed" | "given_names" | "guest_words" | "play_along">;
  terms: { lang: SettingsView["lang"]; decks?: string[] };
  screenLang: Memory["lang"];
}

interface Memory {
  lang: "de" | "en";
  muted: boolean;
  music: boolean;
  name: string;
  /** Saved by the first release, and not yet among this host's lists. */
  decks: DeckInfo[];
  /** The path of the room last visited. */
  last: string;
  lastTable: string;
  hostKey: string;
  /** See `owner.ts`. */
  owner: string;
  /** The new link that the host has sent to a room's guests, by room. */
  [sentLink: `sentLink:${string}`]: string;
  /** The last notice that has been read, by room and device. */
  [read: `read:${string}`]: number;
  /** There is one entry for each set-up. */
  [choice: `choice:${string}`]: LastChoice;
  [ticket: `ticket:${string}`]: Ticket;
  [draft: `draft:${string}`]: ListDraft;
}

/** What the storage has refused, because it is blocked or full. It is newer than what that holds. */
const unstored = new Map<string, unknown>();

export function recall<K extends keyof Memory>(key: K): Memory[K] | undefined {
  if (unstored.has(key)) return unstored.get(key) as Memory[K] | undefined;
  try {
    return JSON.parse(localStorage[`codewort:${key}`]) ?? undefined;
  } catch {
    return undefined;
  }
}

/** Returns whether the value will outlast the page. */
export function remember<K extends keyof Memory>(key: K, value: Memory[K] | null): boolean {
  try {
    localStorage[`codewort:${key}`] = JSON.stringify(value);
    unstored.delete(key);
    return true;
  } catch {
    unstored.set(key, value ?? undefined);
    return false;
  }
}

/** Whether all that was remembered would outlast a reload. */
export function isLasting(): boolean {
  return unstored.size === 0;
}
