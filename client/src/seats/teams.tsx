// Who sits where. Tapping a name opens what this device may do with that seat.
import { useState } from "preact/hooks";
import { Icon } from "../art/icons.tsx";
import { Mascot } from "../art/mascots.tsx";
import { Levels } from "../computer/levels.tsx";
import { MAX_NAME_LENGTH, type SeatView } from "../net/protocol.ts";
import { type Action, useClient } from "../room/client.ts";
import { t } from "../text/index.ts";
import { Button, SureButton } from "../ui/buttons.tsx";
import { classes } from "../ui/classes.ts";
import { Dialog } from "../ui/dialog.tsx";
import { Choice, Form, Switch, TextField } from "../ui/fields.tsx";
import { Balloon, ChildSwitch } from "./children.tsx";
import { teamOptions } from "./team_options.tsx";

export function Teams() {
  const client = useClient();
  const { room, you } = client;
  const [opened, setOpened] = useState<number>();
  const managed = client.deviceMay("remove")?.choices ?? [];
  const seat = room.seats.find(({ id }) => id === opened);
  // With more teams, or for the host, a button on each card would crowd the lobby. They tap a name instead.
  const offersSwitch = client.deviceMay("change_team") && room.settings.teams === 2 && !you.host;
  const mover = offersSwitch && you.seats.length === 1 ? you.seats[0] : undefined;
  return (
    <div class={`teams of-${room.settings.teams}`}>
      {room.wins.map((wins, team) => (
        <section key={team} class={`team-card team-${team}`} tabIndex={client.screen ? 0 : undefined}>
          <header>
            <Mascot team={team} />
            <h2>{client.team(team).name}</h2>
            {wins > 0 && <span class="score">{t.end.wins(wins)}</span>}
          </header>
          <ul class="names">
            {client.members(team).map((member) => (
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
          {client.team(team).isPlayers
            ? !client.members(team).length && <p class="note">{t.lobby.empty}</p>
            : <Levels />}
          {mover && mover.team !== team && (
            <Button
              kind="quiet"
              onClick={() => client.act({ type: "change_team", seat: mover.id, team })}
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
  const hostSeats = useClient().room.seats.filter(({ host }) => host);
  return (
    <span class={classes("name", !seat.connected && "away")}>
      {seat.name}
      <Balloon seat={seat} />
      {seat.host && hostSeats.length === 1 && <Icon name="crown" />}
      {!seat.connected && <small>{t.seats.away}</small>}
    </span>
  );
}

function SeatDialog({ seat, close }: { seat: SeatView; close(): void }) {
  const client = useClient();
  const [name, setName] = useState(seat.name);
  const own = client.you.seats.find(({ id }) => id === seat.id);
  const may = (type: "change_team" | "rename" | "set_child" | "hand_on") =>
    client.deviceMay(type)?.choices.includes(seat.id);
  const act = async (action: Action) => await client.act(action) && close();
  const removeAndLock = async () => {
    if (await client.act({ type: "lock", locked: true })) await act({ type: "remove", seat: seat.id });
  };
  return (
    <Dialog title={seat.name} onClose={close}>
      {may("change_team") && (
        <Choice
          label={t.lobby.team}
          value={seat.team}
          options={teamOptions(client.room.settings.teams)}
          onChange={(team) => act({ type: "change_team", seat: seat.id, team })}
        />
      )}
      {may("rename") && (
        <Form class="entry" onSubmit={() => act({ type: "rename", seat: seat.id, name })}>
          <TextField
            required
            label={t.seats.name}
            value={name}
            maxLength={MAX_NAME_LENGTH}
            onChange={setName}
          />
          <Button>{t.seats.rename}</Button>
        </Form>
      )}
      {may("set_child") && (
        <ChildSwitch
          myself={!!own && !client.shared}
          on={seat.child}
          onChange={(child) => client.act({ type: "set_child", seat: seat.id, child })}
        />
      )}
      {own && <PerformsSwitch seat={own.id} on={own.performs} />}
      {may("hand_on") && (
        <Button icon="crown" onClick={() => act({ type: "hand_on", seat: seat.id })}>{t.host.handOn}</Button>
      )}
      <SureButton icon="bin" onClick={() => act({ type: "remove", seat: seat.id })}>
        {t.seats.remove}
      </SureButton>
      {/* Otherwise a pupil could come straight back in a private tab. */}
      {client.teaching && !own && !client.room.locked && (
        <SureButton icon="key" onClick={removeAndLock}>{t.hiding.removeAndLock}</SureButton>
      )}
    </Dialog>
  );
}

export function PerformsSwitch({ seat, on }: { seat: number; on: boolean }) {
  const client = useClient();
  return (
    <Switch
      {...t.seats.performs}
      on={on}
      onChange={(performs) => client.act({ type: "set_performing", seat, performs })}
    />
  );
}
