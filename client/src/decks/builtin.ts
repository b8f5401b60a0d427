// Which built-in decks suit a room. The server marks each language's deck for children.
import type { DeckInfo, ListInfo } from "../net/protocol.ts";
import type { RoomClient } from "../room/client.ts";
import type { TermLang } from "../ui/letters/languages.ts";

function builtinDecks({ info, room }: RoomClient, lang = room.settings.lang): DeckInfo[] {
  return (info?.decks ?? []).filter((deck) => deck.builtin && deck.lang === lang);
}

/** Only the host is told the room's decks. */
export function builtinInUse(client: RoomClient): DeckInfo[] {
  return builtinDecks(client).filter(({ key }) => client.you.decks.includes(key));
}

export function hasTermsForOlder(client: RoomClient): boolean {
  return builtinInUse(client).some(({ kids }) => !kids);
}

/** Those of the room's decks that stay when a list in `lang` joins them. */
export function decksThatStay({ you, room }: RoomClient, lang: TermLang, lists: ListInfo[]): string[] {
  if (lang === room.settings.lang) return you.decks;
  return you.decks.filter((key) => lists.some((list) => list.key === key && list.lang === lang));
}

/** These decks, and a built-in one in `lang` that suits the room's preset if they include none. */
export function withBuiltin(client: RoomClient, keys: string[], lang: TermLang): string[] {
  const decks = builtinDecks(client, lang);
  const suitable = decks.find(({ kids }) => kids === (client.room.preset === "kids")) ?? decks[0];
  return !suitable || decks.some(({ key }) => keys.includes(key)) ? keys : [...keys, suitable.key];
}
