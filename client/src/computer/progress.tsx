// How close the computer is to the word: how many words still fit its sheet, and when it gets its next extra
// question.
import type { ComputerView } from "../net/protocol.ts";
import { useGame } from "../room/client.ts";
import { t } from "../text/index.ts";
import { classes } from "../ui/classes.ts";

export function Progress() {
  const { phase, computer } = useGame();
  if (!computer || phase === "choosing") return null;
  const { fitting, naming } = computer;
  const playing = phase !== "finished";
  return (
    <div class="progress">
      <b class="fitting">{fitting === null ? t.computer.counting : t.computer.fitting(fitting)}</b>
      {playing && !naming && <NextExtraQuestion computer={computer} />}
    </div>
  );
}

/** Counts down to the extra question that the computer gets every `beat` turns. */
function NextExtraQuestion({ computer: { beat, beat_in } }: { computer: ComputerView }) {
  const { phase, time_limit: limit } = useGame();
  const betweenTerms = phase === "asking" || phase === "reveal";
  const due = beat_in === 1;
  const comesThisTurn = due && !betweenTerms && !limit?.over;
  if (limit?.last_round && !comesThisTurn) return null;
  return (
    <p class={classes("beat", due && "due")}>
      <span aria-hidden="true">
        {Array.from(
          { length: beat },
          (_, step) => <i key={step} class={classes(step < beat - beat_in && "past")} />,
        )}
      </span>
      {due && betweenTerms ? t.computer.beatNext : t.computer.beat(beat_in)}
    </p>
  );
}
