// What surrounds every screen of a room: the bar on top, and news that concerns everyone.
import type { ComponentChildren } from "preact";
import { Mascot } from "../art/mascots.tsx";
import { jobOf } from "../game/actions/job.ts";
import { TimeLeft } from "../game/stage/time_limit.tsx";
import { useClient } from "../room/client.ts";
import { JoinBadge } from "../seats/invite.tsx";
import { t } from "../text/index.ts";
import { classes } from "../ui/classes.ts";
import { DialogButton } from "../ui/dialog.tsx";
import { lazy } from "../ui/lazy.tsx";
import { LegalLinks } from "../ui/legal_links.tsx";
import { Logo } from "../ui/letters/tiles.tsx";
import { Delivery } from "./delivery.tsx";
import { News } from "./news.tsx";
import { SoundPrompt } from "./sound.tsx";

const Notes = lazy(() => import("../game/team/notes.tsx"), "Notes", { silent: true });
const HideButton = lazy(() => import("../host/hiding.tsx"), "HideButton", { silent: true });
const HostControls = lazy(() => import("../host/host_controls.tsx"), "HostControls");
const Menu = lazy(() => import("./menu.tsx"), "Menu");

export function Frame({ asTable, children }: { asTable: boolean; children: ComponentChildren }) {
  const client = useClient();
  const { you, game } = client;
  const [seat] = you.seats;
  const oneTeam = seat && you.seats.every(({ team }) => team === seat.team);
  const mayHide = client.deviceMay("hide_text") || client.deviceMay("hide_drawing");
  return (
    <div
      class={classes("frame", asTable && "as-table", client.withComputer && "with-computer")}
      data-job={game && jobOf(client, game)}
      data-mode={game?.mode}
      data-phase={game?.phase ?? "lobby"}
    >
      <header class="bar">
        {oneTeam
          ? (
            <span class={`whoami team-${seat.team}`}>
              <Mascot team={seat.team} />
              <b>{client.shared ? t.teams[seat.team] : client.nameOf(seat.id)}</b>
            </span>
          )
          : (
            <span class="whoami">
              <Logo />
            </span>
          )}
        {asTable && client.screen && <SoundPrompt />}
        {asTable && game && <TimeLeft />}
        {asTable && game && <JoinBadge />}
        {!asTable && game && <Notes />}
        {mayHide && <HideButton />}
        {you.host && game && (
          <DialogButton icon="crown" iconOnly title={t.host.title}>
            {(close) => <HostControls done={close} />}
          </DialogButton>
        )}
        <DialogButton icon="menu" iconOnly title={t.menu.title}>
          {(close) => <Menu close={close} />}
        </DialogButton>
      </header>
      <Delivery />
      <News />
      {children}
      {!game && <LegalLinks />}
    </div>
  );
}
