// Coming into a room as a new player, or getting a seat back on another device.
import { SitForm } from "../lobby/sit_form.tsx";
import { useTable } from "../table.ts";
import { t } from "../text/index.ts";
import { Button } from "../ui/buttons.tsx";
import { Opener } from "../ui/dialog.tsx";

export function JoinLate({ label, main }: { label: string; main?: boolean }) {
  return (
    <Opener
      title={label}
      button={(open) => <Button kind={main ? "main" : undefined} icon="plus" onClick={open}>{label}</Button>}
    >
      {(close) => (
        <>
          <SitForm chooseTeam done={close} />
          <ClaimSeat />
        </>
      )}
    </Opener>
  );
}

export function ClaimSeat() {
  const table = useTable(), { room, you } = table, choices = table.deviceMay("claim")?.choices ?? [];
  const claimed = room.requests.filter(({ device }) => device === you.device).map(({ seat }) => seat);
  if (!choices.length) return null;
  return (
    <Opener
      title={t.seats.claim}
      button={(open) => <Button kind="quiet" icon="phone" onClick={open}>{t.seats.claim}</Button>}
    >
      {(close) => (
        <>
          <p>{t.seats.claimNote}</p>
          <div class="options">
            {room.seats.filter(({ id }) => choices.includes(id)).map(({ id, name, team }) => (
              <Button
                key={id}
                team={team}
                disabled={claimed.includes(id)}
                onClick={() => table.act({ type: "claim", seat: id })}
              >
                {name}
              </Button>
            ))}
          </div>
          {claimed.length > 0 && <Button kind="main" onClick={close}>{t.done}</Button>}
        </>
      )}
    </Opener>
  );
}

/** What this device has asked for and not yet got. */
export function Waiting() {
  const table = useTable(), { room, you } = table;
  const own = room.requests.filter(({ device }) => device === you.device), [first] = own;
  if (!first) return null;
  const deserted = first.seat !== null && !room.seats.some(({ connected }) => connected);
  return (
    <div class="panel stack" role="status">
      <p>{t.seats.waiting(own.map(({ name }) => name).join(", "), first.team)}</p>
      {deserted && (
        <p>
          {t.seats.recover} <code>codewort recover {room.code} {you.device}</code>
        </p>
      )}
      <Button
        kind="quiet"
        onClick={() => own.forEach(({ id }) => table.act({ type: "decline", request: id }))}
      >
        {t.cancel}
      </Button>
    </div>
  );
}
