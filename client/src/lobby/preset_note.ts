import { builtinInUse } from "../decks/builtin.ts";
import type { RoomClient } from "../room/client.ts";
import { t } from "../text/index.ts";

/**
 * Explains the room's preset. The note for Kids promises children's terms only if no deck for older players
 * is chosen.
 */
export function presetNote(client: RoomClient): string {
  const { preset } = client.room;
  if (!preset) return t.settings.custom;
  const { note } = t.presets[preset];
  const decks = builtinInUse(client);
  if (preset !== "kids" || !decks.length) return note;
  return `${note} ${decks.every(({ kids }) => kids) ? t.settings.kidsTerms : t.settings.adultTerms}`;
}
