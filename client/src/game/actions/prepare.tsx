// Before the roll: the team may make its attempt, or name another performer.
import { type OwnSeat, WORD_LENGTH } from "../../net/protocol.ts";
import { type SeatOffer, useClient, useGame } from "../../room/client.ts";
import { t } from "../../text/index.ts";
import { Button, SureButton } from "../../ui/buttons.tsx";
import { DialogButton } from "../../ui/dialog.tsx";
import { AttemptForm } from "./attempt_form.tsx";
import { beforeTheRoll } from "./job.ts";
import { useSolving } from "./solving.ts";

export function Prepare() {
  const game = useGame();
  const client = useClient();
  const [attempting, setAttempting] = useSolving();
  const naming = client.seatMay("name_performer");
  const attempt = client.seatMay("attempt");
  const roll = client.seatMay("roll");
  return (
    <>
      {naming && !roll && <p class="hint">{beforeTheRoll(client, game)}</p>}
      {naming && (
        <div class="options">
          {attempt && (
            <Button
              kind={game.teams[game.turn.team].found.length === WORD_LENGTH ? "yes" : undefined}
              icon="key"
              onClick={() => setAttempting(true)}
            >
              {t.play.attempt}
            </Button>
          )}
          <ChangePerformer offer={naming} />
        </div>
      )}
      {roll && <Roll seat={roll.seat} />}
      {attempting && attempt && <AttemptForm seat={attempt.seat} close={() => setAttempting(false)} />}
    </>
  );
}

export function ChangePerformer({ offer }: { offer: SeatOffer<"name_performer"> }) {
  const client = useClient();
  return (
    <DialogButton icon="people" title={t.play.whoPerforms} label={t.play.changePerformer}>
      {(close) => (
        <div class="options">
          {offer.choices.map((seat) => (
            <Button
              key={seat}
              onClick={() => client.act({ type: "name_performer", seat }, offer.seat).then(close)}
            >
              {client.nameOf(seat)}
            </Button>
          ))}
        </div>
      )}
    </DialogButton>
  );
}

/**
 * No attempt is possible after the roll, so the button asks for confirmation while a team-mate is typing one.
 */
function Roll({ seat }: { seat: OwnSeat }) {
  const client = useClient();
  const roll = () => client.act({ type: "roll" }, seat);
  const typist = client.room.solving.find((id) => !client.you.seats.some((own) => own.id === id));
  if (typist === undefined) return <Button kind="main" icon="die" onClick={roll}>{t.play.roll}</Button>;
  return <SureButton kind="main" icon="die" onClick={roll}>{t.play.rollAnyway}</SureButton>;
}
