// Getting a room back when nobody is left in it who could agree.
import { cameByLink } from "../hosting/invitation.tsx";
import type { RecoveryHelp } from "../net/protocol.ts";
import { useClient } from "../room/client.ts";
import { t } from "../text/index.ts";
import { DialogButton } from "../ui/dialog.tsx";
import { useLoaded } from "../ui/hooks.ts";

export function RecoveryCommand() {
  const client = useClient();
  const help = useLoaded(() => client.request<RecoveryHelp>("recovery"), []);
  if (!help) return null;
  if (cameByLink(client.info)) return <p>{t.hosting.askToRecover}</p>;
  const { recoverThere, orInTerminal } = t.hosting;
  const hasButton = client.info?.reach !== "public";
  return (
    <p>
      {hasButton ? `${recoverThere} ${orInTerminal}` : t.seats.recover}{" "}
      <code class="command">{help.command}</code>
    </p>
  );
}

export function Recover() {
  if (!useClient().you.may_recover) return null;
  return (
    <DialogButton icon="crown" title={t.host.recover}>
      {() => <RecoveryCommand />}
    </DialogButton>
  );
}
