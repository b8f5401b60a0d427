import { useClient } from "../room/client.ts";
import { t } from "../text/index.ts";
import { edition } from "../ui/edition.ts";
import { Switch } from "../ui/fields.tsx";

/** The settings that can also be changed during a game. */
export function RoomSwitches() {
  const client = useClient();
  const { locked, settings } = client.room;
  if (!edition.otherDevices || !client.deviceMay("lock")) return null;
  return (
    <>
      <Switch
        {...t.settings.chat}
        on={settings.chat}
        onChange={(allowed) => client.act({ type: "allow_chat", allowed })}
      />
      <Switch
        {...t.settings.locked}
        on={locked}
        onChange={(locked) => client.act({ type: "lock", locked })}
      />
    </>
  );
}
