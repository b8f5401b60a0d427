// What the screens say, for views with only the fields that the words depend on.
import "./page.ts";
import assert from "node:assert/strict";
import { decksToMixWith } from "../src/decks/builtin.ts";
import { beforeTheRoll } from "../src/game/actions/job.ts";
import { closeNews, headline } from "../src/game/stage/headline.ts";
import { closingNews } from "../src/game/stage/time_limit.tsx";
import { callTo } from "../src/game/team/calls.ts";
import { presetNote } from "../src/lobby/preset_note.ts";
import type { Honour } from "../src/net/protocol.ts";
import { awardsOf, standingsText, trophyOf } from "../src/recap/story.ts";
import { type GameIn, RoomClient } from "../src/room/client.ts";
import { t } from "../src/text/index.ts";

const SEATS = [
  { id: 1, name: "Dan", team: 0, connected: true },
  { id: 2, name: "Eve", team: 0, connected: true },
  { id: 3, name: "Fay", team: 1, connected: true },
];
const GONE = { id: 4, name: "Gus" };
const DECKS = [
  { key: "de-standard", lang: "de", builtin: true, kids: false },
  { key: "de-kinder", lang: "de", builtin: true, kids: true },
  { key: "en-standard", lang: "en", builtin: true, kids: false },
];

function clientWith(room: object = {}, you: object = {}): RoomClient {
  const view = { room: { seats: SEATS, former_seats: [GONE], solving: [], awaited: [], ...room }, you };
  return new RoomClient({} as never, {} as never, view as never, { decks: DECKS } as never, false);
}

function game(fields: object) {
  const teams = [
    { target: 1, found: "AE", code_word: "FOOTBALL" },
    { target: 0, found: "", code_word: "ELEPHANT" },
  ];
  return { turn: { team: 0, performer: 1 }, mode: "mime", round: null, teams, ...fields } as GameIn<
    "finished"
  >;
}

Deno.test("an award names all who tie, and those who have left", () => {
  const star = (team: number, seat: number): Honour => ({
    kind: "best_performer",
    team,
    seat,
    text: "",
    figure: 2,
  });
  assert.deepEqual(awardsOf([star(0, 1), star(1, GONE.id), star(1, 99)], clientWith()), [
    { teams: [0, 1], title: "Star performer", line: "Dan, Gus and Someone, guessed twice" },
  ]);
});

Deno.test("a partner who has left is not said to perform", () => {
  const title = (partner: number) =>
    headline(game({ phase: "performing", round: { partner } }), clientWith())[0];
  assert.equal(title(3), "Dan and Fay are miming");
  assert.equal(title(GONE.id), "Dan is miming");
});

Deno.test("a steal is no longer offered at 0:00", () => {
  const stealing = game({ phase: "stealing", round: { guessing: [1], time_up: true, answer: null } });
  assert.equal(headline(stealing, clientWith())[0], t.game.timeUp);
});

Deno.test("a typed steal is not called the end of time", () => {
  const stealing = game({ phase: "stealing", round: { guessing: [1], time_up: true, answer: 0 } });
  assert.equal(headline(stealing, clientWith())[0], "The Whales have answered");
});

Deno.test("the line before the roll knows of a spent attempt and of a lone player", () => {
  const line = (turn: object) => beforeTheRoll(clientWith(), game({ turn }));
  assert.match(line({ team: 0, performer: 1 }), /only solve before/);
  assert.match(line({ team: 0, performer: 1, attempt: "ELEGANCE" }), /next turn/);
  const alone = clientWith({ awaited: [{ role: "newcomer" }] });
  assert.match(beforeTheRoll(alone, game({})), /takes two/);
});

Deno.test("a game that was ended early has standings and no trophy, and a level one no leader", () => {
  const ended = game({ phase: "finished", cracked: false, winners: [0] });
  assert.equal(trophyOf(ended), null);
  assert.equal(trophyOf({ ...ended, cracked: true }), "ELEPHANT");
  assert.equal(standingsText(ended), "Foxes 2/8 · Whales 0/8");
  assert.equal(headline({ ...ended, winners: [0, 1] }, clientWith())[0], t.end.level);
});

Deno.test("all who are right at the last attempt are told as winners, even if that is everyone", () => {
  const ended = game({ phase: "finished", cracked: true, winners: [0, 1], time_limit: { over: true } });
  assert.equal(headline(ended, clientWith())[0], "The Foxes and Whales win!");
});

Deno.test("a team learns before its last attempt that letters no longer decide", () => {
  const news = (cracked_by: number[]) =>
    closingNews(
      game({ phase: "last_attempt", time_limit: { last_round: true, cracked_by } }),
    );
  assert.match(news([])[0], /most letters/);
  assert.match(news([1])[0], /Whales have solved it/);
});

Deno.test("a guesser is called from the notes as the round starts, and a rival is not", () => {
  const call = (team: number, guessing: number[]) =>
    callTo(clientWith({}, { seats: [{ team, terms: [], offers: [] }] }), game({ round: { guessing } }));
  assert.deepEqual([call(0, []), call(0, [0]), call(1, [0])], [null, "guess", null]);
});

Deno.test("a word that the dictionary lacks is told as a fact about the word", () => {
  assert.match(t.sheet.fitting(0), /the word isn’t in our dictionary/);
});

function lobby(preset: string, lang: string, decks: string[]) {
  return clientWith({ preset, settings: { lang } }, { decks });
}

Deno.test("own terms are mixed with the deck that suits the preset", () => {
  assert.deepEqual(decksToMixWith(lobby("kids", "de", ["own"])), ["own", "de-kinder"]);
  assert.deepEqual(decksToMixWith(lobby("quick", "de", ["own"])), ["own", "de-standard"]);
  assert.deepEqual(decksToMixWith(lobby("kids", "en", ["own"])), ["own", "en-standard"]);
  assert.deepEqual(decksToMixWith(lobby("kids", "de", ["de-standard"])), ["de-standard"]);
});

Deno.test("Kids promises children's terms only when no other built-in deck is played", () => {
  assert.match(presetNote(lobby("kids", "de", ["own", "de-kinder"])), /kids’ terms/);
  assert.match(presetNote(lobby("kids", "de", ["de-kinder", "de-standard"])), /older players/);
  assert.match(presetNote(lobby("kids", "en", ["en-standard"])), /older players/);
  assert.equal(presetNote(lobby("kids", "de", ["own"])), t.presets.kids.note);
});

Deno.test("a seventh letter is announced, but not before its answer is on the sheet", () => {
  const news = (found: string, told: string[], count = 1) => {
    const teams = [{ found, sheet: { answers: told.map((letter) => ({ letter })) } }];
    const last = { questions: [{ team: 0, letter: "N", count }] };
    return closeNews(game({ phase: "reveal", teams, last }), clientWith({ settings: {} }));
  };
  assert.match(news("ELEPHAN", ["N"]) ?? "", /^Foxes: seven of eight/);
  assert.match(news("ELEPHATN", ["N"]) ?? "", /all eight/);
  assert.equal(news("ELEPHAT", []), undefined);
  assert.equal(news("ELEPHAT", ["N"], 0), undefined);
  assert.equal(news("ELEPHN", ["N"]), undefined);
});
