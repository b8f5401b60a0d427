// Requests for a seat, as shown to those who answer them and to those who made them.
import { useState } from "preact/hooks";
import type { RequestView } from "../net/protocol.ts";
import { type RoomClient, useClient } from "../room/client.ts";
import { t } from "../text/index.ts";
import { Button } from "../ui/buttons.tsx";
import { RecoveryCommand } from "./recovery.tsx";

export function RequestBanner({ request }: { request: RequestView }) {
  const client = useClient();
  const { settings } = client.room;
  const unvetted = client.customs.hidesNewNames && !settings.given_names && request.seat === null;
  const [shown, setShown] = useState(false);
  const hidden = unvetted && !shown;
  const admissible = client.deviceMay("admit")?.choices.includes(request.id);
  const answer = (type: "admit" | "decline") => () => client.act({ type, request: request.id });
  return (
    <div class="banner">
      <p>
        {hidden ? t.seats.wantsIn(t.someone, request.team) : question(client, request)}
        {!request.connected && ` (${t.seats.away})`}
      </p>
      <div class="options">
        {admissible && hidden && <Button onClick={() => setShown(true)}>{t.seats.showName}</Button>}
        {admissible && !hidden && <Button kind="yes" onClick={answer("admit")}>{t.seats.admit}</Button>}
        <Button onClick={answer("decline")}>{t.seats.decline}</Button>
      </div>
    </div>
  );
}

function question({ room }: RoomClient, request: RequestView): string {
  if (request.seat === null) return t.seats.wantsIn(request.name, request.team);
  // One answer covers all the seats that a device claims in a team.
  const claims = room.requests.filter(({ device, team, seat }) =>
    device === request.device && team === request.team && seat !== null
  );
  return t.seats.wantsSeat(claims.map(({ name }) => name).join(", "));
}

/** Every request that this device may decline, including those from devices that have gone offline. */
export function OthersRequests() {
  const client = useClient();
  const { room, you } = client;
  const choices = client.deviceMay("decline")?.choices ?? [];
  const requests = room.requests.filter(({ id, device }) => device !== you.device && choices.includes(id));
  return <>{requests.map((request) => <RequestBanner key={request.id} request={request} />)}</>;
}

/** What this device has asked for and not yet got. */
export function OwnRequests() {
  const client = useClient();
  const { room, you } = client;
  const own = client.ownRequests;
  const [first] = own;
  if (!first) return null;
  const deserted = first.seat !== null && you.may_recover && !room.seats.some(({ connected }) => connected);
  return (
    <div class="panel stack" role="status">
      <p>
        {own.map(({ name }) => name).join(", ")}: {deserted ? t.seats.deserted : whoAgrees(client, first)}
      </p>
      {deserted && <RecoveryCommand />}
      <Button
        kind="quiet"
        onClick={() => own.forEach(({ id }) => client.act({ type: "decline", request: id }))}
      >
        {t.cancel}
      </Button>
    </div>
  );
}

function whoAgrees(client: RoomClient, { seat, team }: RequestView): string {
  const { game } = client;
  const isLatecomer = seat === null;
  if (isLatecomer && (!game || client.customs.hasTeacher)) return t.seats.hostAgrees;
  if (client.members(team).some(({ connected }) => connected)) return t.seats.teamAgrees(team);
  return isLatecomer ? t.seats.nobodyAgrees(team) : t.seats.hostAgrees;
}
