// What is happening to all teams, in a title and one line.
import type { RoomClient } from "../../room/client.ts";
import { t } from "../../text/index.ts";
import { headline } from "../stage/headline.ts";
import { sharedMode } from "../stage/shared_mode.ts";
import { termsBehind } from "../twists/progress.ts";
import { type GameAtOnce, isTimeUp } from "./moment.ts";
import { statusOf } from "./status.tsx";

type Headline = [title: string, line: string];

/** `judged` says whether opened attempts show their verdicts yet. */
export function headlineAtOnce(game: GameAtOnce, client: RoomClient, judged: boolean): Headline {
  const say = t.atOnce;
  switch (game.phase) {
    case "preparing":
      return [say.between, client.needsNewcomer ? say.nobodyCanPlay : say.betweenNote];
    case "last_attempt":
      return [t.lastAttempt.title, say.lastNote];
    case "opening":
      return judged ? verdictOnAttempts(game) : headline(game, client);
    case "watching":
      return client.you.teams.length ? afterOwnRound(game, client) : forOnlookers(game, client);
    case "asking":
      return [say.asking, say.askingNote];
    case "reveal": {
      const anyAsks = game.last_turn.some(({ questions }) => questions?.length);
      return [say.reveal, anyAsks ? say.revealNote : say.nothingGuessed];
    }
    default:
      return headline(game, client);
  }
}

function verdictOnAttempts({ at_once }: GameAtOnce): Headline {
  const say = t.atOnce;
  const solvers = at_once.performances.filter(({ right }) => right).map(({ team }) => team);
  return solvers.length ? [say.cracked, say.crackedBy(solvers)] : [say.allWrong, say.allWrongNote];
}

function afterOwnRound(game: GameAtOnce, client: RoomClient): Headline {
  const { at_once, turn } = game;
  const say = t.atOnce;
  const { performer, outcome } = at_once.performances[turn.team];
  if (performer === null) return [say.weSitOut, say.alone];
  if (termsBehind(game)) return [statusOf(game, client, turn.team).text, say.othersPlay];
  if (outcome === "guessed") return [say.weGotIt, say.othersPlay];
  return [t.game.verdicts[outcome === "foul" || outcome === "skipped" ? outcome : "missed"], say.othersPlay];
}

function forOnlookers(game: GameAtOnce, client: RoomClient): Headline {
  const say = t.atOnce;
  const mode = sharedMode(game);
  const name = mode ? t.modes[mode].name : t.modeChoice.free;
  if (!game.at_once.hourglass) return [`${name}!`, say.gettingReady];
  return isTimeUp(game) ? [t.game.timeUp, say.judging] : headline(game, client);
}
