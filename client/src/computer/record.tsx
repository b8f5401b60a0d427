import type { ComputerView, WinsAndLossesView } from "../net/protocol.ts";
import { useClient } from "../room/client.ts";
import { t } from "../text/index.ts";
import { useLoaded } from "../ui/hooks.ts";

type Records = Record<ComputerView["level"], WinsAndLossesView>;

/** How this host's games against a level have gone. It shows nothing before the first. */
export function RecordAgainst({ level }: { level: ComputerView["level"] }) {
  const client = useClient();
  const record = useLoaded(() => client.request<Records>("records"), [client.room.era])?.[level];
  if (!record || record.won + record.lost === 0) return null;
  return <small class="record">{t.computer.record(record.won, record.lost)}</small>;
}
