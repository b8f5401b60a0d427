// What is happening, in a title and one line. The stage shows it and screen readers hear it.
import { type GameView, type PlayedTurnView, WORD_LENGTH } from "../../net/protocol.ts";
import type { RoomClient } from "../../room/client.ts";
import { ending } from "../../room/ending.ts";
import { t } from "../../text/index.ts";
import { sharedMode } from "./shared_mode.ts";
import { hadSeveralTerms, isLightning, tally } from "../twists/progress.ts";
import { isClose, toldAnswers } from "./moods.ts";

export function headline(game: GameView, client: RoomClient): [title: string, line: string] {
  const { phase, turn, round, last } = game;
  const say = t.game;
  const performer = client.nameOf(turn.performer);
  const mode = t.modes[game.mode ?? "draw"];
  const partner = client.room.seats.find(({ id }) => id === round?.partner);
  const cast = partner ? [performer, partner.name] : [performer];
  if (client.attempt) {
    const { team } = client.attempt;
    const target = client.team(game.teams[team].target);
    return [client.team(team).voice.attempts, `${target.voice.word}?`];
  }
  if (client.room.solving.length && (phase === "preparing" || phase === "last_attempt")) {
    return [t.attempt.announced(turn.team), t.play.typing(client.nameOf(client.room.solving[0]))];
  }
  switch (phase) {
    case "choosing":
      return [say.choosing, say.choosingNote];
    case "opening":
      return [t.atOnce.opening, t.atOnce.openingNote];
    case "watching": {
      const shared = sharedMode(game);
      const title = shared ? t.atOnce.doing[shared] : t.modeChoice.allPerform;
      return [title, isLightning(game) ? t.twists.race : t.atOnce.race];
    }
    case "preparing":
      if (client.needsNewcomer) return [say.turnOf(turn.team), say.shortHanded];
      return [
        say.turnOf(turn.team),
        client.lender === null ? say.performs(performer) : say.helpsOut(performer),
      ];
    case "last_attempt":
      return [t.lastAttempt.title, t.lastAttempt.whose(turn.team)];
    case "picking":
      if (game.free_choice) return [`${t.modeChoice.free}!`, t.modeChoice.picking(performer)];
      return [`${mode.name}!`, say.picking(performer)];
    case "partnering":
      return [`${say.openRound}!`, say.partnering(performer)];
    case "ready":
      return [say.ready(cast), round.open ? say.allGuess(null) : say.teamGuesses(turn.team)];
    case "performing":
      if (round.time_up) return [say.timeUp, say.judging(performer)];
      return [mode.doing(cast), round.open ? say.allGuess(round.barred) : say.teamGuesses(turn.team)];
    case "stealing":
      if (round.answer !== null) return [t.typing.stealAnswered(round.guessing[0]), say.judging(performer)];
      if (round.time_up) return [say.timeUp, say.judging(performer)];
      return [say.stealing(round.guessing[0]), say.stealNote];
    case "drum_roll": {
      const { kind, team } = round.verdict;
      return [kind === "guessed" ? say.gotIt(team) : say.verdicts[kind], say.drumRoll];
    }
    case "asking":
      return [hadSeveralTerms(game) ? tally(game.last_turn) : result(last), say.asking(game.asking)];
    case "reveal":
      if (hadSeveralTerms(game)) return [tally(game.last_turn), t.twists.termsWere];
      return [result(last), say.termWas];
    case "finished":
      return ending(game, client);
  }
}

/** The announcement for a team that has just found its seventh or eighth letter. */
export function closeNews(game: GameView, client: RoomClient): string | undefined {
  if (game.phase !== "reveal") return;
  const found = toldAnswers(game).find(({ team, count, hint }) => count && !hint && isClose(game, team));
  if (!found) return;
  const complete = game.teams[found.team].found.length === WORD_LENGTH;
  return t.attempt.close(client.team(found.team).name, complete);
}

function result({ outcome, credited, awarded }: PlayedTurnView): string {
  if (awarded != null) return t.game.awarded(awarded);
  if (credited != null) return outcome === "stolen" ? t.game.stolen(credited) : t.game.gotIt(credited);
  return t.game.verdicts[outcome === "foul" || outcome === "skipped" ? outcome : "missed"];
}
