// Everything that is heard of a game: its sounds, and the announcements for screen readers.
import { useEffect } from "preact/hooks";
import type { GameView } from "../../net/protocol.ts";
import { type RoomClient, useClient, useGame } from "../../room/client.ts";
import { answerDelay, freshQuestions } from "../../room/suspense.ts";
import { t } from "../../text/index.ts";
import type { Tune } from "../../ui/audio/sounds.ts";
import { twistNews } from "../twists/signs.tsx";
import { twistTune } from "../twists/tunes.ts";
import { useAttemptSounds, verdictText } from "./attempt.tsx";
import { useSecondsLeft } from "./countdown.tsx";
import { closeNews, headline } from "./headline.ts";
import { toldAnswers } from "./moods.ts";
import { answerText } from "./reveal.tsx";
import { useSound } from "./speaker.ts";
import { closingNews } from "./time_limit.tsx";

const OPENING_TUNES: Partial<Record<GameView["phase"], Tune>> = {
  preparing: "turn",
  last_attempt: "turn",
  picking: "die",
  partnering: "found",
  performing: "go",
  stealing: "turn",
  drum_roll: "drum",
};
const ANNOUNCED_SECONDS = [10, 30];
const TICKING_SECONDS = 5;

function openingTune(
  game: GameView,
  client: RoomClient,
): Tune | null {
  const { paused, phase, round, winners, time_limit } = game;
  if (paused) return null;
  if (round?.time_up) return "timeUp";
  if (phase === "preparing" && time_limit?.last_round) return "lastLap";
  if (phase === "finished") return client.team(winners[0]).cheers.win;
  return twistTune(game) ?? OPENING_TUNES[phase] ?? null;
}

export function Cues() {
  const game = useGame();
  const client = useClient();
  const { phase, round, moment } = game;
  const questions = phase === "reveal" ? freshQuestions(game) : [];
  const sound = useSound();

  useEffect(() => {
    sound(openingTune(game, client));
    const timers = questions.map(({ count }, index) =>
      setTimeout(() => sound(count ? "found" : "absent"), answerDelay(index))
    );
    return () => timers.forEach(clearTimeout);
  }, [moment, round?.time_up, game.paused]);
  useAttemptSounds();

  const counting = (phase === "performing" || phase === "stealing") && !round.time_up;
  return (
    <div class="unseen">
      <p role="status" aria-atomic="true">
        {announcement(game, client)}
      </p>
      <p role="status">{phase === "reveal" && answers(game, client)}</p>
      <LastSeconds counting={counting} />
    </div>
  );
}

/** Announces that time is running out, and ticks away its end. */
export function LastSeconds({ counting }: { counting: boolean }) {
  const { timer } = useGame();
  const sound = useSound();
  const seconds = Math.ceil(useSecondsLeft() ?? Infinity);
  useEffect(() => {
    if (counting && seconds > 0 && seconds <= TICKING_SECONDS) sound("tick");
  }, [seconds]);
  const mark = counting && ANNOUNCED_SECONDS.find((mark) => seconds <= mark && mark < (timer?.limit ?? 0));
  return <p role="status">{mark ? t.game.secondsLeft(mark) : ""}</p>;
}

/** What the stage shows of the moment, for a screen reader. */
function announcement(game: GameView, client: RoomClient): string {
  const { phase, turn } = game;
  const { attempt } = client;
  const wrong = phase === "preparing" && !attempt && turn.attempt;
  return [
    game.paused && t.game.paused,
    ...closingNews(game, client),
    ...headline(game, client).map(withFullStop),
    twistNews(game),
    attempt && `${attempt.word}.`,
    attempt && attempt.right !== null && verdictText(attempt.right),
    wrong && `${wrong}: ${t.game.wrongAttempt}`,
    ...phase === "reveal" ? game.last_turn.map(({ term }) => term && `${term.text}.`) : [],
    ...codeWords(game, client),
  ].filter(Boolean).join(" ");
}

/** The teams' code words, once the game is over. */
export function codeWords(game: GameView, client: RoomClient): string[] {
  if (game.phase !== "finished") return [];
  return game.teams.map(({ code_word }, team) => `${client.team(team).voice.word}: ${code_word}.`);
}

/** A reveal's answers, once the stage has told them. */
function answers(game: GameView, client: RoomClient): string {
  const told = toldAnswers(game).map((question) => {
    const asker = client.team(question.team).voice.beforeAnswer;
    const answer = `${asker}${question.letter}: ${answerText(question)}`;
    return /[.!]$/.test(answer) ? answer : `${answer}.`;
  });
  return [...told, closeNews(game, client)].join(" ");
}

export function withFullStop(text: string): string {
  return text.replace(/[^.!?:…]$/, "$&.");
}
