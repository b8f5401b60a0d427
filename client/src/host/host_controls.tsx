// All that the host can do about a running game.
import type { ActionType } from "../net/protocol.ts";
import { type Action, useClient } from "../room/client.ts";
import { performersOf } from "../room/performers.ts";
import { Players } from "../seats/players.tsx";
import { t } from "../text/index.ts";
import { Button, SureButton } from "../ui/buttons.tsx";
import { Choice } from "../ui/fields.tsx";
import { RoomSwitches } from "./room_switches.tsx";
import { skipLabel } from "./skip_label.ts";

const UNCONFIRMED = ["resume", "pause", "take_back", "proceed"] as const;
const CONFIRMED = ["partner_foul", "skip", "end_game", "to_lobby"] as const;

export function HostControls({ done }: { done(): void }) {
  const client = useClient();
  const fouls = client.deviceMay("foul")?.choices;
  const act = async (action: Action) => await client.act(action) && done();
  const offered = <T extends ActionType>(types: readonly T[]) =>
    types.filter((type) => client.deviceMay(type));
  return (
    <>
      {offered(UNCONFIRMED).map((type) => (
        <Button key={type} onClick={() => act({ type })}>{t.host.actions[type]}</Button>
      ))}
      {fouls?.length === 0 && <Button onClick={() => act({ type: "foul" })}>{t.host.actions.foul}</Button>}
      {fouls?.map((team) =>
        team !== null && (
          <Button key={team} team={team} onClick={() => act({ type: "foul", team })}>
            {t.atOnce.host.foul(team)}
          </Button>
        )
      )}
      {client.deviceMay("guessed")?.choices.map((team) => (
        <Button
          key={team}
          kind="yes"
          team={team}
          onClick={() => act({ type: "guessed", team })}
        >
          {t.game.gotIt(team)}
        </Button>
      ))}
      {client.deviceMay("deal_word")?.choices.map((team) => (
        <SureButton
          key={team}
          team={team}
          onClick={() => act({ type: "deal_word", team })}
        >
          {t.host.deal(team)}
        </SureButton>
      ))}
      {client.deviceMay("award")?.choices.map((team) => (
        <SureButton
          key={team}
          team={team}
          onClick={() => act({ type: "award", team })}
        >
          {t.host.award(team)}
        </SureButton>
      ))}
      <NamePerformers name={(seat) => act({ type: "name_performer", seat })} />
      <Players label={t.host.players} />
      <RoomSwitches />
      {offered(CONFIRMED).map((type) => (
        <SureButton key={type} onClick={() => act({ type })}>
          {type === "skip" ? skipLabel(client) : t.host.actions[type]}
        </SureButton>
      ))}
    </>
  );
}

/** One choice for each team that is about to perform. */
function NamePerformers({ name }: { name(seat: number): unknown }) {
  const client = useClient();
  const { game } = client;
  const offered = client.deviceMay("name_performer")?.choices;
  if (!game || !offered) return null;
  return (
    <>
      {performersOf(game).map(({ team, performer }) => {
        const isMember = (seat: number) => client.members(team).some(({ id }) => id === seat);
        const seats = game.at_once ? offered.filter(isMember) : offered;
        return seats.length > 0 && (
          <Choice
            key={team}
            label={game.at_once ? t.atOnce.host.whoPerforms(team) : t.play.whoPerforms}
            value={performer}
            options={seats.map((seat) => [seat, client.nameOf(seat)])}
            onChange={(seat) => seat !== null && name(seat)}
          />
        );
      })}
    </>
  );
}
