// Making a room, with the settings that our client begins with.
import type { SettingsView } from "../net/protocol.ts";
import { createRoom } from "../net/tickets.ts";
import { lang } from "../text/index.ts";
import { lastChoices } from "./last_choice.ts";
import { type Changes, CUSTOMS } from "./setups.ts";

/** Returns the room's path. Unless a way to play is given, the game proposes one. */
export function newRoom(setup: SettingsView["setup"], screen: boolean, way?: Changes): Promise<string> {
  const first = { ...CUSTOMS[setup].firstSettings, ...way, proposing: !way };
  const wishes = lastChoices(setup, !!way?.computer).map((changes) => ({ ...changes, proposing: !way }));
  return createRoom(setup, lang, screen, first, wishes);
}
