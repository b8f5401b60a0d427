// The dialog with the set-up, the house rules and the switches of the room.
import { RoomSwitches } from "../host/room_switches.tsx";
import type { HouseRules, SettingsView } from "../net/protocol.ts";
import { type RoomClient, useClient } from "../room/client.ts";
import { CUSTOMS } from "../room/setups.ts";
import { t } from "../text/index.ts";
import { edition } from "../ui/edition.ts";
import { Choice, Switch } from "../ui/fields.tsx";

const HOURGLASSES = [30, 45, 60, 90, 120, null];
const RULE_SWITCHES = ["free_letters", "positions", "hints"] as const;
const SWITCHES = ["paper", "mime", "typed", "play_along", "given_names"] as const;
const NEED_OTHER_DEVICES = ["typed", "play_along"];

export function AllSettings() {
  const client = useClient();
  const { settings } = client.room;
  const { rules } = settings;
  const setRule = (changes: Partial<HouseRules>) => client.configure({ rules: { ...rules, ...changes } });
  const setups = Object.keys(t.setups) as typeof settings.setup[];
  const switches = SWITCHES.filter((key) => edition.otherDevices || !NEED_OTHER_DEVICES.includes(key));
  // When all play at once, the hourglass has a limit and answers tell no positions.
  const hourglasses = HOURGLASSES.filter((seconds) => seconds !== null || !settings.at_once);
  const ruleSwitches = RULE_SWITCHES.filter((rule) => rule !== "positions" || !settings.at_once);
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
      <h3>{t.rules.houseTitle}</h3>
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
          onChange={(on) => client.configure({ [key]: on })}
        />
      ))}
      <RoomSwitches />
    </>
  );
}

/** A new set-up brings its first settings, unless the host has already chosen rules or a limit. */
function changeSetup(client: RoomClient, setup: SettingsView["setup"]) {
  const { preset, settings } = client.room;
  const untouched = preset === "classic" && settings.time_limit === null;
  const firstSettings = untouched && settings.setup !== setup ? CUSTOMS[setup].firstSettings : {};
  return client.configure({ setup, ...firstSettings });
}
