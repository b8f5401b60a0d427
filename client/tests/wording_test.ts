// What the screens say in the cases that are easy to get wrong.
import "./page.ts";
import assert from "node:assert/strict";
import { hasTermsForOlder, withBuiltin } from "../src/decks/builtin.ts";
import { beforeTheRoll } from "../src/game/actions/job.ts";
import { closeNews, headline } from "../src/game/stage/headline.ts";
import { closingNews } from "../src/game/stage/time_limit.tsx";
import { callTo } from "../src/game/team/calls.ts";
import type { DeckInfo, Honour, RoomInfo, RoomView, TurnView, You } from "../src/net/protocol.ts";
import { awardsOf, standingsText, trophyOf } from "../src/recap/story.ts";
import type { RoomClient } from "../src/room/client.ts";
import { t } from "../src/text/index.ts";
import {
  clientOf,
  game,
  ownSeat,
  playedTurn,
  question,
  room,
  round,
  seat,
  settings,
  team,
  timeLimit,
  turn,
  you,
} from "./views.ts";

const SEATS = [
  seat({ id: 1, name: "Dan" }),
  seat({ id: 2, name: "Eve" }),
  seat({ id: 3, name: "Fay", team: 1 }),
];
const GONE = { id: 4, name: "Gus" };
const TEAMS = [team({ found: "AE" }), team({ target: 0, code_word: "ELEPHANT" })];

function deck(key: string, lang: DeckInfo["lang"], kids: boolean): DeckInfo {
  return { key, title: key, lang, terms: 100, builtin: true, kids };
}

const INFO: RoomInfo = {
  code: "KWMFS",
  join_url: "",
  reach: "network",
  presets: [],
  decks: [deck("de-standard", "de", false), deck("de-kinder", "de", true), deck("en-standard", "en", false)],
};

function clientWith(inRoom: Partial<RoomView> = {}, own: Partial<You> = {}): RoomClient {
  return clientOf({ room: room({ seats: SEATS, former_seats: [GONE], ...inRoom }), you: you(own) }, INFO);
}

Deno.test("an award names all who tie, and those who have left", () => {
  const star = (team: number, seat: number): Honour => ({
    kind: "best_performer",
    team,
    seat,
    text: "",
    figure: 2,
    out_of: 3,
  });
  const honours = [star(0, 1), star(1, GONE.id), star(1, 99)];
  assert.deepEqual(awardsOf({ honours, best_side_guessers: [] }, clientWith()), [
    { teams: [0, 1], title: "Star performer", line: "Dan, Gus and Someone got 2 of 3 terms across" },
  ]);
});

Deno.test("a partner who has left is not said to perform", () => {
  const title = (partner: number) =>
    headline(game({ phase: "performing", mode: "mime", round: round({ partner }) }), clientWith())[0];
  assert.equal(title(3), "Dan and Fay are miming");
  assert.equal(title(GONE.id), "Dan is miming");
});

Deno.test("a steal is no longer offered at 0:00", () => {
  const stealing = game({
    phase: "stealing",
    mode: "mime",
    round: round({ guessing: [1], time_up: true, answer: null }),
  });
  assert.equal(headline(stealing, clientWith())[0], t.game.timeUp);
});

Deno.test("a typed steal is not called the end of time", () => {
  const stealing = game({
    phase: "stealing",
    mode: "mime",
    round: round({ guessing: [1], time_up: true, answer: 0 }),
  });
  assert.equal(headline(stealing, clientWith())[0], "The Whales have answered");
});

Deno.test("the line before the roll knows of a spent attempt and of a lone player", () => {
  const line = (changes: Partial<TurnView>) =>
    beforeTheRoll(clientWith(), game({ phase: "preparing", turn: turn(changes) }));
  assert.match(line({ team: 0, performer: 1 }), /only solve before/);
  assert.match(line({ team: 0, performer: 1, attempt: "ELEGANCE" }), /next turn/);
  const alone = clientWith({ awaited: [{ role: "newcomer", team: 0, seats: [], connected: false }] });
  assert.match(beforeTheRoll(alone, game({ phase: "preparing" })), /takes two/);
});

