// The host's last choice, which this browser keeps for its next room with the same set-up.
import { useEffect } from "preact/hooks";
import { type LastChoice, recall, remember } from "../net/memory.ts";
import { MIN_TEAM_SIZE, type SettingsView } from "../net/protocol.ts";
import { lang } from "../text/index.ts";
import { hasDictionary } from "../ui/letters/languages.ts";
import { type RoomClient, useClient } from "./client.ts";
import type { Changes } from "./setups.ts";

/** Each is a command of its own, so that a list which has been deleted since does not cost the rest. */
export function lastChoices(setup: SettingsView["setup"], withComputer: boolean): Changes[] {
  const last = recall(`choice:${setup}`);
  if (!last) return [];
  const { favourite, switches, terms } = last;
  const level = withComputer && favourite?.computer ? { computer: favourite.computer } : {};
  const way = { favourite, ...level, ...switches };
  // A host who has switched the screen to another language expects terms in that one.
  const termsFit = last.screenLang === lang && (!withComputer || hasDictionary(terms.lang));
  return termsFit ? [{ ...way, lang: terms.lang }, { decks: terms.decks }] : [way];
}

/** A table screen keeps the choice too, since it makes the next room even if a phone has run this one. */
export function useKeepChoice() {
  const client = useClient();
  const { room: { settings, seats }, you, screen } = client;
  useEffect(() => {
    if (!(you.in_charge || screen) || seats.length < MIN_TEAM_SIZE) return;
    const key = `choice:${settings.setup}` as const;
    // An earlier evening's choice stays until the host makes another, or has the game forget it.
    const earlier = settings.has_favourite ? recall(key)?.favourite ?? null : null;
    remember(key, choiceIn(client, earlier));
  }, [client.room]);
}

function choiceIn({ room, you }: RoomClient, earlier: LastChoice["favourite"]): LastChoice {
  const { teams, rules, computer, at_once, twists, time_limit, proposing } = room.settings;
  const { paper, mime, typed, given_names, guest_words, play_along } = room.settings;
  const chosen = { players: room.seats.length, teams, rules, computer, at_once, twists, time_limit };
  return {
    favourite: proposing ? earlier : chosen,
    switches: { paper, mime, typed, given_names, guest_words, play_along },
    // Only the host is told the room's decks.
    terms: { lang: room.settings.lang, decks: you.decks.length ? you.decks : undefined },
    screenLang: lang,
  };
}
