// Tells whoever invites guests from where the invitation's address can be reached.
import { useClient } from "../room/client.ts";
import { t } from "../text/index.ts";
import { lazy } from "../ui/lazy.tsx";
import { useHosting } from "./controls.tsx";
import type { Invitation } from "./invitation.tsx";

const LinkButton = lazy(() => import("./link.tsx"), "LinkButton", { rare: true, silent: true });
const NoWayIn = lazy(() => import("./no_way_in.tsx"), "NoWayIn", { rare: true, silent: true });

interface Props {
  invitation: Invitation | undefined;
}

/** Stands above the invitation to a call, whose guests are somewhere else. */
export function CallReach({ invitation }: Props) {
  const { room } = useClient();
  const hosting = useHosting();
  if (room.settings.setup !== "call" || !invitation) return null;
  const { reach } = invitation;
  const isLocal = reach === "network" || reach === "computer";
  if (!isLocal && !hosting) return null;
  return (
    <div class="stack call-reach">
      {isLocal && <p class="warning only-local">{t.hosting.onlyLocal[reach]}</p>}
      {reach === "link" && <p class="good-news">{t.hosting.byLink}</p>}
      {hosting
        ? <LinkButton hosting={hosting} code={room.code} main={isLocal} />
        : <p>{t.hosting.askForLink}</p>}
    </div>
  );
}

/** Stands under the invitation of those who sit together. */
export function LocalReach({ invitation }: Props) {
  const { room } = useClient();
  const hosting = useHosting();
  if (room.settings.setup === "call" || !invitation || invitation.reach === "public") return null;
  if (hosting) return <NoWayIn hosting={hosting} invitation={invitation} />;
  if (invitation.reach === "link") return null;
  return <p class="note">{invitation.reach === "network" ? t.invite.wifi : t.hosting.help.noNetwork}</p>;
}
