// The button that starts the game, and what still stands in its way.
import { useState } from "preact/hooks";
import { ComputerOffer } from "../computer/setup.tsx";
import { HoldUp, useMissing } from "../host/hold_up.tsx";
import { TakeHostButton } from "../host/take_host.tsx";
import { MIN_TEAM_SIZE, type Refusal } from "../net/protocol.ts";
import { useClient } from "../room/client.ts";
import { teamsAreReady, teamSizes } from "../seats/team_sizes.ts";
import { explain, t } from "../text/index.ts";
import { Button } from "../ui/buttons.tsx";
import { classes } from "../ui/classes.ts";
import { Problem } from "../ui/fields.tsx";

const FEWEST_FOR_TWO_TEAMS = 2 * MIN_TEAM_SIZE;

export function StartBar() {
  const client = useClient();
  const { room, you } = client;
  const sizes = teamSizes(client);
  // A refusal is about the teams as they were, and goes when they change.
  const [refused, setRefused] = useState<{ sizes: string; refusal: Refusal | null }>();
  const refusal = refused?.sizes === sizes.join() && refused.refusal;
  const start = async () => {
    setRefused({ sizes: sizes.join(), refusal: await client.send({ type: "start" }) });
  };
  // The button stands out only once the game can start. Until then, the name field and the invitation matter
  // more.
  const kind = teamsAreReady(client) ? "main" : undefined;
  const sticky = you.host && room.seats.length >= MIN_TEAM_SIZE;
  return (
    <div class={classes("start-bar", sticky && "sticky")}>
      {refusal ? <WhyNoStart refusal={refusal} /> : <HeadCount />}
      {you.host ? <Button kind={kind} icon="play" onClick={start}>{t.lobby.start}</Button> : <WaitForHost />}
      {room.host.connected && client.deviceMay("take_host") && <TakeHostButton kind="quiet" />}
    </div>
  );
}

function WaitForHost() {
  const client = useClient();
  const missing = useMissing();
  const name = client.hostName;
  if (missing.length) return <HoldUp missing={missing} />;
  const atTable = !name && client.room.host.screen;
  return <p class="hint">{atTable ? t.lobby.waitForTable : t.lobby.waitForHost(name ?? t.holdUp.theHost)}</p>;
}

/**
 * Says why the start was refused. Players who are too few for two teams are offered a game against the
 * computer.
 */
function WhyNoStart({ refusal }: { refusal: Refusal }) {
  const client = useClient();
  const players = client.room.seats.length;
  if (refusal.reason !== "team_too_small" || players >= FEWEST_FOR_TWO_TEAMS) {
    return <Problem text={explain(refusal)} />;
  }
  if (players < MIN_TEAM_SIZE) return <Problem text={t.computer.needTwo} />;
  return <ComputerOffer />;
}

/** Says how many players are still missing, or else warns of uneven teams. */
function HeadCount() {
  const client = useClient();
  const sizes = teamSizes(client);
  const players = client.room.seats.length;
  const missing = MIN_TEAM_SIZE * sizes.length - players;
  if (missing > 0) {
    const oneTeam = players >= MIN_TEAM_SIZE && players < FEWEST_FOR_TWO_TEAMS;
    return (
      <p class="note" role="status">
        {t.lobby.missing(missing)} {oneTeam && client.you.host && t.computer.instead}
      </p>
    );
  }
  if (Math.max(...sizes) === Math.min(...sizes)) return null;
  return <p class="warning" role="status">{t.lobby.uneven(sizes)}</p>;
}
