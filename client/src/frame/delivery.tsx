// Says so when this device is offline, or a tap has not counted yet.
import { cameByLink } from "../hosting/invitation.tsx";
import { type RoomClient, useClient } from "../room/client.ts";
import { t } from "../text/index.ts";
import { classes } from "../ui/classes.ts";
import { useShownInDialogs } from "../ui/toast.tsx";

export function Delivery() {
  const client = useClient();
  const text = trouble(client);
  useShownInDialogs(client.connection.tapWaits ? text : null);
  return (
    <div role="status">
      {text && <p class={classes("offline", client.connection.tapWaits && "tap-waits")}>{text}</p>}
    </div>
  );
}

function trouble({ connection, game, info }: RoomClient): string | null {
  if (connection.hostHasQuit) return cameByLink(info) ? t.hosting.hostQuitLink : t.hosting.hostQuit;
  if (cameByLink(info) && !connection.online) return t.hosting.linkOffline;
  if (!connection.tapWaits) return connection.online ? null : t.delivery.offline;
  if (!connection.online) return t.delivery.tapOffline;
  return game?.paused ? t.delivery.tapPaused : t.delivery.tapUnderWay;
}
