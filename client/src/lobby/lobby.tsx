import { useState } from "preact/hooks";
import { Invite } from "../room/invite.tsx";
import { ClaimSeat, Waiting } from "../room/join_late.tsx";
import { useTable } from "../table.ts";
import { explain, t } from "../text/index.ts";
import { Button } from "../ui/buttons.tsx";
import { Opener } from "../ui/dialog.tsx";
import { Problem } from "../ui/fields.tsx";
import { GameSetup, SetupSummary } from "./game_setup.tsx";
import { SitForm } from "./sit_form.tsx";
import { PerformsSwitch, Teams } from "./teams.tsx";

/** The lobby on a player's device. */
export function Lobby() {
  const table = useTable(), { you, room: { settings: { setup }, has_screen } } = table;
  const teaching = you.host && setup === "classroom", passedRound = setup === "one_phone" && !table.screen;
  const naming = passedRound || (!you.seats.length && !teaching && !table.screen);
  const inviting = table.screen || (you.host && !passedRound && !has_screen) || (setup === "call" && !naming);
  return (
    <main class="lobby">
      <div class="stack">
        <h1>
          {passedRound
            ? t.lobby.whoPlays
            : naming
            ? t.lobby.welcome
            : you.seats.length
            ? t.lobby.seated
            : t.lobby.title}
        </h1>
        {naming && (
          <div class="panel">
            <SitForm chooseTeam={passedRound} />
          </div>
        )}
        <Waiting />
        {inviting && (
          <div class="panel">
            <Invite />
          </div>
        )}
        <Teams />
        {setup === "classroom" && you.seats.length === 1 && (
          <PerformsSwitch seat={you.seats[0].id} on={you.seats[0].performs} />
        )}
        {!naming && !table.screen && (
          <Opener
            title={t.lobby.addPerson}
            button={(open) => <Button kind="quiet" icon="plus" onClick={open}>{t.lobby.addPerson}</Button>}
          >
            {(close) => (
              <>
                <p>{t.lobby.addNote}</p>
                <SitForm chooseTeam />
                <p class="note" role="status">{you.seats.map(({ id }) => table.name(id)).join(", ")}</p>
                <Button onClick={close}>{t.done}</Button>
              </>
            )}
          </Opener>
        )}
        {passedRound && (
          <Opener
            title={t.invite.another}
            button={(open) => <Button kind="quiet" icon="phone" onClick={open}>{t.invite.another}</Button>}
          >
            {() => <Invite />}
          </Opener>
        )}
        {!you.seats.length && !you.host && <ClaimSeat />}
      </div>
      <div class="stack">{you.host ? <GameSetup /> : <SetupSummary />}</div>
      {(you.host || you.seats.length > 0) && <StartBar />}
    </main>
  );
}

/** The lobby on the table screen. */
export function TableLobby() {
  const { you } = useTable();
  return (
    <main class="table-lobby">
      <section class="panel">
        <h1>{t.lobby.joinIn}</h1>
        <Invite asTable />
      </section>
      <Teams />
      <div class="table-setup">{you.host ? <GameSetup /> : <SetupSummary />}</div>
      <StartBar />
    </main>
  );
}

function StartBar() {
  const table = useTable(), { room, you } = table;
  const sizes = room.wins.map((_, team) => table.members(team).length);
  // A refusal is about the teams as they were, and goes when they change.
  const [refused, setRefused] = useState(["", ""]), problem = refused[0] === sizes.join() && refused[1];
  const start = async () => {
    const refusal = await table.attempt({ type: "start" });
    setRefused([sizes.join(), refusal ? explain(refusal) : ""]);
  };
  const uneven = room.seats.length >= 2 * sizes.length && Math.max(...sizes) > Math.min(...sizes);
  return (
    <div class={you.host ? "start-bar sticky" : "start-bar"}>
      {problem
        ? <Problem text={problem} />
        : uneven && <p class="warning" role="status">{t.lobby.uneven(sizes)}</p>}
      {you.host
        ? <Button kind="main" icon="play" onClick={start}>{t.lobby.start}</Button>
        : <p class="hint">{t.lobby.waitForHost(room.seats.find(({ host }) => host)?.name)}</p>}
      {table.deviceMay("take_host") && (
        <Button
          kind="quiet"
          icon="crown"
          onClick={() => table.act({ type: "take_host" })}
        >
          {t.host.take}
        </Button>
      )}
    </div>
  );
}
