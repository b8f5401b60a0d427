// What a set-up changes on the screens. Who may do what is not decided here: the server's offers say that.
import type { Configure, RoomView, SettingsView } from "../net/protocol.ts";

export type Changes = Omit<Configure, "type">;

interface Customs {
  /** The host runs the room without playing, sees the guests' terms and lets latecomers in. */
  hasTeacher: boolean;
  /** The host's screen, if it is wide, is the one that everybody looks at. */
  sharesScreen: boolean;
  /** A new name is hidden until the host asks to see it, because the host's screen may be a projector. */
  hidesNewNames: boolean;
  /** The form for sitting down asks whether the player is a child. */
  asksForChildren: boolean;
  /** The lobby shows each player the switch for not performing, which is otherwise behind their name. */
  asksWhoPerforms: boolean;
  /** The settings that a room begins with, where they differ from the server's defaults. */
  firstSettings: Changes;
}

/** The server's presets know nothing of twists. Here they come with every way to play but Classic. */
export function wayToPlay(preset: NonNullable<Configure["preset"]>): Changes {
  return { preset, twists: preset !== "classic" };
}

/** For changes that say nothing about the way to play, such as the terms. The proposal goes on after them. */
export function keepingProposal({ settings }: RoomView, changes: Changes): Changes {
  return { ...changes, proposing: settings.proposing };
}

const PARTY: Customs = {
  hasTeacher: false,
  sharesScreen: false,
  hidesNewNames: false,
  asksForChildren: true,
  asksWhoPerforms: false,
  firstSettings: { play_along: true, guest_words: true },
};

export const CUSTOMS: Record<SettingsView["setup"], Customs> = {
  // Nobody waits at a phone of their own.
  one_phone: { ...PARTY, firstSettings: {} },
  call: PARTY,
  living_room: { ...PARTY, sharesScreen: true },
  classroom: {
    hasTeacher: true,
    sharesScreen: true,
    hidesNewNames: true,
    asksForChildren: false,
    asksWhoPerforms: true,
    firstSettings: { play_along: true, guest_words: false },
  },
};
