// The ways to play: which one a room has, how to get another, and how long each takes.
import { FIRST_LEVEL } from "../computer/levels.tsx";
import type { HouseRulesView, PresetInfo, SettingsView } from "../net/protocol.ts";
import type { RoomClient } from "../room/client.ts";
import { type Changes, wayToPlay } from "../room/setups.ts";

export type Way = PresetInfo["name"] | "at_once" | "computer";

/** What decides how long a game takes. The preset is null for the host's own house rules. */
export interface Plan extends Pick<SettingsView, "teams" | "computer" | "at_once"> {
  preset: PresetInfo["name"] | null;
}

export interface Length {
  minutes: number;
  /** The time limit will probably end the game. */
  isCutShort: boolean;
}

const ROUND_TO_MINUTES = 5;

export function currentPlan(client: RoomClient): Plan {
  const { settings: { teams, computer, at_once }, preset } = client.room;
  return { teams, computer, at_once, preset: at_once ? presetAtOnce(client) : preset };
}

/** All at once bends a preset's rules, so the server no longer knows them by its name. */
function presetAtOnce({ info, room }: RoomClient): Plan["preset"] {
  const { rules } = room.settings;
  const keys = Object.keys(rules) as (keyof HouseRulesView)[];
  const matches = (preset: PresetInfo) =>
    rules.letters_per_term === 2 &&
    keys.every((key) => key === "positions" || preset.rules[key] === rules[key]);
  return info?.presets.find(matches)?.name ?? null;
}

/** The card that stands for a plan. Children keep theirs against the computer and when all play at once. */
export function wayOf({ computer, at_once, preset }: Plan): Way | null {
  if (preset === "kids") return "kids";
  if (computer) return "computer";
  return at_once ? "at_once" : preset;
}

/** What this group would play after picking the card of that way. */
export function planFor(client: RoomClient, way: Way): Plan {
  const now = currentPlan(client);
  if (way === wayOf(now)) return now;
  const teams = now.computer ? client.room.suited_teams : now.teams;
  if (way === "kids") return { ...now, preset: "kids" };
  if (way === "computer") {
    return { teams: 2, computer: now.computer ?? FIRST_LEVEL, at_once: false, preset: "quick" };
  }
  if (way === "at_once") return { teams, computer: null, at_once: true, preset: "quick" };
  return { teams, computer: null, at_once: false, preset: way };
}

/** The settings that turn the room's plan into another. */
export function changesFor(now: Plan, { preset, ...rest }: Plan): Changes {
  // Naming a preset again would undo the host's choice of twists.
  const isSame = wayOf(now) === wayOf({ preset, ...rest });
  return preset && !isSame ? { ...rest, ...wayToPlay(preset) } : rest;
}

/** The one duration that is stated for a plan. That of the host's own house rules is not known. */
export function lengthOf({ info, room }: RoomClient, plan: Plan): Length | null {
  const limit = room.settings.time_limit;
  const preset = info?.presets.find(({ name }) => name === plan.preset);
  const usual = preset && ROUND_TO_MINUTES * Math.round(usualMinutes(preset, plan) / ROUND_TO_MINUTES);
  if (usual && (limit === null || usual <= limit)) return { minutes: usual, isCutShort: false };
  return limit === null ? null : { minutes: limit, isCutShort: true };
}

function usualMinutes(preset: PresetInfo, { computer, at_once, teams }: Plan): number {
  if (computer) return preset.computer_minutes[computer];
  return at_once ? preset.at_once_minutes[teams] : preset.minutes[teams];
}
