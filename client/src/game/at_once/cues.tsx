// Everything that is heard of a game played all at once: its sounds, and the announcements for screen readers.
import { useEffect, useRef } from "preact/hooks";
import { WORD_LENGTH } from "../../net/protocol.ts";
import { tileDelay } from "../../room/attempts.ts";
import { type RoomClient, useClient } from "../../room/client.ts";
import { t } from "../../text/index.ts";
import type { Tune } from "../../ui/audio/sounds.ts";
import { verdictText } from "../stage/attempt.tsx";
import { codeWords, LastSeconds, withFullStop } from "../stage/cues.tsx";
import { toldAnswers } from "../stage/moods.ts";
import { answerText } from "../stage/reveal.tsx";
import { useSound } from "../stage/speaker.ts";
import { closingNews } from "../stage/time_limit.tsx";
import { twistNews } from "../twists/signs.tsx";
import { twistTune } from "../twists/tunes.ts";
import { headlineAtOnce } from "./headline.ts";
import { type GameAtOnce, isRevealing, isTimeUp, useGameAtOnce } from "./moment.ts";
import { UNSEALING_MS, useJudged } from "./opening.tsx";

export function CuesAtOnce() {
  const game = useGameAtOnce();
  const client = useClient();
  const judged = useJudged();
  const sound = useSound();
  const { performances, hourglass } = game.at_once;
  const told = isRevealing(game) ? toldAnswers(game) : [];

  const tune = tuneOf(game, judged);
  useEffect(() => sound(tune), [tune]);
  useLandingTiles(tune === "attempt");
  useTuneForEach(performances.filter(({ sealed }) => sealed).length, "tile");
  useTuneForEach(performances.filter(({ outcome }) => outcome === "guessed").length, "found");
  useTuneForEach(told.filter(({ count }) => !count).length, "absent");
  useTuneForEach(told.filter(({ count }) => count).length, "found");

  const own = client.you.teams[0]?.team;
  const answers = told.filter(({ team }) => own === undefined || team === own).map((question) =>
    withFullStop(`${client.team(question.team).name}, ${question.letter}: ${answerText(question)}`)
  );
  return (
    <div class="unseen">
      <p role="status" aria-atomic="true">{announcement(game, client, judged)}</p>
      <p role="status">{answers.map((answer) => <span key={answer}>{`${answer} `}</span>)}</p>
      <LastSeconds counting={hourglass !== null && game.phase !== "drum_roll" && !isTimeUp(game)} />
    </div>
  );
}

/** The tune that opens the step which all teams are in. */
function tuneOf(game: GameAtOnce, judged: boolean): Tune | null {
  const { phase, paused, at_once, time_limit } = game;
  if (paused || phase === "choosing" || isRevealing(game)) return null;
  if (phase === "finished") return "win";
  if (phase === "preparing") return time_limit?.last_round ? "lastLap" : twistTune(game) ?? "turn";
  if (phase === "last_attempt") return "turn";
  if (phase === "opening") {
    if (!judged) return "attempt";
    return at_once.performances.some(({ right }) => right) ? "right" : "wrong";
  }
  if (!at_once.hourglass) return "die";
  return at_once.hourglass.left > 0 ? "go" : "timeUp";
}

function useLandingTiles(landing: boolean) {
  const sound = useSound();
  useEffect(() => {
    if (!landing) return;
    const timers = Array.from(
      { length: WORD_LENGTH },
      (_, index) => setTimeout(() => sound("tile", index), UNSEALING_MS + tileDelay(index)),
    );
    return () => timers.forEach(clearTimeout);
  }, [landing]);
}

/** Plays the tune whenever the count rises. */
function useTuneForEach(count: number, tune: Tune) {
  const sound = useSound();
  const before = useRef(count);
  useEffect(() => {
    if (count > before.current) sound(tune);
    before.current = count;
  }, [count]);
}

function announcement(game: GameAtOnce, client: RoomClient, judged: boolean): string {
  const named = (team: number, text: string) => withFullStop(`${client.team(team).name}: ${text}`);
  const attempts = (judged ? game.at_once.performances : []).flatMap(({ team, attempt, right }) =>
    attempt ? [named(team, `${attempt}, ${verdictText(right)}`)] : []
  );
  const terms = (game.phase === "reveal" ? game.last_turn : []).flatMap(({ team, term }) =>
    term ? [named(team, term.text)] : []
  );
  return [
    ...game.paused ? [t.game.paused] : [],
    ...closingNews(game, client),
    ...headlineAtOnce(game, client, judged).map(withFullStop),
    twistNews(game) || "",
    ...attempts,
    ...terms,
    ...codeWords(game, client),
  ].join(" ");
}
