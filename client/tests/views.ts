// Complete, typed views for tests. Each builder starts from a plain case, and a test names only what differs.
import { Easels } from "../src/ink/easels.ts";
import type {
  GameView,
  OwnSeat,
  OwnTeam,
  PlayedTurnView,
  QuestionView,
  RoomInfo,
  RoomView,
  RoundView,
  SeatView,
  SettingsView,
  TeamView,
  TimeLimitView,
  TurnView,
  You,
} from "../src/net/protocol.ts";
import { type GameIn, RoomClient } from "../src/room/client.ts";
import { Tab } from "./tab.ts";

function builder<T>(usual: T): (changes?: Partial<T>) => T {
  return (changes) => ({ ...usual, ...changes });
}

export const seat = builder<SeatView>({
  id: 1,
  name: "Dan",
  team: 0,
  connected: true,
  host: false,
  child: false,
});

export const settings = builder<SettingsView>({
  setup: "living_room",
  lang: "en",
  teams: 2,
  rules: { letters_per_term: 1, free_letters: false, positions: false, hourglass: 60, hints: false },
  paper: false,
  mime: true,
  typed: false,
  chat: true,
  given_names: false,
  computer: null,
  time_limit: null,
  guest_words: false,
  at_once: false,
  twists: false,
  play_along: false,
  proposing: false,
  has_favourite: false,
});

export const room = builder<RoomView>({
  code: "KWMFS",
  era: 0,
  settings: settings(),
  preset: "classic",
  suited_teams: 2,
  childrens_cards: [],
  childrens_hourglass: null,
  deck_titles: [],
  locked: false,
  has_screen: false,
  seats: [],
  former_seats: [],
  requests: [],
  takeovers: [],
  wins: [0, 0],
  host: { connected: true, screen: false, stand_in: false },
  awaited: [],
  solving: [],
  guest_words: 0,
  has_recap: false,
  hidden_texts: 0,
  hidden_drawings: [],
  side_guesses: null,
});

export const ownSeat = builder<OwnSeat>({
  id: 1,
  team: 0,
  performs: true,
  offers: [],
  terms: [],
  may_draw: false,
  side_guess: null,
});

export const ownTeam = builder<OwnTeam>({
  team: 0,
  code_word: null,
  slots: [],
  loose: "",
  chat: [],
  proposals: [],
});

export const you = builder<You>({
  device: 1,
  host: false,
  in_charge: false,
  offers: [],
  seats: [],
  teams: [],
  decks: [],
  ways_on: [],
  notice: null,
  may_recover: false,
  guest_words: [],
});

export const team = builder<TeamView & { code_word: string }>({
  target: 1,
  has_word: true,
  sheet: { answers: [], pattern: "........", attempts: [] },
  found: "",
  code_word: "FOOTBALL",
});

export const turn = builder<TurnView>({ team: 0, performer: 1, attempt: null });

export const round = builder<RoundView>({
  id: 1,
  open: false,
  partner: null,
  barred: null,
  lines: [],
  guessing: [],
  time_up: false,
  verdict: null,
  answer: null,
});

export const playedTurn = builder<PlayedTurnView>({ ...turn(), outcome: "guessed" });

export const question = builder<QuestionView>({ team: 0, letter: "E", count: 1, positions: [], hint: false });

export const timeLimit = builder<TimeLimitView>({
  left: 0,
  running: true,
  last_round: false,
  over: false,
  cracked_by: [],
  waiting: [],
  one_more_round: false,
});

const USUAL_GAME: Omit<GameIn<"finished">, "phase"> = {
  moment: 1,
  paused: null,
  timer: null,
  faces: ["draw", "explain", "mime"],
  pile: 20,
  played: 0,
  turn: turn(),
  winners: [],
  cracked: false,
  computer: null,
  time_limit: null,
  asking: null,
  last: null,
  mode: null,
  free_choice: false,
  last_turn: [],
  at_once: null,
  twist: null,
  round: null,
  teams: [team(), team({ target: 0, code_word: "ELEPHANT" })],
};

/** A game of two teams. Where it is used as a view, the type checker demands the fields that its phase needs. */
export function game<Changes extends Partial<GameView> & Pick<GameView, "phase">>(changes: Changes) {
  const usual: Omit<typeof USUAL_GAME, keyof Changes> = USUAL_GAME;
  return { ...usual, ...changes };
}

/** A client with this view, on a connection that leads nowhere. */
export function clientOf(view: { room?: RoomView; you?: You }, info?: RoomInfo): RoomClient {
  const { connection, sketch } = new Tab();
  return new RoomClient(
    connection,
    sketch,
    new Easels(),
    { room: room(), game: null, you: you(), ...view },
    info,
    false,
  );
}
