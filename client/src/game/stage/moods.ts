// The mood of each team's mascot. It follows only what the stage has shown so far, so a face gives no result
// away.
import type { Mood } from "../../art/mascots.tsx";
import { type GameView, type QuestionView, WORD_LENGTH } from "../../net/protocol.ts";
import type { RoomClient } from "../../room/client.ts";
import { freshQuestions } from "../../room/suspense.ts";

export function moodOf(team: number, game: GameView, { attempt, room }: RoomClient): Mood | undefined {
  const { phase, teams, turn, round, last, winners } = game;
  const owns = (solver: number) => teams[solver].target === team;
  if (attempt) {
    if (attempt.right === null) return owns(attempt.team) ? "fret" : undefined;
    if (team === attempt.team) return cheerIf(attempt.right);
    return owns(attempt.team) ? cheerIf(!attempt.right) : undefined;
  }
  if (phase === "finished") {
    return winners.length < teams.length ? cheerIf(winners.includes(team)) : undefined;
  }
  const solvers = room.seats.filter(({ id }) => room.solving.includes(id));
  if (solvers.some((seat) => owns(seat.team))) return "fret";
  if (round?.verdict?.team === team && round.verdict.kind === "guessed") return "cheer";
  if (round && team === turn.team && (phase === "stealing" || round.time_up)) return "fret";
  if (phase === "asking" || phase === "reveal") {
    const answers = toldAnswers(game).filter((question) => question.team === team);
    if (answers.length) return cheerIf(answers.some(({ count }) => count > 0));
    if (team === last.team && last.outcome !== "guessed") return "sulk";
  }
  return teams.some((_, solver) => owns(solver) && isClose(game, solver)) ? "fret" : undefined;
}

function cheerIf(glad: boolean): Mood {
  return glad ? "cheer" : "sulk";
}

/** Whether the team lacks one letter at most. */
export function isClose({ teams }: GameView, team: number): boolean {
  return teams[team].found.length >= WORD_LENGTH - 1;
}

/** The questions of a reveal whose answers have reached the sheets. */
export function toldAnswers(game: GameView): QuestionView[] {
  return freshQuestions(game).filter(({ team, letter, hint, positions }) => {
    const { pattern, answers } = game.teams[team].sheet;
    return hint ? pattern[positions[0]] === letter : answers.some((answer) => answer.letter === letter);
  });
}
