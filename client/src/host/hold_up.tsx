// Says which absent player the room is waiting for, and offers ways to continue without them.
import { useEffect, useState } from "preact/hooks";
import type { ActionType, Awaited, Choices } from "../net/protocol.ts";
import { type Action, findOffer, type RoomClient, useClient } from "../room/client.ts";
import { t } from "../text/index.ts";
import { Button, SureButton } from "../ui/buttons.tsx";
import { useTimeout } from "../ui/timers.ts";
import { skipLabel } from "./skip_label.ts";
import { TakeHostButton } from "./take_host.tsx";

/**
 * Nobody is called missing before this time, because a page that reloads or a phone that wakes is back
 * sooner.
 */
const PATIENCE_MS = 3000;

/** Those whom the room waits for and who have been offline for a few seconds. */
export function useMissing(): Awaited[] {
  const client = useClient();
  const missing = client.room.awaited.filter((each) => !each.connected && holdsUp(each, client));
  const anyMissing = missing.length > 0;
  const [lasted, setLasted] = useState(false);
  useEffect(() => setLasted(false), [anyMissing]);
  useTimeout(() => setLasted(true), anyMissing ? PATIENCE_MS : null, []);
  return missing.filter(({ role }) => lasted || role === "newcomer");
}

/** When all play at once, an absent player holds up no other team, whose phones are busy with their own round. */
function holdsUp({ role, team }: Awaited, { game, you }: RoomClient): boolean {
  if (!game?.at_once || game.phase === "choosing" || role === "host" || role === "newcomer") return true;
  return !you.seats.length || you.seats.some((seat) => seat.team === team);
}

export function HoldUp({ missing }: { missing: Awaited[] }) {
  const client = useClient();
  const { you } = client;
  if (!missing.length) return null;
  const way = <T extends ActionType>(type: T) => findOffer(you.ways_on, type);
  const choices = <T extends ActionType>(type: T): Choices[T][] => way(type)?.choices ?? [];
  const act = (action: Action) => () => client.act(action, client.seatMay(action.type)?.seat);
  const standsIn = (seat: number) =>
    !client.game?.at_once ||
    missing.some(({ team }) => team !== null && client.members(team).some(({ id }) => id === seat));
  const substitute = choices("name_performer").find(standsIn);
  return (
    <div class="hold-up stack" role="status">
      <p>
        <b>{missing.map((awaited) => whoIsMissing(client, awaited)).join(" ")}</b>{" "}
        {!you.host && substitute === undefined && whoCanHelp(client)}
      </p>
      {you.ways_on.length > 0 && (
        <div class="options">
          {substitute !== undefined && (
            <Button kind="yes" onClick={act({ type: "name_performer", seat: substitute })}>
              {t.holdUp.instead(client.nameOf(substitute))}
            </Button>
          )}
          {choices("guessed").map((team) => (
            <Button key={team} kind="yes" team={team} onClick={act({ type: "guessed", team })}>
              {t.game.gotIt(team)}
            </Button>
          ))}
          {way("missed") && <Button onClick={act({ type: "missed" })}>{t.game.verdicts.missed}</Button>}
          {choices("deal_word").map((team) => (
            <SureButton key={team} team={team} onClick={act({ type: "deal_word", team })}>
              {t.host.deal(team)}
            </SureButton>
          ))}
          {way("skip") && <SureButton onClick={act({ type: "skip" })}>{skipLabel(client)}</SureButton>}
          {way("end_game") && (
            <SureButton onClick={act({ type: "end_game" })}>{t.host.actions.end_game}</SureButton>
          )}
          {way("take_host") && <TakeHostButton />}
        </div>
      )}
    </div>
  );
}

function whoIsMissing(client: RoomClient, { role, team, seats }: Awaited): string {
  if (role === "host" || team === null) return t.holdUp.offline(client.hostName ?? t.holdUp.theHost);
  if (role === "newcomer") return t.holdUp.newcomer(team);
  return role === "team" ? t.holdUp.team(team) : t.holdUp.offline(client.nameOf(seats[0]));
}

function whoCanHelp(client: RoomClient): string {
  const { host, seats } = client.room;
  if (host.connected) return t.holdUp.hostCanHelp(client.hostName ?? t.holdUp.theHost);
  return seats.some(({ connected }) => connected) ? t.holdUp.standInSoon : t.holdUp.deserted;
}
