// Who sits where. Tapping a name opens what this device may do with that seat.
import { Fragment, type VNode } from "preact";
import { useState } from "preact/hooks";
import { Icon } from "../art/icons.tsx";
import { Mascot } from "../art/mascots.tsx";
import type { SeatView } from "../net/protocol.ts";
import { type Action, useTable } from "../table.ts";
import { t } from "../text/index.ts";
import { Button, SureButton } from "../ui/buttons.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { Choice, Form, Switch, TextField } from "../ui/fields.tsx";

export function Teams() {
  const table = useTable(), { room, you, game } = table;
  const [opened, setOpened] = useState<number>();
  const managed = table.deviceMay("remove")?.choices ?? [], seat = room.seats.find(({ id }) => id === opened);
  const mover = !game && you.seats.length === 1 ? you.seats[0] : undefined;
  return (
    <div class={`teams of-${room.settings.teams} ${room.seats.length > 16 ? "crowded" : ""}`}>
      {room.wins.map((wins, team) => (
        <section key={team} class={`team-card team-${team}`} tabIndex={table.screen ? 0 : undefined}>
          <header>
            <Mascot team={team} />
            <h2>{t.teams[team]}</h2>
            {wins > 0 && <span class="score">{t.end.wins(wins)}</span>}
          </header>
          <ul class="names">
            {table.members(team).map((member) => (
              <li key={member.id}>
                {managed.includes(member.id)
                  ? (
                    <button
                      type="button"
                      onClick={() => setOpened(member.id)}
                    >
                      <Name seat={member} />
                    </button>
                  )
                  : <Name seat={member} />}
              </li>
            ))}
          </ul>
          {!table.members(team).length && <p class="note">{t.lobby.empty}</p>}
          {mover && mover.team !== team && (
            <Button
              kind="quiet"
              onClick={() => table.act({ type: "change_team", seat: mover.id, team })}
            >
              {t.lobby.switchTo(team)}
            </Button>
          )}
        </section>
      ))}
      {seat && <SeatDialog seat={seat} close={() => setOpened(undefined)} />}
    </div>
  );
}

function Name({ seat }: { seat: SeatView }) {
  return (
    <span class={seat.connected ? "name" : "name away"}>
      {seat.name}
      {seat.host && useTable().room.seats.filter(({ host }) => host).length === 1 && <Icon name="crown" />}
      {!seat.connected && <small>{t.seats.away}</small>}
    </span>
  );
}

function SeatDialog({ seat, close }: { seat: SeatView; close(): void }) {
  const table = useTable(), [name, setName] = useState(seat.name);
  const own = table.you.seats.find(({ id }) => id === seat.id);
  const may = (type: Action["type"]) => table.deviceMay(type)?.choices.includes(seat.id);
  const act = async (action: Action) => await table.act(action) && close();
  return (
    <Dialog title={seat.name} onClose={close}>
      {may("change_team") && (
        <Choice
          label={t.lobby.team}
          value={seat.team}
          options={teamOptions(table.room.settings.teams)}
          onChange={(team) => act({ type: "change_team", seat: seat.id, team })}
        />
      )}
      {may("rename") && (
        <Form class="entry" onSubmit={() => act({ type: "rename", seat: seat.id, name })}>
          <TextField required label={t.seats.name} value={name} maxLength={20} onChange={setName} />
          <Button>{t.seats.rename}</Button>
        </Form>
      )}
      {own && <PerformsSwitch seat={own.id} on={own.performs} />}
      {may("hand_on") && (
        <Button icon="crown" onClick={() => act({ type: "hand_on", seat: seat.id })}>{t.host.handOn}</Button>
      )}
      <SureButton icon="bin" onClick={() => act({ type: "remove", seat: seat.id })}>
        {t.seats.remove}
      </SureButton>
    </Dialog>
  );
}

export function PerformsSwitch({ seat, on }: { seat: number; on: boolean }) {
  const table = useTable();
  return (
    <Switch
      {...t.seats.performs}
      on={on}
      onChange={(performs) => table.act({ type: "set_performing", seat, performs })}
    />
  );
}

export function teamOptions(count: number): [number, VNode][] {
  return t.teams.slice(0, count).map((name, team) => [
    team,
    <Fragment key={team}>
      <Mascot team={team} />
      {name}
    </Fragment>,
  ]);
}
