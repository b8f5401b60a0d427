// A guest whose browser has forgotten the room types their own name again, and finds it taken.
import type { Refusal, SeatView } from "../net/protocol.ts";
import { type RoomClient, useClient } from "../room/client.ts";
import { t } from "../text/index.ts";
import { Button } from "../ui/buttons.tsx";

/** The seat that has the refused name, if its own device is offline. */
export function offlineNamesake(client: RoomClient, refusal: Refusal | null): SeatView | undefined {
  if (refusal?.reason !== "name_taken") return;
  return client.room.seats.find(({ name, connected }) => name === refusal.detail && !connected);
}

export function IsThatYou({ seat, done }: { seat: SeatView; done(): void }) {
  const client = useClient();
  const claim = async () => await client.act({ type: "claim", seat: seat.id }) && done();
  return (
    <div class="stack" role="alert">
      <p>{t.returning.ask(seat.name)}</p>
      <Button kind="yes" team={seat.team} onClick={claim}>{t.returning.confirm(seat.name)}</Button>
    </div>
  );
}
