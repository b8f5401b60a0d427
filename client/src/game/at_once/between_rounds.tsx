// Between rounds a team may hand in a sealed attempt, and its next performer says when it is ready.
import { type OwnSeat, WORD_LENGTH } from "../../net/protocol.ts";
import { useClient } from "../../room/client.ts";
import { t } from "../../text/index.ts";
import { Button, SureButton } from "../../ui/buttons.tsx";
import { AttemptForm } from "../actions/attempt_form.tsx";
import { ChangePerformer } from "../actions/prepare.tsx";
import { useSolving } from "../actions/solving.ts";
import { Envelope } from "./envelope.tsx";
import { useGameAtOnce } from "./moment.ts";

export function BetweenRounds() {
  const { phase, teams, turn } = useGameAtOnce();
  const client = useClient();
  const [attempting, setAttempting] = useSolving();
  const attempt = client.seatMay("attempt");
  const naming = client.seatMay("name_performer");
  const ready = client.seatMay("roll");
  const waive = client.seatMay("waive_attempt");
  const { found, target } = teams[turn.team];
  const usualKind = found.length === WORD_LENGTH ? "yes" : undefined;
  return (
    <>
      {turn.attempt && (
        <p class={`hint own-envelope team-${turn.team}`}>
          <Envelope />
          {t.atOnce.ourAttempt(turn.attempt)}
        </p>
      )}
      <div class="options">
        {waive && (
          <SureButton kind="quiet" onClick={() => client.act({ type: "waive_attempt" }, waive.seat)}>
            {t.lastAttempt.waive}
          </SureButton>
        )}
        {attempt && (
          <Button
            kind={phase === "last_attempt" ? "main" : usualKind}
            icon="key"
            onClick={() => setAttempting(true)}
          >
            {t.play.attempt}
          </Button>
        )}
        {naming && <ChangePerformer offer={naming} />}
      </div>
      {ready && <SayReady seat={ready.seat} />}
      {attempting && attempt && (
        <AttemptForm
          seat={attempt.seat}
          wording={{ note: t.atOnce.attemptNote(target), submit: t.atOnce.handIn }}
          close={() => setAttempting(false)}
        />
      )}
    </>
  );
}

/** It needs no confirmation, because the game waits for a team-mate who is typing an attempt. */
function SayReady({ seat }: { seat: OwnSeat }) {
  const client = useClient();
  return (
    <Button kind="main" icon="check" onClick={() => client.act({ type: "roll" }, seat)}>
      {t.atOnce.ready}
    </Button>
  );
}

/** Says what this device's players are to do before the next round. */
export function NextUp() {
  const { phase, at_once, turn } = useGameAtOnce();
  const client = useClient();
  const say = t.atOnce;
  const { performer, waiting } = at_once.performances[turn.team];
  const name = client.nameOf(performer);
  const sign = (title: string, line?: string) => (
    <p class="job-sign">
      <b key={title}>{title}</b> {line}
    </p>
  );
  const { puzzle } = t.play.prompts;
  if (phase === "last_attempt") return sign(waiting ? t.play.prompts.wait : puzzle);
  if (performer === null) return sign(puzzle, say.alone);
  const performsHere = client.you.seats.some(({ id }) => id === performer);
  if (!performsHere) return sign(puzzle, waiting ? say.waitForOthers : say.saysReady(name));
  const title = client.shared ? say.performsNext(name) : say.youPerform;
  return sign(title, waiting ? say.waitForOthers : undefined);
}
