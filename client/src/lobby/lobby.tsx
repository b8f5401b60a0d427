import { MIN_TEAM_SIZE } from "../net/protocol.ts";
import { useClient } from "../room/client.ts";
import { useKeepChoice } from "../room/last_choice.ts";
import { Example } from "../rules/example.tsx";
import { Invite } from "../seats/invite.tsx";
import { ClaimSeat } from "../seats/join_late.tsx";
import { OwnRequests } from "../seats/requests.tsx";
import { SitForm } from "../seats/sit_form.tsx";
import { PerformsSwitch, Teams } from "../seats/teams.tsx";
import { t } from "../text/index.ts";
import { Button } from "../ui/buttons.tsx";
import { classes } from "../ui/classes.ts";
import { DialogButton } from "../ui/dialog.tsx";
import { GuestWordsReview, OwnGuestWords, OwnGuestWordsButton } from "./guest_words.tsx";
import { PlanSummary } from "./plan.tsx";
import { StartBar } from "./start_bar.tsx";

const CROWDED_ABOVE = 8;
const PACKED_ABOVE = 20;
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
  const hostInvites = inviting && you.host;
  const title = () => {
    if (onePhone) return t.lobby.whoPlays;
    if (naming) return t.lobby.welcome;
    return you.seats.length ? t.lobby.seated : t.lobby.title;
  };
  useKeepChoice();
  return (
    <main class="lobby">
      <div class="stack">
        <h1>{title()}</h1>
        {naming && (
          <div class="panel">
            <SitForm />
          </div>
        )}
        <OwnRequests />
        {inviting && (
          <div class="panel">
            <Invite withoutLink={setup !== "call"} />
          </div>
        )}
        {!hostInvites && <OwnGuestWords />}
      </div>
      <div class="stack">
        <Teams />
        {client.customs.asksWhoPerforms && you.seats.length === 1 && (
          <PerformsSwitch seat={you.seats[0].id} on={you.seats[0].performs} />
        )}
        <div class="options">
          {!naming && !client.screen && <AddPerson />}
          <Shuffle />
          <GuestWordsReview />
          {hostInvites ? <OwnGuestWordsButton /> : <HowItGoes />}
        </div>
        {!you.seats.length && !you.host && <ClaimSeat />}
      </div>
      <div class={classes("lobby-foot", you.host && room.seats.length >= MIN_TEAM_SIZE && "sticky")}>
        <PlanSummary />
        {(you.host || you.seats.length > 0) && <StartBar />}
      </div>
    </main>
  );
}

/** The lobby on the table screen. */
export function TableLobby() {
  const client = useClient();
  const { seats, settings } = client.room;
  const overflows = settings.teams > 2 &&
    seats.some(({ team }) => client.members(team).length > NARROW_CARD_HOLDS);
  const crowded = seats.length > CROWDED_ABOVE || overflows;
  useKeepChoice();
  return (
    <main class={classes("table-lobby", crowded && "crowded", seats.length > PACKED_ABOVE && "packed")}>
      <section class="panel">
        <h1>{t.lobby.joinIn}</h1>
        <Invite withoutLink />
      </section>
      <Example />
      <Teams />
      <PlanSummary />
      <div class="table-start">
        <Shuffle />
        <GuestWordsReview />
        <StartBar />
      </div>
    </main>
  );
}

function AddPerson() {
  return (
    <DialogButton kind="quiet" icon="plus" title={t.lobby.addPerson}>
      {(close) => (
        <>
          <p>{t.lobby.addNote}</p>
          <SitForm chooseTeam finish={close} />
        </>
      )}
    </DialogButton>
  );
}

function Shuffle() {
  const client = useClient();
  if (!client.deviceMay("shuffle_teams") || client.room.seats.length <= MIN_TEAM_SIZE) return null;
  return (
    <Button kind="quiet" icon="shuffle" onClick={() => client.act({ type: "shuffle_teams" })}>
      {t.lobby.shuffle}
    </Button>
  );
}

/** The game in three steps, and acted out. */
function HowItGoes() {
  const steps = useClient().room.settings.computer ? t.computer.steps : t.lobby.steps;
  return (
    <DialogButton kind="quiet" icon="play" title={t.example.title}>
      {() => (
        <>
          <Example />
          <ol class="summary">{steps.map((step) => <li key={step}>{step}</li>)}</ol>
        </>
      )}
    </DialogButton>
  );
}
