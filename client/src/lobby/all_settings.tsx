// The dialog with the set-up, the teams, the house rules and the switches of the room.
import { FIRST_LEVEL } from "../computer/levels.tsx";
import { RoomSwitches } from "../host/room_switches.tsx";
import type { HouseRules, SettingsView } from "../net/protocol.ts";
import { type RoomClient, useClient } from "../room/client.ts";
import { CUSTOMS, keepingProposal, wayToPlay } from "../room/setups.ts";
import { t } from "../text/index.ts";
import { edition } from "../ui/edition.ts";
import { Choice, Switch } from "../ui/fields.tsx";
import { hasDictionary } from "../ui/letters/languages.ts";
import { currentPlan } from "./ways.ts";

const HOURGLASSES = [30, 45, 60, 90, 120, null];
/** With null, all are one team against the computer. */
const TEAM_COUNTS = [2, 3, 4, null] as const;
const RULE_SWITCHES = ["free_letters", "positions", "hints"] as const;
const SWITCHES = ["paper", "mime", "typed", "play_along", "given_names"] as const;
const NEED_OTHER_DEVICES = ["typed", "play_along"];

export function AllSettings() {
  const client = useClient();
  const { settings } = client.room;
  const { rules } = settings;
  const setRule = (changes: Partial<HouseRules>) => client.configure({ rules: { ...rules, ...changes } });
  const setups = Object.keys(t.setups) as typeof settings.setup[];
  const switches = SWITCHES
    .filter((key) => edition.otherDevices || !NEED_OTHER_DEVICES.includes(key))
    .filter((key) => key !== "play_along" || hasWatchingRivals(settings));
  // When all play at once, the hourglass has a limit and answers tell no positions.
  const hourglasses = HOURGLASSES.filter((seconds) => seconds !== null || !settings.at_once);
  const ruleSwitches = RULE_SWITCHES
    .filter((rule) => rule !== "positions" || !settings.at_once)
    .filter((rule) => rule !== "hints" || hasDictionary(settings.lang));
  const teamCounts = TEAM_COUNTS.filter((teams) => teams !== null || hasDictionary(settings.lang));
  // When all play at once, the original rules are the same as the quick ones.
  const presets = (client.info?.presets ?? []).filter(({ name }) => name !== "classic" || !settings.at_once);
  return (
    <>
      {edition.otherDevices && (
        <Choice
          label={t.settings.setup}
          value={settings.setup}
          options={setups.map((setup) => [setup, t.setups[setup].name])}
          onChange={(setup) => changeSetup(client, setup)}
        />
      )}
      <Choice
        label={t.settings.teams}
        value={settings.computer ? null : settings.teams}
        options={teamCounts.map((teams) => [teams, teams ?? t.computer.against])}
        onChange={(teams) =>
          client.configure(
            teams ? { computer: null, teams } : { computer: settings.computer ?? FIRST_LEVEL },
          )}
      />
      <h3>{t.rules.houseTitle}</h3>
      <Choice
        label={t.settings.pace}
        value={currentPlan(client).preset}
        options={presets.map(({ name }) => [name, t.ways[name].name])}
        onChange={(preset) => preset && client.configure(wayToPlay(preset))}
      />
      {edition.otherDevices && (
        <Switch
          {...t.atOnce.setting}
          on={settings.at_once}
          onChange={(at_once) => client.configure(at_once ? { at_once, twists: true } : { at_once })}
        />
      )}
      <Choice
        label={t.settings.hourglass}
        value={rules.hourglass}
        options={hourglasses.map((seconds) => [seconds, seconds ?? t.settings.noHourglass])}
        onChange={(hourglass) => setRule({ hourglass })}
      />
      <Switch
        {...t.settings.twoLetters}
        on={rules.letters_per_term === 2}
        onChange={(on) => setRule({ letters_per_term: on ? 2 : 1 })}
      />
      {ruleSwitches.map((rule) => (
        <Switch
          key={rule}
          {...t.settings[rule]}
          on={rules[rule]}
          onChange={(on) => setRule({ [rule]: on })}
        />
      ))}
      <Switch
        {...t.twists.setting}
        on={settings.twists}
        onChange={(twists) => client.configure({ twists })}
      />
      <h3>{t.settings.room}</h3>
      {switches.map((key) => (
        <Switch
          key={key}
          {...t.settings[key]}
          on={settings[key]}
          onChange={(on) => client.configure(keepingProposal(client.room, { [key]: on }))}
        />
      ))}
      <RoomSwitches />
    </>
  );
}

/** Only they can guess in secret, and each needs a phone of their own for it. */
function hasWatchingRivals({ at_once, computer, setup }: SettingsView): boolean {
  return !at_once && !computer && setup !== "one_phone";
}

/** The last choice was made for another kind of group, and a class is not asked for terms. */
function changeSetup(client: RoomClient, setup: SettingsView["setup"]) {
  const isNewClass = CUSTOMS[setup].hasTeacher && !client.customs.hasTeacher;
  const terms = isNewClass ? { guest_words: false } : {};
  return client.configure(keepingProposal(client.room, { setup, favourite: null, ...terms }));
}
