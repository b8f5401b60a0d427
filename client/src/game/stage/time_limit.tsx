// A game with a time limit: the minutes left, and what there is to say as it ends.
import { Icon } from "../../art/icons.tsx";
import type { GameView } from "../../net/protocol.ts";
import { type RoomClient, useClient, useGame } from "../../room/client.ts";
import { teamAboutToSolve } from "../../room/performers.ts";
import { t } from "../../text/index.ts";
import { classes } from "../../ui/classes.ts";
import { useTimeLeft } from "./countdown.tsx";

const TICK_MS = 5000;

/**
 * Shows the time left in whole minutes. The last lap shows no time, because it is played to its end however
 * long it takes.
 */
export function TimeLeft() {
  const { time_limit: limit, phase } = useGame();
  const seconds = useTimeLeft(limit, TICK_MS);
  if (!limit || seconds === null || phase === "finished") return null;
  const minutes = Math.max(1, Math.ceil(seconds / 60));
  const ending = limit.over ? t.timeLimit.lastAttempts : t.timeLimit.lastRound;
  return (
    <p
      class={classes("time-left", limit.last_round && "ending")}
      role="timer"
      aria-label={t.timeLimit.label}
    >
      <Icon name={limit.last_round ? "flag" : "clock"} />
      {limit.last_round ? ending : t.timeLimit.left(minutes)}
    </p>
  );
}

/**
 * What the stage says before each turn of the last lap, before each last attempt, and when a further lap is
 * added.
 */
export function closingNews(game: GameView, client: RoomClient): string[] {
  const { time_limit: limit, phase } = game;
  if (!limit) return [];
  const say = t.timeLimit;
  if (phase === "last_attempt" && limit.last_round && teamAboutToSolve(game) === null) {
    return [limit.cracked_by.length ? say.cracked(limit.cracked_by) : say.lettersDecide];
  }
  if (phase !== "preparing") return [];
  const afterwards = client.withComputer ? say.thenYou : say.thenAll;
  if (limit.one_more_round) return [say.oneMore, limit.last_round ? afterwards : say.quick];
  return limit.last_round ? [`${say.lastRound}!`, afterwards] : [];
}

export function ClosingNews() {
  const [lead, more] = closingNews(useGame(), useClient());
  if (!lead) return null;
  return (
    <p class="closing-news">
      <b>{lead}</b> {more}
    </p>
  );
}
