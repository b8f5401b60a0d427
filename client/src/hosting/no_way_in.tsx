// "Phones can't get in?": notices that no other device has arrived, and goes through the causes.
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Address, HostingStatus } from "../net/protocol.ts";
import { useClient } from "../room/client.ts";
import { t } from "../text/index.ts";
import { DialogButton } from "../ui/dialog.tsx";
import { Choice, Problem } from "../ui/fields.tsx";
import { useTimeout } from "../ui/timers.ts";
import type { Hosting } from "./controls.tsx";
import { type Invitation, Qr, shortAddress } from "./invitation.tsx";
import { LinkControls } from "./link.tsx";

/** Long enough for the first guest to find their phone and scan. */
const PATIENCE_MS = 40_000;
const LOOPBACK = /^(127\.|::1$)/;

interface Props {
  hosting: Hosting;
  invitation: Invitation;
}

function hasArrivals({ address, reached }: HostingStatus): boolean {
  return address ? reached.includes(address) : reached.length > 0;
}

/** Whether this address has been on show for a while. */
function useOverdue(url: string): boolean {
  const [overdueUrl, setOverdueUrl] = useState("");
  useTimeout(() => setOverdueUrl(url), PATIENCE_MS, [url]);
  return overdueUrl === url;
}

/** The line under an invitation in the host's browser, with the button that leads to the help. */
export function NoWayIn({ hosting, invitation }: Props) {
  const text = t.hosting.help;
  const overdue = useOverdue(invitation.join_url);
  const { reach } = invitation;
  const nobodyCame = reach === "network" && overdue && !hasArrivals(hosting.status);
  const alarmed = nobodyCame || reach === "computer";
  return (
    <div class="stack no-way-in">
      <div role="status">
        {alarmed && <p class="warning">{nobodyCame ? text.nobodyCame : text.noNetwork}</p>}
      </div>
      <DialogButton wide kind={alarmed ? "main" : "quiet"} icon="phone" title={text.title}>
        {() => <Help hosting={hosting} invitation={invitation} />}
      </DialogButton>
    </div>
  );
}

function Help({ hosting, invitation }: Props) {
  const { room } = useClient();
  const { only_host } = hosting.status;
  const text = t.hosting.help;
  const admitsOthers = !only_host || !LOOPBACK.test(only_host);
  return (
    <div class="way-in">
      <div class="panel stack">
        <Qr invitation={invitation} />
        <b>{shortAddress(invitation)}</b>
        <div role="status">
          <Arrivals hosting={hosting} invitation={invitation} />
        </div>
      </div>
      <div>
        {only_host && (
          <Cause title={text.restart} open>
            <p>{text.onlyHost(only_host)}</p>
          </Cause>
        )}
        {admitsOthers && <NetworkCauses hosting={hosting} />}
        <Cause title={t.hosting.link.title}>
          <LinkControls hosting={hosting} code={room.code} />
        </Cause>
      </div>
    </div>
  );
}

function NetworkCauses({ hosting }: Pick<Props, "hosting">) {
  const { system, port, only_host } = hosting.status;
  const text = t.hosting.help;
  return (
    <>
      <Cause title={text.network} open>
        <p>{text.networkNote}</p>
        {!only_host && <Addresses hosting={hosting} />}
      </Cause>
      <Cause title={text.firewall}>
        <p>{text.firewallNote}</p>
        <Steps steps={text.firewallSteps[system]} />
        {system === "linux" && (
          <>
            <code class="command">sudo ufw allow {port}/tcp</code>
            <code class="command">sudo firewall-cmd --add-port={port}/tcp</code>
          </>
        )}
      </Cause>
      {!only_host && (
        <Cause title={text.hotspot}>
          <p>{text.hotspotNote}</p>
          <Steps steps={text.hotspotSteps} />
        </Cause>
      )}
    </>
  );
}

function Arrivals({ hosting, invitation }: Props) {
  const text = t.hosting.help;
  if (invitation.reach === "link") return <p class="good-news">{t.hosting.byLink}</p>;
  if (invitation.reach === "computer") return <p class="warning">{text.noNetwork}</p>;
  if (hasArrivals(hosting.status)) return <p class="good-news">{text.arrived}</p>;
  return <p class="warning">{text.tryIt}</p>;
}

function Cause({ title, open, children }: { title: string; open?: boolean; children: ComponentChildren }) {
  return (
    <details class="cause" open={open}>
      <summary>{title}</summary>
      <div class="stack">{children}</div>
    </details>
  );
}

function Steps({ steps }: { steps: string[] }) {
  return <ol class="summary">{steps.map((step) => <li key={step}>{step}</li>)}</ol>;
}

function Addresses({ hosting }: Pick<Props, "hosting">) {
  const { addresses, address, reached } = hosting.status;
  const text = t.hosting.help;
  if (!address) return <Problem text={text.noAddress} />;
  if (addresses.length === 1) return <p class="note">{text.oneAddress}</p>;
  const label = ({ ip, adapter, kind }: Address) => (
    <span>
      {ip}
      <small>{text.kinds[kind]} · {adapter}{reached.includes(ip) && ` · ${text.works}`}</small>
    </span>
  );
  return (
    <Choice
      label={text.addresses}
      value={address}
      options={addresses.map((each) => [each.ip, label(each)])}
      onChange={hosting.chooseAddress}
    />
  );
}
