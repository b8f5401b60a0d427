// Which built-in decks suit a room. The server marks each language's deck for children.
import type { DeckInfo } from "../net/protocol.ts";
import type { RoomClient } from "../room/client.ts";

function builtinDecks({ info, room }: RoomClient): DeckInfo[] {
  return (info?.decks ?? []).filter((deck) => deck.builtin && deck.lang === room.settings.lang);
}

/** Only the host is told the room's decks. */
function builtinInUse(client: RoomClient): DeckInfo[] {
  return builtinDecks(client).filter(({ key }) => client.you.decks.includes(key));
}

export function hasTermsForOlder(client: RoomClient): boolean {
  return builtinInUse(client).some(({ kids }) => !kids);
}

/** The room's decks, and a built-in one that suits its preset if they include none. */
export function decksToMixWith(client: RoomClient): string[] {
  const { you, room } = client;
  const decks = builtinDecks(client);
  const suitable = decks.find(({ kids }) => kids === (room.preset === "kids")) ?? decks[0];
  return builtinInUse(client).length || !suitable ? you.decks : [...you.decks, suitable.key];
}