Deno.test("a game that was ended early has standings and no trophy, and a level one no leader", () => {
  const ended = game({ phase: "finished", teams: TEAMS, winners: [0] });
  assert.equal(trophyOf(ended), null);
  assert.equal(trophyOf({ ...ended, cracked: true }), "ELEPHANT");
  assert.equal(standingsText(ended, clientWith()), "Foxes 2/8 · Whales 0/8");
  assert.equal(headline({ ...ended, winners: [0, 1] }, clientWith())[0], t.end.level);
});

Deno.test("all who are right at the last attempt are told as winners, even if that is everyone", () => {
  const ended = game({
    phase: "finished",
    cracked: true,
    winners: [0, 1],
    time_limit: timeLimit({ over: true }),
  });
  assert.equal(headline(ended, clientWith())[0], "The Foxes and Whales win!");
});

Deno.test("a team learns before its last attempt that letters no longer decide", () => {
  const news = (cracked_by: number[]) =>
    closingNews(
      game({ phase: "last_attempt", time_limit: timeLimit({ last_round: true, cracked_by }) }),
      clientWith(),
    );
  assert.match(news([])[0], /most letters/);
  assert.match(news([1])[0], /Whales have solved it/);
});

Deno.test("a guesser is called from the notes as the round starts, and a rival is not", () => {
  const call = (team: number, guessing: number[]) =>
    callTo(
      clientWith({}, { seats: [ownSeat({ team })] }),
      game({ phase: "performing", mode: "mime", round: round({ guessing }) }),
    );
  assert.deepEqual([call(0, []), call(0, [0]), call(1, [0])], [null, "guess", null]);
});

Deno.test("a word that the dictionary lacks is told as a fact about the word", () => {
  assert.match(t.sheet.fitting(0), /the word isn’t in our dictionary/);
});

function lobby(preset: RoomView["preset"], lang: DeckInfo["lang"], decks: string[]) {
  return clientWith({ preset, settings: settings({ lang }) }, { decks });
}

Deno.test("own terms are mixed with the deck that suits the preset", () => {
  assert.deepEqual(withBuiltin(lobby("kids", "de", []), ["own"], "de"), ["own", "de-kinder"]);
  assert.deepEqual(withBuiltin(lobby("quick", "de", []), ["own"], "de"), ["own", "de-standard"]);
  assert.deepEqual(withBuiltin(lobby("kids", "de", []), ["own"], "en"), ["own", "en-standard"]);
  assert.deepEqual(withBuiltin(lobby("kids", "de", []), ["de-standard"], "de"), ["de-standard"]);
});

Deno.test("a host of children is warned only of a built-in deck for older players", () => {
  assert.ok(!hasTermsForOlder(lobby("kids", "de", ["own", "de-kinder"])));
  assert.ok(hasTermsForOlder(lobby("kids", "de", ["de-kinder", "de-standard"])));
  assert.ok(hasTermsForOlder(lobby("kids", "en", ["en-standard"])));
});

Deno.test("a seventh letter is announced, but not before its answer is on the sheet", () => {
  const news = (found: string, told: string[], count = 1) => {
    const answers = told.map((letter) => ({ letter, count }));
    const teams = [team({ found, sheet: { ...team().sheet, answers } })];
    const last = playedTurn({ questions: [question({ letter: "N", count })] });
    return closeNews(game({ phase: "reveal", teams, last, last_turn: [last] }), clientWith());
  };
  assert.match(news("ELEPHAN", ["N"]) ?? "", /^Foxes: seven of eight/);
  assert.match(news("ELEPHATN", ["N"]) ?? "", /all eight/);
  assert.equal(news("ELEPHAT", []), undefined);
  assert.equal(news("ELEPHAT", ["N"], 0), undefined);
  assert.equal(news("ELEPHN", ["N"]), undefined);
});

Deno.test("the computer wins, leads and loses in its own voice", () => {
  const client = clientWith({ settings: settings({ computer: "normal" }) });
  const end = (winner: number, cracked: boolean) =>
    headline(game({ phase: "finished", winners: [winner], cracked, played: 9 }), client);
  assert.deepEqual(end(1, true), [t.computer.wins, t.end.crackedNote(9)]);
  assert.deepEqual(end(1, false), [t.computer.leads, t.end.leadingNote]);
  assert.deepEqual(end(0, true), [t.end.cracked(0), t.end.crackedNote(9)]);
  assert.deepEqual(end(0, false), [t.end.leading([0]), t.end.leadingNote]);
});
