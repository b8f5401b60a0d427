// Gets this device into a room, keeps it connected, and picks the layout for it.
import { useEffect, useMemo, useState } from "preact/hooks";
import { Waiting } from "../art/props.tsx";
import { Frame } from "../frame/frame.tsx";
import { Music } from "../game/stage/music.tsx";
import { useHosting } from "../hosting/controls.tsx";
import { HostingNotices } from "../hosting/notices.tsx";
import { connectWithSketch } from "../ink/connect.ts";
import { Lobby, TableLobby } from "../lobby/lobby.tsx";
import { refusalIn, request } from "../net/api.ts";
import { recall, remember } from "../net/memory.ts";
import type { Refusal, RoomInfo } from "../net/protocol.ts";
import { dropTicket, roomPath, ticketFor } from "../net/tickets.ts";
import { RoomClient } from "../room/client.ts";
import { RoomProvider } from "../room/provider.tsx";
import { useSuspense } from "../room/use_suspense.ts";
import { explain, t } from "../text/index.ts";
import { useAwake } from "../ui/device/awake.ts";
import { Button } from "../ui/buttons.tsx";
import { useLoaded, useRefresh } from "../ui/hooks.ts";
import { lazy } from "../ui/lazy.tsx";
import { LegalLinks } from "../ui/legal_links.tsx";
import { useMedia, useTvScale, WIDE } from "../ui/device/media.ts";
import { go } from "../ui/navigation.ts";
import { Logo } from "../ui/letters/tiles.tsx";
import { useShell } from "./shell.ts";
import { useCurrentFiles } from "./use_current_files.ts";

const PlayerLayout = lazy(() => import("../game/layouts/player_layout.tsx"), "PlayerLayout");
const TableLayout = lazy(() => import("../game/layouts/table_layout.tsx"), "TableLayout");
const Cues = lazy(() => import("../game/stage/cues.tsx"), "Cues", { silent: true });
const PlayerAtOnce = lazy(() => import("../game/at_once/layouts.tsx"), "PlayerAtOnce");
const TableAtOnce = lazy(() => import("../game/at_once/layouts.tsx"), "TableAtOnce");
const CuesAtOnce = lazy(() => import("../game/at_once/cues.tsx"), "CuesAtOnce", { silent: true });

const TABLE_LAYOUTS = { lobby: TableLobby, inTurns: TableLayout, atOnce: TableAtOnce };
const PLAYER_LAYOUTS = { lobby: Lobby, inTurns: PlayerLayout, atOnce: PlayerAtOnce };

export function RoomPage({ code, screen }: { code: string; screen: boolean }) {
  const refresh = useRefresh();
  const [tries, setTries] = useState(0);
  const entry = useLoaded(
    () => ticketFor(code, screen).catch((error) => refusalIn(error) ?? Promise.reject(error)),
    [tries],
  );
  const ticket = entry && "token" in entry ? entry : undefined;
  const connected = useMemo(() => ticket && connectWithSketch(ticket, refresh), [ticket]);
  const connection = connected?.connection;
  const view = useSuspense(connection?.view);
  const info = useLoaded(() => ticket && request<RoomInfo>(`/${code}`, { token: ticket.token }), [ticket]);
  const refusal = connection?.fatal ?? (entry && "reason" in entry ? entry : null);
  const path = roomPath(code, screen);
  const retry = () => setTries(tries + 1);

  useEffect(() => {
    if (!connected) return;
    remember("last", path);
    if (screen) remember("lastTable", path);
    return connected.close;
  }, [connected]);

  useEffect(() => {
    if (refusal?.reason === "no_room" && recall("last") === path) remember("last", null);
    if (refusal?.reason !== "bad_token") return;
    // The room has forgotten this device, which can come in again as a guest.
    dropTicket(code, screen);
    retry();
  }, [refusal]);

  // The host's browser can unlock the very room that keeps it out.
  const isUnlocked = useHosting()?.status.cut_off.some((room) => room.code === code && !room.locked);
  useEffect(() => {
    if (isUnlocked && refusal?.reason === "locked") retry();
  }, [isUnlocked]);

  const shellStands = useShell(!refusal && !view);
  if (shellStands) return null;
  if (refusal && refusal.reason !== "bad_token") {
    return <RefusalPage code={code} refusal={refusal} retry={retry} />;
  }
  if (!connected || !connection || !view) {
    return (
      <main class="page waiting">
        <Waiting />
        <h1>{t.connecting}</h1>
      </main>
    );
  }
  return <Room client={new RoomClient(connection, connected.sketch, connected.easels, view, info, screen)} />;
}

function Room({ client }: { client: RoomClient }) {
  const wide = useMedia(WIDE);
  const { you, game, screen } = client;
  // In the lobby a guest's laptop needs the form for its name, so only a table screen is the table there.
  const asTable = wide && !you.seats.length && (screen || !!game);
  useCurrentFiles(client);
  useTvScale(asTable);
  useAwake(game ? game.phase !== "finished" : asTable, asTable);
  const layouts = asTable ? TABLE_LAYOUTS : PLAYER_LAYOUTS;
  const GameLayout = game?.at_once ? layouts.atOnce : layouts.inTurns;
  const Layout = game ? GameLayout : layouts.lobby;
  return (
    <RoomProvider client={client}>
      <Frame asTable={asTable}>
        <Layout />
      </Frame>
      {game && (game.at_once ? <CuesAtOnce /> : <Cues />)}
      <Music />
    </RoomProvider>
  );
}

function RefusalPage({ code, refusal, retry }: { code: string; refusal: Refusal; retry(): void }) {
  const displaced = refusal.reason === "too_many_connections";
  return (
    <main class="page waiting">
      <Logo />
      <h1>{explain(refusal)}</h1>
      <HostingNotices code={code} />
      {displaced && <Button kind="main" onClick={retry}>{t.delivery.playHere}</Button>}
      <Button kind={displaced ? undefined : "main"} onClick={() => go(".")}>{t.toStart}</Button>
      {!displaced && <Button onClick={retry}>{t.retry}</Button>}
      <LegalLinks />
    </main>
  );
}
