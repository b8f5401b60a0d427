// The button that starts the game, and what still stands in its way.
import { useState } from "preact/hooks";
import { FIRST_LEVEL } from "../computer/levels.tsx";
import { Speech } from "../computer/speech.tsx";
import { HoldUp, useMissing } from "../host/hold_up.tsx";
import { TakeHostButton } from "../host/take_host.tsx";
import { MIN_TEAM_SIZE, type Refusal } from "../net/protocol.ts";
import { useClient } from "../room/client.ts";
import { teamsAreReady, teamSizes } from "../seats/team_sizes.ts";
import { explain, t } from "../text/index.ts";
import { Button } from "../ui/buttons.tsx";
import { Problem } from "../ui/fields.tsx";
import { hasDictionary } from "../ui/letters/languages.ts";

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
  const hasTerms = room.deck_titles.length > 0;
  const kind = hasTerms && teamsAreReady(client) ? "main" : undefined;
  return (
    <div class="start-bar">
      {!hasTerms && you.host && !refusal && <p class="note">{t.languages.needsList}</p>}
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
  const computerWouldDo = players < FEWEST_FOR_TWO_TEAMS && hasDictionary(client.room.settings.lang);
  if (refusal.reason !== "team_too_small" || !computerWouldDo) {
    return <Problem text={explain(refusal)} />;
  }
  if (players < MIN_TEAM_SIZE) return <Problem text={t.computer.needTwo} />;
  return <ComputerOffer />;
}

/** The computer offers itself to players who are too few for two teams. */
function ComputerOffer() {
  const client = useClient();
  return (
    <div class="stack" role="alert">
      <Speech>{t.computer.offer}</Speech>
      <Button kind="yes" onClick={() => client.configure({ computer: FIRST_LEVEL })}>
        {t.computer.accept}
      </Button>
    </div>
  );
}

/** Says how many players are still missing, or else warns of teams that could be more even. */
function HeadCount() {
  const client = useClient();
  const sizes = teamSizes(client);
  const players = client.room.seats.length;
  const { proposing, lang } = client.room.settings;
  // With two players, the game will propose the computer.
  const twoWillDo = proposing && hasDictionary(lang) && !client.customs.hasTeacher && players < MIN_TEAM_SIZE;
  const missing = MIN_TEAM_SIZE * (twoWillDo ? 1 : sizes.length) - players;
  if (missing > 0) {
    const oneTeam = players >= MIN_TEAM_SIZE && players < FEWEST_FOR_TWO_TEAMS && hasDictionary(lang);
    return (
      <p class="note" role="status">
        {t.lobby.missing(missing)} {oneTeam && client.you.host && t.computer.instead}
      </p>
    );
  }
  if (Math.max(...sizes) - Math.min(...sizes) <= 1) return null;
  return <p class="warning" role="status">{t.lobby.uneven(sizes)}</p>;
}
