import { useHosting } from "../hosting/controls.tsx";
import { Qr, shortAddress, useInvitation } from "../hosting/invitation.tsx";
import { CallReach, LocalReach } from "../hosting/reach.tsx";
import { useClient } from "../room/client.ts";
import { t } from "../text/index.ts";
import { classes } from "../ui/classes.ts";
import { CopyField } from "../ui/copy_field.tsx";
import { Tiles } from "../ui/letters/tiles.tsx";

export function Invite({ withoutLink }: { withoutLink?: boolean }) {
  const { room } = useClient();
  const invitation = useInvitation();
  const hosting = useHosting();
  return (
    <div class={classes(`invite reach-${invitation?.reach}`, hosting && "with-help")}>
      <CallReach invitation={invitation} />
      <Qr invitation={invitation} />
      <div class="stack">
        <p>
          {t.invite.scan} <b>{shortAddress(invitation)}</b>
        </p>
        <Tiles letters={room.code} length={0} label={`${t.roomCode} ${[...room.code].join(" ")}`} />
      </div>
      {!withoutLink && <CopyField label={t.invite.link} text={invitation?.join_url} />}
      <LocalReach invitation={invitation} />
    </div>
  );
}

/** On the table during a game, for latecomers. */
export function JoinBadge() {
  const { room } = useClient();
  const invitation = useInvitation();
  return (
    <span class="join-badge">
      {/* Nobody types the link's random words, and they would crowd the bar. */}
      {invitation?.reach !== "link" && <span>{shortAddress(invitation)}</span>}
      <Tiles letters={room.code} length={0} label={`${t.roomCode} ${room.code}`} />
      <Qr invitation={invitation} />
    </span>
  );
}
