import assert from "node:assert/strict";
import type { QuestionView, View } from "../src/net/protocol.ts";
import { answerDelay, Suspense } from "../src/room/suspense.ts";
import { TestClock } from "./support.ts";

const E: QuestionView = { team: 0, letter: "E", count: 2, positions: [1, 5], hint: false };
const Z: QuestionView = { team: 0, letter: "Z", count: 0, positions: [], hint: false };
const PROCEED = { type: "proceed" };

/** The first team knew of an A, and has just asked these questions. */
function viewAfter(questions: QuestionView[], phase = "reveal", moment = 7): View {
  const hasE = questions.includes(E);
  const pattern = hasE ? "AE...E.." : "A.......";
  const answers = [{ letter: "A", count: 1 }, ...questions.map(({ letter, count }) => ({ letter, count }))];
  const slots = [...pattern].map((letter) =>
    letter === "." ? { letter: "", kind: "empty" } : { letter, kind: "fixed" }
  );
  const teams = [{ found: hasE ? "AEE" : "A", sheet: { answers, pattern } }];
  return {
    room: {},
    game: { phase, moment, teams, last: { round: 3, questions }, last_turn: [{ questions }] },
    you: { offers: [PROCEED], seats: [{ offers: [PROCEED] }], teams: [{ team: 0, slots, loose: "" }] },
  } as unknown as View;
}

const notes = ({ game, you }: View) => [game?.teams, you.teams];
const offers = ({ you }: View) => [...you.offers, ...you.seats[0].offers];

Deno.test("sheets, racks and moving on wait for the stage's last answer", () => {
  const clock = new TestClock();
  let redrawn = false;
  const suspense = new Suspense(clock, 1, () => redrawn = true);
  const view = viewAfter([E, Z]);
  suspense.shown(view);
  clock.advance(answerDelay(1) - 1);
  assert.deepEqual(notes(suspense.shown(view)), notes(viewAfter([])));
  assert.deepEqual(offers(suspense.shown(view)), []);
  assert.equal(redrawn, false);
  clock.advance(1);
  assert.equal(redrawn, true);
  assert.equal(suspense.shown(view), view);
});

Deno.test("an answer that was told while the team picked its next letter stays told", () => {
  const clock = new TestClock();
  const suspense = new Suspense(clock, 1, () => {});
  assert.deepEqual(notes(suspense.shown(viewAfter([E], "asking", 6))), notes(viewAfter([])));
  clock.advance(answerDelay(0));
  assert.deepEqual(notes(suspense.shown(viewAfter([E, Z]))), notes(viewAfter([E])));
});

Deno.test("a reveal with no question, and the turn after any reveal, hold nothing back", () => {
  const clock = new TestClock();
  const suspense = new Suspense(clock, 1, () => {});
  const missed = viewAfter([], "reveal", 2);
  assert.equal(suspense.shown(missed), missed);
  suspense.shown(viewAfter([E]));
  const next = viewAfter([E], "preparing", 8);
  assert.equal(suspense.shown(next), next);
  assert.equal(clock.timersSet, 0);
});

Deno.test("the computer's progress waits for the answer to its question", () => {
  const clock = new TestClock();
  const suspense = new Suspense(clock, 1, () => {});
  const { game, you } = viewAfter([E]);
  const computer = { team: 0, fitting: 1, naming: true };
  const view = {
    room: {},
    game: { ...game, computer, last: { computer_questions: [E] }, last_turn: [] },
    you,
  } as unknown as View;
  assert.deepEqual(suspense.shown(view).game?.computer, { team: 0, fitting: null, naming: false });
  clock.advance(answerDelay(0));
  assert.equal(suspense.shown(view), view);
});
