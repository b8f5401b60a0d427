// How a phone tells its owner what to do: in large letters, and by vibrating when that comes out of the blue.
import { useEffect } from "preact/hooks";
import { Mascot } from "../../art/mascots.tsx";
import { useClient, useGame } from "../../room/client.ts";
import { t } from "../../text/index.ts";
import { classes } from "../../ui/classes.ts";
import { shrinkToFit } from "../../ui/fit.ts";
import { jobOf, promptFor } from "./job.ts";

/** The phone vibrates, pauses and vibrates again for these times. */
const BUZZ_MS = [120, 70, 240];

/** Vibrates when the players here are to perform, to help as partner or to steal. An iPhone cannot. */
export function useBuzz() {
  const game = useGame();
  const job = jobOf(useClient(), game);
  const called = job === "perform" || (job === "guess" && game.phase === "stealing");
  // On a shared device, one performer follows another.
  const performer = called && game.turn.performer;
  useEffect(() => {
    if (called) navigator.vibrate?.(BUZZ_MS);
  }, [performer]);
}

/** Tells the performer that it is their turn. On a shared device it also says whom to hand the device to. */
export function YourTurn() {
  const { turn } = useGame();
  const client = useClient();
  const name = client.nameOf(turn.performer);
  return (
    <div class="your-turn" key={turn.performer}>
      <Mascot team={turn.team} mood="cheer" />
      <p>
        {client.shared && <span style={shrinkToFit(name)}>{name}</span>} <b>{t.play.yourTurn}</b>
      </p>
      {client.shared && <p>{t.privacy.takeIt}</p>}
    </div>
  );
}

export function JobSign() {
  const prompt = promptFor(useClient(), useGame());
  if (!prompt) return null;
  return (
    <p class={classes("job-sign", prompt.loud && "loud")}>
      <b key={prompt.title}>{prompt.title}</b> {prompt.line}
    </p>
  );
}
