import assert from "node:assert/strict";
import type { View } from "../src/net/protocol.ts";
import { answerDelay, Suspense } from "../src/room/suspense.ts";
import { TestClock } from "./support.ts";
import { game, playedTurn, question, room, team, you } from "./views.ts";

Deno.test("all teams' first answers are told together, and then their second ones", () => {
  const asked = [[question(), question({ letter: "Z", count: 0 })], [question({ team: 1 })]];
  const last_turn = asked.map((questions, index) => playedTurn({ team: index, round: index, questions }));
  const teams = asked.map((answers) => team({ found: "E", sheet: { ...team().sheet, answers } }));
  const at_once = { performances: [], hourglass: null, wait: null, asking: [] };
  const revealing = game({ phase: "reveal", teams, last: last_turn[1], last_turn, at_once });
  const view: View = { type: "view", version: 1, room: room(), game: revealing, you: you() };

  const clock = new TestClock();
  const suspense = new Suspense(clock, 1, () => {});
  const told = () => suspense.shown(view).game?.teams.map(({ sheet }) => sheet.answers.length);
  assert.deepEqual(told(), [0, 0]);
  clock.advance(answerDelay(0));
  assert.deepEqual(told(), [1, 1]);
  clock.advance(answerDelay(1) - answerDelay(0));
  assert.deepEqual(told(), [2, 1]);
});
