// The game for the ears: sounds, and announcements for screen readers.
import { useEffect } from "preact/hooks";
import type { GameView } from "../net/protocol.ts";
import { useGame } from "../table.ts";
import { t } from "../text/index.ts";
import { play, type Tune } from "../ui/sounds.ts";
import { useSecondsLeft } from "./countdown.tsx";
import { headline } from "./headline.ts";
import { answerDelay, answerText, freshQuestions } from "./reveal.tsx";

const OPENING_TUNES: Partial<Record<GameView["phase"], Tune>> = {
  preparing: "turn",
  picking: "die",
  partnering: "found",
  performing: "go",
  stealing: "turn",
  drum_roll: "drum",
  finished: "win",
};
const ANNOUNCED_SECONDS = [10, 30];

export function Cues() {
  const [game, table] = useGame(), { phase, round, turn, moment } = game;
  const questions = phase === "reveal" ? freshQuestions(game) : [];
  const wrong = phase === "preparing" && turn.attempt;
  // A room full of phones would play each sound a dozen times, so only one device there does.
  const speaker = table.screen || table.room.settings.setup === "call" ||
    (!table.room.has_screen && table.you.seats.some(({ id }) => id === turn.performer));
  const sound = (tune: Tune | null) => play(speaker ? tune : null);

  useEffect(() => {
    sound(game.paused ? null : round?.time_up ? "timeUp" : wrong ? "absent" : OPENING_TUNES[phase] ?? null);
    const timers = questions.map(({ count }, index) =>
      setTimeout(() => sound(count ? "found" : "absent"), answerDelay(index))
    );
    return () => timers.forEach(clearTimeout);
  }, [moment, round?.time_up, wrong, game.paused]);

  const seconds = Math.ceil(useSecondsLeft() ?? Infinity);
  const counting = (phase === "performing" || phase === "stealing") && !round!.time_up;
  useEffect(() => void (counting && seconds > 0 && seconds <= 5 && sound("tick")), [seconds]);

  const mark = counting &&
    ANNOUNCED_SECONDS.find((mark) => seconds <= mark && mark < (game.timer?.limit ?? 0));
  const words = phase === "finished"
    ? game.teams.map(({ code_word }, team) => `${t.end.wordOf(team)}: ${code_word}.`)
    : [];
  return (
    <div class="unseen">
      <p role="status" aria-atomic="true">
        {[
          game.paused && t.game.paused,
          ...headline(game, table).map((text) => text.replace(/[^.!:…]$/, "$&.")),
          wrong && `${wrong}: ${t.game.wrongAttempt}`,
          phase === "reveal" && `${game.last?.term?.text}.`,
          ...questions.map((question) => `${question.letter}: ${answerText(question)}.`),
          ...words,
        ].filter(Boolean).join(" ")}
      </p>
      <p role="status">{mark ? t.game.secondsLeft(mark) : ""}</p>
    </div>
  );
}
