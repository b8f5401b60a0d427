// Where each team stands in the step that all are taking, in a word or two.
import { Icon, type IconName } from "../../art/icons.tsx";
import type { Mood } from "../../art/mascots.tsx";
import type { Outcome, PerformanceView } from "../../net/protocol.ts";
import type { RoomClient } from "../../room/client.ts";
import { t } from "../../text/index.ts";
import { progressOf } from "../twists/progress.ts";
import { type GameAtOnce, isBetweenRounds, isFirst, isRevealing, playedBy } from "./moment.ts";

export interface Status {
  text: string;
  look: "busy" | "done" | "first" | "failed";
  icon?: IconName;
  mood?: Mood;
}

export function statusOf(game: GameAtOnce, client: RoomClient, team: number): Status {
  const performance = game.at_once.performances[team];
  if (isBetweenRounds(game)) return betweenRounds(game, client, performance);
  if (isRevealing(game)) return inReveal(game, team);
  return inRound(game, performance);
}

export function StatusTag({ status: { text, look, icon } }: { status: Status }) {
  return (
    <b key={text} class={`status-tag ${look}`}>
      {icon && <Icon name={icon} />}
      {text}
    </b>
  );
}

function betweenRounds(game: GameAtOnce, client: RoomClient, performance: PerformanceView): Status {
  const say = t.atOnce.status;
  const { team, performer, waiting, sealed } = performance;
  const isLast = game.phase === "last_attempt";
  if (client.members(team).some(({ id }) => client.room.solving.includes(id))) {
    return { text: say.typing, look: "busy", icon: "key" };
  }
  if (waiting) return { text: isLast && !sealed ? say.waived : say.ready, look: "done", icon: "check" };
  return { text: performer === null && !isLast ? say.sitsOut : say.thinking, look: "busy" };
}

function inRound(game: GameAtOnce, performance: PerformanceView): Status {
  const say = t.atOnce.status;
  const { team, performer, step, waiting, round, outcome, seconds } = performance;
  if (performer === null) return { text: say.sitsOut, look: "busy" };
  const earlier = progressOf(game, team)?.earlier ?? [];
  if (outcome && earlier.length) return tallied([...earlier, outcome === "guessed"]);
  if (outcome) return result(outcome, seconds, isFirst(game, team));
  if (round?.verdict) return result(round.verdict.kind, null, false);
  if (round?.time_up) return { text: say.judging, look: "busy", mood: "fret" };
  if (waiting) return { text: say.ready, look: "done", icon: "check" };
  if (step === "performing") return { text: say.guessing, look: "busy" };
  return { text: step === "ready" ? say.reading : say.picking, look: "busy" };
}

function inReveal(game: GameAtOnce, team: number): Status {
  if (game.at_once.asking.includes(team)) return { text: t.atOnce.status.asking, look: "busy" };
  const terms = playedBy(game, team);
  if (terms.length > 1) return tallied(terms.map(({ outcome }) => outcome === "guessed"));
  const [played] = terms;
  if (!played || played.performer === null) return { text: t.atOnce.status.sitsOut, look: "busy" };
  return result(played.outcome, played.seconds ?? 0, !!played.first);
}

/** The result of a lightning round, from whether each of its terms was guessed. */
function tallied(guessed: boolean[]): Status {
  const count = guessed.filter(Boolean).length;
  const text = t.twists.tally(count, guessed.length);
  return count
    ? { text, look: "done", icon: "check", mood: "cheer" }
    : { text, look: "failed", mood: "sulk" };
}

/** `seconds` is null while the verdict can still be taken back. */
function result(outcome: Outcome, seconds: number | null, first: boolean): Status {
  const say = t.atOnce;
  if (outcome !== "guessed") {
    const text = t.game.verdicts[outcome === "foul" || outcome === "skipped" ? outcome : "missed"];
    return { text, look: "failed", mood: "sulk" };
  }
  const time = seconds === null ? "" : ` ${say.seconds(Math.round(seconds))}`;
  if (first) return { text: say.status.first + time, look: "first", icon: "crown", mood: "cheer" };
  return { text: say.status.guessed + time, look: "done", icon: "check", mood: "cheer" };
}
