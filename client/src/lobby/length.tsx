// How long the game may take, and which presets fit into that.
import { Icon } from "../art/icons.tsx";
import { expectedMinutes } from "../computer/setup.tsx";
import type { PresetInfo, SettingsView } from "../net/protocol.ts";
import { type RoomClient, useClient } from "../room/client.ts";
import { t } from "../text/index.ts";
import { Choice } from "../ui/fields.tsx";

const LIMITS = [15, 30, 45, 60, 90];

function fits(preset: PresetInfo, settings: SettingsView): boolean {
  return settings.time_limit === null || expectedMinutes(preset, settings) <= settings.time_limit;
}

export function LimitChoice() {
  const client = useClient();
  if (!client.deviceMay("configure")) return null;
  const limit = client.room.settings.time_limit;
  // Another client may have set a limit that is not in our list.
  const limits = [...new Set(limit ? [...LIMITS, limit] : LIMITS)].sort((a, b) => a - b);
  return (
    <div class="limit-choice">
      <Choice
        label={t.timeLimit.question}
        value={limit}
        options={[...limits, null].map((each) => [each, each ? t.timeLimit.minutes(each) : t.timeLimit.none])}
        onChange={(time_limit) => client.configure({ time_limit })}
      />
    </div>
  );
}

/** A preset's usual length, and under a limit whether it fits. */
export function PresetLength({ preset }: { preset: PresetInfo }) {
  const { settings } = useClient().room;
  return (
    <>
      <small>{t.settings.minutes(expectedMinutes(preset, settings))}</small>
      {settings.time_limit !== null && fits(preset, settings) && (
        <small class="fit">
          <Icon name="check" />
          {t.timeLimit.fits}
        </small>
      )}
    </>
  );
}

/**
 * Says what happens if the chosen preset takes longer than the limit. The length of custom house rules is not
 * known.
 */
export function limitNote({ room: { settings, preset }, info }: RoomClient): string {
  const chosen = info?.presets.find(({ name }) => name === preset);
  return chosen && !fits(chosen, settings) ? t.timeLimit.scarce : "";
}
