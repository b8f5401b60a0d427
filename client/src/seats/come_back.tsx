// A browser keeps its seats for one address only. So after the address has changed, every guest arrives as
// a stranger, and is offered the empty seats at once.
import { useState } from "preact/hooks";
import { useClient } from "../room/client.ts";
import { t } from "../text/index.ts";
import { Button, IconButton } from "../ui/buttons.tsx";

export function ComeBack() {
  const client = useClient();
  const { room, you, game, info, screen } = client;
  const [dismissed, setDismissed] = useState(false);
  const claimed = client.ownRequests.map(({ seat }) => seat);
  const isStranger = !screen && !you.host && !you.seats.length && !claimed.includes(null);
  // In a lobby at home, an unknown device is most likely a new guest, and an offline seat is a phone that has
  // gone to sleep.
  const mayBeReturning = game !== null || info?.reach === "link";
  const empty = room.seats.filter(({ id, connected }) => !connected && !claimed.includes(id));
  if (dismissed || !isStranger || !mayBeReturning || !empty.length) return null;
  return (
    <div class="banner come-back">
      <p>{claimed.length ? t.hosting.comeBackToo : t.hosting.comeBack}</p>
      <IconButton icon="close" label={t.close} onClick={() => setDismissed(true)} />
      <div class="options">
        {empty.map(({ id, name, team }) => (
          <Button
            key={id}
            team={team}
            onClick={() => client.act({ type: "claim", seat: id })}
          >
            {name}
          </Button>
        ))}
      </div>
    </div>
  );
}
