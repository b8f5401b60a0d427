// All that the host can do about a running game.
import { Teams } from "../lobby/teams.tsx";
import { type Action, useTable } from "../table.ts";
import { t } from "../text/index.ts";
import { Button, SureButton } from "../ui/buttons.tsx";
import { Opener } from "../ui/dialog.tsx";
import { Choice, Switch } from "../ui/fields.tsx";

const PLAIN = ["resume", "pause", "take_back", "proceed", "foul"] as const;
const GRAVE = ["partner_foul", "skip", "end_game", "to_lobby"] as const;

export function HostControls({ done }: { done(): void }) {
  const table = useTable(), performers = table.deviceMay("name_performer");
  const act = async (action: Action) => await table.act(action) && done();
  const offered = <T extends Action["type"]>(types: readonly T[]) =>
    types.filter((type) => table.deviceMay(type));
  return (
    <>
      {offered(PLAIN).map((type) => (
        <Button key={type} onClick={() => act({ type })}>{t.host.actions[type]}</Button>
      ))}
      {table.deviceMay("deal_word")?.choices.map((team) => (
        <SureButton
          key={team}
          team={team}
          onClick={() => act({ type: "deal_word", team })}
        >
          {t.host.deal(team)}
        </SureButton>
      ))}
      {table.deviceMay("award")?.choices.map((team) => (
        <SureButton
          key={team}
          team={team}
          onClick={() => act({ type: "award", team })}
        >
          {t.host.award(team)}
        </SureButton>
      ))}
      {performers && (
        <Choice
          label={t.play.whoPerforms}
          value={table.game?.turn.performer}
          options={performers.choices.map((seat) => [seat, table.name(seat)])}
          onChange={(seat) => act({ type: "name_performer", seat: seat! })}
        />
      )}
      <Opener
        title={t.seats.title}
        button={(open) => <Button icon="people" onClick={open}>{t.host.players}</Button>}
      >
        {() => <Teams />}
      </Opener>
      <RoomSwitches />
      {offered(GRAVE).map((type) => (
        <SureButton key={type} onClick={() => act({ type })}>{t.host.actions[type]}</SureButton>
      ))}
    </>
  );
}

/** The settings that can also be changed during a game. */
export function RoomSwitches() {
  const table = useTable(), { locked, settings } = table.room;
  return (
    <>
      <Switch
        {...t.settings.chat}
        on={settings.chat}
        onChange={(allowed) => table.act({ type: "allow_chat", allowed })}
      />
      <Switch {...t.settings.locked} on={locked} onChange={(locked) => table.act({ type: "lock", locked })} />
    </>
  );
}
