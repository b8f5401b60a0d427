// Which job a phone has, and what it says, in a game of three teams whose first is on.
import "./page.ts";
import assert from "node:assert/strict";
import { jobOf, promptFor } from "../src/game/actions/job.ts";
import type { GameView } from "../src/net/protocol.ts";
import { RoomClient } from "../src/room/client.ts";
import { de } from "../src/text/de/index.ts";
import { en } from "../src/text/en/index.ts";
import { t } from "../src/text/index.ts";

/** A seat's id is ten times its team, plus its place there. Seat 0 performs. */
function deviceOf(...ids: number[]): RoomClient {
  const seats = ids.map((id) => ({ id, team: Math.floor(id / 10) }));
  const teams = [...new Set(seats.map(({ team }) => team))].map((team) => ({ team }));
  const view = { room: { settings: {}, seats: [] }, you: { seats, teams } };
  return new RoomClient({} as never, {} as never, view as never, undefined, false);
}

function game(phase: string, round: object | null, fields: object = {}): GameView {
  const usual = { guessing: [], barred: null, partner: null };
  const turn = { team: 0, performer: 0 };
  return {
    phase,
    turn,
    teams: [{}, {}, {}],
    mode: "draw",
    round: round && { ...usual, ...round },
    ...fields,
  } as never;
}

const jobs = (game: GameView) => [0, 1, 10, 20].map((seat) => jobOf(deviceOf(seat), game));
const line = (seat: number, game: GameView) => promptFor(deviceOf(seat), game)?.line;

Deno.test("the performer performs, the team guesses and rivals puzzle, up to the reveal", () => {
  assert.deepEqual(jobs(game("preparing", null)), ["perform", "guess", "puzzle", "puzzle"]);
  assert.deepEqual(jobs(game("performing", { guessing: [0] })), ["perform", "guess", "puzzle", "puzzle"]);
  assert.deepEqual(jobs(game("stealing", { guessing: [1] })), ["perform", null, "guess", "puzzle"]);
  assert.deepEqual(jobs(game("reveal", null)), [null, null, null, null]);
});

Deno.test("in an open round the partner performs too, and all guess but a barred team", () => {
  const open = { open: true, partner: 10 };
  assert.deepEqual(jobs(game("ready", open)), ["perform", "guess", "perform", "guess"]);
  const fouled = game("performing", { ...open, barred: 1, guessing: [0, 2] });
  assert.equal(jobOf(deviceOf(11), fouled), "puzzle");
  assert.equal(line(11, fouled), undefined);
});

Deno.test("nobody performs a last attempt, and only those puzzle whose own is still to come", () => {
  const attempting = game("last_attempt", null, { time_limit: { waiting: [1] } });
  assert.deepEqual(jobs(attempting), [null, null, "puzzle", null]);
});

Deno.test("a device that rivals share gets no workbench and no prompt", () => {
  const performing = game("performing", { guessing: [0] });
  assert.equal(jobOf(deviceOf(10, 20), performing), null);
  assert.equal(promptFor(deviceOf(10, 20), performing), null);
  assert.equal(jobOf(deviceOf(10, 11), performing), "puzzle");
});

Deno.test("rivals are told of a steal only while they may still get one", () => {
  const { prompts } = t.play;
  assert.equal(line(10, game("performing", { guessing: [0] })), prompts.maySteal);
  assert.equal(line(10, game("performing", { guessing: [0] }, { mode: "explain" })), prompts.noSteal);
  assert.equal(line(20, game("stealing", { guessing: [1] })), prompts.stealsNext);
  assert.equal(line(10, game("stealing", { guessing: [2] })), undefined);
  assert.equal(line(1, game("stealing", { guessing: [1] })), undefined);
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
