// Which job a phone has, and what it says, in a game of three teams whose first is on.
import "./page.ts";
import assert from "node:assert/strict";
import { jobOf, promptFor } from "../src/game/actions/job.ts";
import type { GameView, Mode, RoundView } from "../src/net/protocol.ts";
import type { RoomClient } from "../src/room/client.ts";
import { de } from "../src/text/de/index.ts";
import { en } from "../src/text/en/index.ts";
import { t } from "../src/text/index.ts";
import { clientOf, game, ownSeat, ownTeam, playedTurn, round, team, timeLimit, turn, you } from "./views.ts";

/** A seat's id is ten times its team, plus its place there. Seat 0 performs. */
function deviceOf(...ids: number[]): RoomClient {
  const seats = ids.map((id) => ownSeat({ id, team: Math.floor(id / 10) }));
  const teams = [...new Set(seats.map(({ team }) => team))].map((team) => ownTeam({ team }));
  return clientOf({ you: you({ seats, teams }) });
}

const THREE_TEAMS = { turn: turn({ performer: 0 }), teams: [team(), team(), team()] };

function during(
  phase: "ready" | "performing" | "stealing",
  changes: Partial<RoundView>,
  mode: Mode = "draw",
): GameView {
  return game({ ...THREE_TEAMS, phase, mode, round: round(changes) });
}

const jobs = (game: GameView) => [0, 1, 10, 20].map((seat) => jobOf(deviceOf(seat), game));
const line = (seat: number, game: GameView) => promptFor(deviceOf(seat), game)?.line;

Deno.test("the performer performs, the team guesses and rivals puzzle, up to the reveal", () => {
  assert.deepEqual(jobs(game({ ...THREE_TEAMS, phase: "preparing" })), [
    "perform",
    "guess",
    "puzzle",
    "puzzle",
  ]);
  assert.deepEqual(jobs(during("performing", { guessing: [0] })), ["perform", "guess", "puzzle", "puzzle"]);
  assert.deepEqual(jobs(during("stealing", { guessing: [1] })), ["perform", null, "guess", "puzzle"]);
  assert.deepEqual(jobs(game({ ...THREE_TEAMS, phase: "reveal", last: playedTurn() })), [
    null,
    null,
    null,
    null,
  ]);
});

Deno.test("in an open round the partner performs too, and all guess but a barred team", () => {
  const open = { open: true, partner: 10 };
  assert.deepEqual(jobs(during("ready", open)), ["perform", "guess", "perform", "guess"]);
  const fouled = during("performing", { ...open, barred: 1, guessing: [0, 2] });
  assert.equal(jobOf(deviceOf(11), fouled), "puzzle");
  assert.equal(line(11, fouled), undefined);
});

Deno.test("nobody performs a last attempt, and only those puzzle whose own is still to come", () => {
  const attempting = game({ ...THREE_TEAMS, phase: "last_attempt", time_limit: timeLimit({ waiting: [1] }) });
  assert.deepEqual(jobs(attempting), [null, null, "puzzle", null]);
});

Deno.test("a device that rivals share gets no workbench and no prompt", () => {
  const performing = during("performing", { guessing: [0] });
  assert.equal(jobOf(deviceOf(10, 20), performing), null);
  assert.equal(promptFor(deviceOf(10, 20), performing), null);
  assert.equal(jobOf(deviceOf(10, 11), performing), "puzzle");
});

Deno.test("rivals are told of a steal only while they may still get one", () => {
  const { prompts } = t.play;
  assert.equal(line(10, during("performing", { guessing: [0] })), prompts.maySteal);
  assert.equal(line(10, during("performing", { guessing: [0] }, "explain")), prompts.noSteal);
  assert.equal(line(20, during("stealing", { guessing: [1] })), prompts.stealsNext);
  assert.equal(line(10, during("stealing", { guessing: [2] })), undefined);
  assert.equal(line(1, during("stealing", { guessing: [1] })), undefined);
});

Deno.test("the example is true in each language", () => {
  for (const { example: { terms, codeWord, found } } of [de, en]) {
    const [first, second] = terms.map((term) => term.toUpperCase());
    assert.match(codeWord, /^[A-PR-WZ]{8}$/);
    assert.equal(second[0], first[0]);
    assert.deepEqual([...found].sort(), [...codeWord].sort());
    assert.match(found, new RegExp(`^${first[0]}+${second[1]}+`));
  }
});
