import { useClient } from "../room/client.ts";
import { Example } from "../rules/example.tsx";
import { Invite } from "../seats/invite.tsx";
import { ClaimSeat } from "../seats/join_late.tsx";
import { OwnRequests } from "../seats/requests.tsx";
import { SitForm } from "../seats/sit_form.tsx";
import { PerformsSwitch, Teams } from "../seats/teams.tsx";
import { t } from "../text/index.ts";
import { classes } from "../ui/classes.ts";
import { DialogButton } from "../ui/dialog.tsx";
import { edition } from "../ui/edition.ts";
import { GameSetup, SetupSummary } from "./game_setup.tsx";
import { OwnGuestWords } from "./guest_words.tsx";
import { LimitChoice } from "./length.tsx";
import { StartBar } from "./start_bar.tsx";

const CROWDED_ABOVE = 10;
/** The card of one of three or four teams is narrow, and long names take a line each. */
const NARROW_CARD_HOLDS = 2;

/** The lobby on a player's device. */
export function Lobby() {
  const client = useClient();
  const { you, room } = client;
  const { setup } = room.settings;
  const onePhone = setup === "one_phone" && !client.screen;
  const asking = client.ownRequests.length > 0;
  const naming = onePhone || (!you.seats.length && !client.teaching && !asking && !client.screen);
  const inviting = client.screen || (you.host && !onePhone && !room.has_screen) ||
    (setup === "call" && !naming);
  const title = () => {
    if (onePhone) return t.lobby.whoPlays;
    if (naming) return t.lobby.welcome;
    return you.seats.length ? t.lobby.seated : t.lobby.title;
  };
  return (
    <main class="lobby">
      <div class="stack">
        <h1>{title()}</h1>
        {naming && (
          <div class="panel">
            <SitForm chooseTeam={onePhone} />
          </div>
        )}
        <OwnRequests />
        <OwnGuestWords />
        {inviting && (
          <div class="panel">
            <Invite />
          </div>
        )}
        <Teams />
        {client.customs.asksWhoPerforms && you.seats.length === 1 && (
          <PerformsSwitch seat={you.seats[0].id} on={you.seats[0].performs} />
        )}
        {!naming && !client.screen && (
          <DialogButton kind="quiet" icon="plus" title={t.lobby.addPerson}>
            {(close) => (
              <>
                <p>{t.lobby.addNote}</p>
                <SitForm chooseTeam finish={close} />
              </>
            )}
          </DialogButton>
        )}
        {onePhone && edition.otherDevices && (
          <DialogButton kind="quiet" icon="phone" title={t.invite.another}>
            {() => <Invite />}
          </DialogButton>
        )}
        {!you.seats.length && !you.host && <ClaimSeat />}
      </div>
      <div class="stack">
        <DialogButton kind="quiet" icon="play" title={t.example.title}>
          {() => <Example />}
        </DialogButton>
        <div class="panel stack">
          <LimitChoice />
          <Setup />
        </div>
      </div>
      {(you.host || you.seats.length > 0) && <StartBar />}
    </main>
  );
}

/** The lobby on the table screen. */
export function TableLobby() {
  const client = useClient();
  const hosts = client.deviceMay("configure");
  const { seats, settings } = client.room;
  const overflows = settings.teams > 2 &&
    seats.some(({ team }) => client.members(team).length > NARROW_CARD_HOLDS);
  const crowded = seats.length > CROWDED_ABOVE || overflows;
  const looks = classes(hosts && "hosts", crowded && "crowded", (hosts || crowded) && "tight");
  return (
    <main class={`table-lobby ${looks}`}>
      <section class="panel">
        <h1>{t.lobby.joinIn}</h1>
        <Invite asTable />
      </section>
      <Example />
      <Teams />
      <div class="table-setup">
        <Setup />
      </div>
      <div class="table-start">
        <LimitChoice />
        <StartBar />
      </div>
    </main>
  );
}

function Setup() {
  return useClient().deviceMay("configure") ? <GameSetup /> : <SetupSummary />;
}
