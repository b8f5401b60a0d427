// What a set-up changes on the screens. Who may do what is not decided here: the server's offers say that.
import type { Configure, SettingsView } from "../net/protocol.ts";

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
  firstSettings?: Omit<Configure, "type">;
}

/** The server's presets know nothing of twists. Here they come with every way to play but Classic. */
export function wayToPlay(preset: NonNullable<Configure["preset"]>): Omit<Configure, "type"> {
  return { preset, twists: preset !== "classic" };
}

const PARTY: Customs = {
  hasTeacher: false,
  sharesScreen: false,
  hidesNewNames: false,
  asksForChildren: true,
  asksWhoPerforms: false,
};

export const CUSTOMS: Record<SettingsView["setup"], Customs> = {
  one_phone: PARTY,
  call: PARTY,
  living_room: { ...PARTY, sharesScreen: true },
  classroom: {
    hasTeacher: true,
    sharesScreen: true,
    hidesNewNames: true,
    asksForChildren: false,
    asksWhoPerforms: true,
    // A lesson also needs time for sitting down and for looking back.
    firstSettings: { ...wayToPlay("quick"), time_limit: 30 },
  },
};

/** Rivals play along wherever they have phones. A later change of set-up leaves that to the host. */
export function settingsForNewRoom(setup: SettingsView["setup"]): Omit<Configure, "type"> | undefined {
  const { firstSettings } = CUSTOMS[setup];
  return setup === "one_phone" ? firstSettings : { ...firstSettings, play_along: true };
}
