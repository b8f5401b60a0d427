// Written by scripts/protocol_types.py. Do not edit.

export const PROTOCOL = 2;
export const WORD_LENGTH = 8;
export const COVER = "\u2022";
export const LANGUAGES = {
  "de": {
    "alphabet": "ABCDEFGHIJKLMNOPRSTUVWZ",
    "written_out": {
      "\u00e4": "ae",
      "\u00f6": "oe",
      "\u00fc": "ue",
      "\u00e6": "ae",
      "\u0153": "oe",
      "\u00f8": "o",
      "\u0142": "l",
      "\u0111": "d",
      "\u0127": "h",
      "\u0131": "i",
    },
    "dictionary": true,
  },
  "en": {
    "alphabet": "ABCDEFGHIJKLMNOPRSTUVWZ",
    "written_out": {
      "\u00e4": "ae",
      "\u00f6": "oe",
      "\u00fc": "ue",
      "\u00e6": "ae",
      "\u0153": "oe",
      "\u00f8": "o",
      "\u0142": "l",
      "\u0111": "d",
      "\u0127": "h",
      "\u0131": "i",
    },
    "dictionary": true,
  },
  "fr": {
    "alphabet": "ABCDEFGHIJKLMNOPQRSTUVWXYZ",
    "written_out": {
      "\u00e6": "ae",
      "\u0153": "oe",
      "\u00f8": "o",
      "\u0142": "l",
      "\u0111": "d",
      "\u0127": "h",
      "\u0131": "i",
      "\u00f0": "d",
      "\u00fe": "th",
      "\u014b": "n",
      "\u0259": "e",
    },
    "dictionary": true,
  },
  "es": {
    "alphabet": "ABCDEFGHIJKLMNOPQRSTUVWXYZ",
    "written_out": {
      "\u00e6": "ae",
      "\u0153": "oe",
      "\u00f8": "o",
      "\u0142": "l",
      "\u0111": "d",
      "\u0127": "h",
      "\u0131": "i",
      "\u00f0": "d",
      "\u00fe": "th",
      "\u014b": "n",
      "\u0259": "e",
    },
    "dictionary": true,
  },
  "other": {
    "alphabet": "ABCDEFGHIJKLMNOPQRSTUVWXYZ",
    "written_out": {
      "\u00e6": "ae",
      "\u0153": "oe",
      "\u00f8": "o",
      "\u0142": "l",
      "\u0111": "d",
      "\u0127": "h",
      "\u0131": "i",
      "\u00f0": "d",
      "\u00fe": "th",
      "\u014b": "n",
      "\u0259": "e",
    },
    "dictionary": false,
  },
};
export const MIN_TEAM_SIZE = 2;
export const PLAYERS_TEAM = 0;
export const COMPUTER_TEAM = 1;
export const ROOM_CODE_LETTERS = "CFGHKLMPRSTWX";
export const ROOM_CODE_LENGTH = 5;
export const MAX_WORDS_PER_GUEST = 3;
export const MAX_NAME_LENGTH = 20;
export const MAX_PLAYERS = 40;
export const MAX_TEXT_LENGTH = 200;
export const MAX_HINT_LENGTH = 120;
export const MAX_TERM_LENGTH = 60;
export const MAX_DECKS_PER_ROOM = 8;
export const MAX_TITLE_LENGTH = 60;
export const MIN_TERMS = 6;
export const MAX_DRAWING_FILLS = 50;
export const MAX_FILL_POINTS = 500;
export const MAX_LIST_BYTES = 2097152;
export const BACKUP_FORMAT = "codewort-lists";
export const MAX_BACKUP_BYTES = 20971520;

export type Choices = {
  choose_word: string;
  deal_word: number;
  attempt: string;
  announce_attempt: boolean;
  waive_attempt: never;
  name_performer: number;
  roll: never;
  pick_term: number;
  pick_partner: number;
  turn_hourglass: never;
  guess: string;
  clue: string;
  guessed: number;
  accept_guess: number;
  missed: never;
  foul: number | null;
  partner_foul: never;
  take_back: never;
  pick_letter: string;
  proceed: never;
  award: number;
  skip: never;
  set_rack: string;
  move_tile: string;
  shuffle_rack: never;
  pause: never;
  resume: never;
  end_game: never;
  sit: number | null;
  claim: number;
  admit: number;
  decline: number;
  change_team: number;
  rename: number;
  set_performing: number;
  set_child: number;
  remove: number;
  say: string;
  add_word: string;
  withdraw_word: number;
  strike_word: number;
  hide_text: string;
  hide_drawing: number;
  propose_word: string;
  lock_in_guess: string;
  configure: "call" | "classroom" | "living_room" | "one_phone";
  allow_chat: boolean;
  shuffle_teams: never;
  start: never;
  to_lobby: never;
  lock: boolean;
  hand_on: number;
  take_host: never;
};

export type ActionType = keyof Choices;

export type Offer<T extends ActionType = ActionType> = {
  type: T;
  choices?: Choices[T][];
  overrule?: boolean;
  typed_only?: boolean;
};

export type AcceptGuess = {
  type: "accept_guess";
  line: number;
};

export type Ack = {
  type: "ack";
  id: string;
};

export type AddWord = {
  type: "add_word";
  text: string;
};

export type Address = {
  ip: string;
  adapter: string;
  kind: "cable" | "unknown" | "virtual" | "wifi";
};

export type Admit = {
  type: "admit";
  request: number;
};

export type AllowChat = {
  type: "allow_chat";
  allowed: boolean;
};

export type AnnounceAttempt = {
  type: "announce_attempt";
  typing: boolean;
};

export type AnswerView = {
  letter: string;
  count: number;
};

export type AtOnceView = {
  performances: PerformanceView[];
  hourglass: TimerView | null;
  wait: TimerView | null;
  asking: number[];
};

export type Attempt = {
  type: "attempt";
  text: string;
};

export type Awaited = {
  role: "host" | "newcomer" | "performer" | "team";
  team: number | null;
  seats: number[];
  connected: boolean;
};

export type Award = {
  type: "award";
  team: number;
};

export type BestSideGuesser = {
  seat: number;
  team: number;
  right: number;
};

export type ChangeTeam = {
  type: "change_team";
  seat: number;
  team: number;
};

export type ChatView = {
  name: string;
  text: string;
};

export type ChooseWord = {
  type: "choose_word";
  text: string;
  overrule?: boolean;
};

export type Claim = {
  type: "claim";
  seat: number;
};

export type Clue = {
  type: "clue";
  text: string;
  overrule?: boolean;
};

export type Column = {
  key: string;
  label: string;
  samples: string[];
};

export type Command = {
  type: "command";
  id: string;
  action:
    | ChooseWord
    | DealWord
    | Attempt
    | AnnounceAttempt
    | WaiveAttempt
    | NamePerformer
    | Roll
    | PickTerm
    | PickPartner
    | TurnHourglass
    | Guess
    | Clue
    | Guessed
    | AcceptGuess
    | Missed
    | Foul
    | PartnerFoul
    | TakeBack
    | PickLetter
    | Proceed
    | Award
    | Skip
    | SetRack
    | MoveTile
    | ShuffleRack
    | Pause
    | Resume
    | EndGame
    | Sit
    | Claim
    | Admit
    | Decline
    | ChangeTeam
    | Rename
    | SetPerforming
    | SetChild
    | Remove
    | Say
    | AddWord
    | WithdrawWord
    | StrikeWord
    | HideText
    | HideDrawing
    | ProposeWord
    | LockInGuess
    | Configure
    | AllowChat
    | ShuffleTeams
    | Start
    | ToLobby
    | Lock
    | HandOn
    | TakeHost;
  seat?: number | null;
  moment?: number | null;
  era?: number | null;
};

export type ComputerView = {
  team: number;
  level: "easy" | "hard" | "normal";
  positions: boolean;
  beat: number;
  beat_in: number;
  fitting: number | null;
  naming: boolean;
  remark: RemarkView | null;
};

export type Configure = {
  type: "configure";
  setup?: "call" | "classroom" | "living_room" | "one_phone";
  preset?: "classic" | "kids" | "quick";
  lang?: "de" | "en" | "es" | "fr" | "other";
  teams?: 2 | 3 | 4;
  rules?: HouseRules;
  paper?: boolean;
  mime?: boolean;
  typed?: boolean;
  given_names?: boolean;
  decks?: string[];
  computer?: "easy" | "hard" | "normal" | null;
  time_limit?: number | null;
  guest_words?: boolean;
  at_once?: boolean;
  twists?: boolean;
  play_along?: boolean;
  proposing?: boolean;
  favourite?: Favourite | null;
};

export type CutOff = {
  code: string;
  locked: boolean;
};

export type DealWord = {
  type: "deal_word";
  team: number;
};

export type DeckInfo = {
  key: string;
  title: string;
  lang: "de" | "en" | "es" | "fr" | "other";
  terms: number;
  builtin: boolean;
  kids: boolean;
};

export type Decline = {
  type: "decline";
  request: number;
};

export type Drawing = {
  type: "drawing";
  round: number | null;
  ink: Ink[];
};

export type EndGame = {
  type: "end_game";
};

export type Entry = {
  text: string;
  mode: Mode | null;
  open: boolean;
  headword: string | null;
  dealt: Mode | null;
  hint: string | null;
  free: boolean;
};

export type Favourite = {
  players: number;
  teams: 2 | 3 | 4;
  rules: HouseRules;
  computer: "easy" | "hard" | "normal" | null;
  at_once: boolean;
  twists: boolean;
  time_limit: number | null;
};

export type FormerSeatView = {
  id: number;
  name: string;
};

export type Foul = {
  type: "foul";
  team?: number | null;
};

export type GameView =
  & {
    moment: number;
    paused: "host" | "restart" | null;
    timer: TimerView | null;
    faces: Mode[];
    pile: number;
    played: number;
    turn: TurnView;
    free_choice: boolean;
    winners: number[];
    cracked: boolean;
    computer: ComputerView | null;
    time_limit: TimeLimitView | null;
    last_turn: PlayedTurnView[];
    at_once: AtOnceView | null;
    twist: TwistView | null;
  }
  & ({
    phase: "asking";
    asking: number;
    last: PlayedTurnView;
    mode: Mode | null;
    round: RoundView | null;
    teams: TeamView[];
  } | {
    phase: "choosing";
    asking: number | null;
    last: PlayedTurnView | null;
    mode: Mode | null;
    round: RoundView | null;
    teams: TeamView[];
  } | {
    phase: "drum_roll";
    asking: number | null;
    last: PlayedTurnView | null;
    mode: Mode;
    round: RoundView & { verdict: VerdictView };
    teams: TeamView[];
  } | {
    phase: "finished";
    asking: number | null;
    last: PlayedTurnView | null;
    mode: Mode | null;
    round: RoundView | null;
    teams: (TeamView & { code_word: string })[];
  } | {
    phase: "last_attempt";
    asking: number | null;
    last: PlayedTurnView | null;
    mode: Mode | null;
    round: RoundView | null;
    teams: TeamView[];
  } | {
    phase: "opening";
    asking: number | null;
    last: PlayedTurnView | null;
    mode: Mode | null;
    round: RoundView | null;
    teams: TeamView[];
  } | {
    phase: "partnering";
    asking: number | null;
    last: PlayedTurnView | null;
    mode: Mode;
    round: RoundView;
    teams: TeamView[];
  } | {
    phase: "performing";
    asking: number | null;
    last: PlayedTurnView | null;
    mode: Mode;
    round: RoundView;
    teams: TeamView[];
  } | {
    phase: "picking";
    asking: number | null;
    last: PlayedTurnView | null;
    mode: Mode;
    round: RoundView | null;
    teams: TeamView[];
  } | {
    phase: "preparing";
    asking: number | null;
    last: PlayedTurnView | null;
    mode: Mode | null;
    round: RoundView | null;
    teams: TeamView[];
  } | {
    phase: "ready";
    asking: number | null;
    last: PlayedTurnView | null;
    mode: Mode;
    round: RoundView;
    teams: TeamView[];
  } | {
    phase: "reveal";
    asking: number | null;
    last: PlayedTurnView;
    mode: Mode | null;
    round: RoundView | null;
    teams: TeamView[];
  } | {
    phase: "stealing";
    asking: number | null;
    last: PlayedTurnView | null;
    mode: Mode;
    round: RoundView;
    teams: TeamView[];
  } | {
    phase: "watching";
    asking: number | null;
    last: PlayedTurnView | null;
    mode: Mode | null;
    round: RoundView | null;
    teams: TeamView[];
  });

export type Guess = {
  type: "guess";
  text: string;
};

export type Guessed = {
  type: "guessed";
  team: number;
};

export type GuestWordView = {
  id: number;
  seat: number;
  text: string;
  headword: string;
  struck: boolean;
};

export type HandOn = {
  type: "hand_on";
  seat: number;
};

export type HideDrawing = {
  type: "hide_drawing";
  round: number;
};

export type HideText = {
  type: "hide_text";
  text: string;
};

export type Hints = {
  fitting: number[];
};

export type Honour = {
  kind:
    | "all_rounder"
    | "best_performer"
    | "best_question"
    | "best_thief"
    | "comeback"
    | "fastest_term"
    | "hunch"
    | "longest_streak"
    | "most_firsts"
    | "slowest_term";
  team: number;
  seat: number | null;
  text: string;
  figure: number;
  out_of?: number;
};

export type HostKey = {
  key: string;
};

export type HostView = {
  connected: boolean;
  screen: boolean;
  stand_in: boolean;
};

export type HostingStatus = {
  system: "linux" | "macos" | "windows";
  port: number;
  addresses: Address[];
  address: string | null;
  reached: string[];
  link: LinkStatus;
  install_command: string;
  downloads: string;
  stranded: Stranded[];
  cut_off: CutOff[];
  only_host: string | null;
};

export type HouseRules = {
  letters_per_term: 1 | 2;
  free_letters: boolean;
  positions: boolean;
  hourglass: number | null;
  hints: boolean;
};

export type HouseRulesView = {
  letters_per_term: 1 | 2;
  free_letters: boolean;
  positions: boolean;
  hourglass: number | null;
  hints: boolean;
};

export type Ink = {
  type: "ink";
  round: number;
  seat: number;
  n: number;
  op?: "clear" | "more" | "start" | "undo";
  color?: number;
  width?: number;
  points?: number[];
  rgb?: string | null;
  fill?: number[][];
  clearing?: number | null;
};

export type LineView = {
  id: number;
  seat: number;
  team: number;
  kind: "clue" | "guess" | "nod";
  text: string;
};

export type LinkStatus = {
  state: "died" | "failed" | "hung" | "interrupted" | "missing" | "off" | "ready" | "starting";
  url: string | null;
  detail: string;
  rate_limited: boolean;
};

export type ListInfo = {
  key: string;
  title: string;
  lang: "de" | "en" | "es" | "fr" | "other";
  terms: number;
  changed: number;
  revision: number;
};

export type ListRefusal = {
  type: "list_refusal";
  code:
    | "ambiguous_column"
    | "ambiguous_sheet"
    | "cannot_open"
    | "damaged"
    | "damaged_backup"
    | "newer_backup"
    | "no_terms"
    | "not_a_backup"
    | "not_a_list"
    | "term_too_long"
    | "too_few_terms"
    | "too_large"
    | "too_many_terms"
    | "unknown_column"
    | "workbook_too_large";
  detail: string;
  line: number;
  columns: Column[];
};

export type ListWarning = {
  code:
    | "every_cell"
    | "extra_cells"
    | "no_header"
    | "not_split"
    | "sheet_ignored"
    | "too_few_terms"
    | "unknown_mode"
    | "unknown_open";
  detail: string;
};

export type Lock = {
  type: "lock";
  locked: boolean;
};

export type LockInGuess = {
  type: "lock_in_guess";
  text: string;
};

export type Missed = {
  type: "missed";
};

export type Mode = "draw" | "explain" | "mime";

export type MoveTile = {
  type: "move_tile";
  letter: string;
  source: number | "loose" | "pencil";
  target: number | "free" | "loose";
};

export type MyLists = {
  lists: ListInfo[];
  link: string;
};

export type NamePerformer = {
  type: "name_performer";
  seat: number;
};

export type NoticeView = {
  id: number;
  kind:
    | "declined"
    | "host_gave_seat"
    | "made_host"
    | "removed"
    | "seat_moved"
    | "seated"
    | "server_gave_seat"
    | "word_changed";
  names: string[];
  lapsed: boolean;
};

export type Outcome = "foul" | "guessed" | "missed" | "skipped" | "stolen" | "won";

export type OwnSeat = {
  id: number;
  team: number;
  performs: boolean;
  offers: Offer[];
  terms: TermView[];
  may_draw: boolean;
  side_guess: OwnSideGuess | null;
};

export type OwnSideGuess = {
  text: string;
  result: "late" | "own" | "right" | "wrong" | null;
};

export type OwnTeam = {
  team: number;
  code_word: string | null;
  slots: Slot[];
  loose: string;
  chat: ChatView[];
  proposals: ProposalView[];
};

export type PartnerFoul = {
  type: "partner_foul";
};

export type Pause = {
  type: "pause";
};

export type PenRule = {
  hidden: boolean;
  fades: boolean;
  mirrored: boolean;
  one_line: boolean;
  least_width: number;
};

export type PerformanceView = {
  team: number;
  performer: number | null;
  step: "drum_roll" | "partnering" | "performing" | "picking" | "ready" | "stealing" | "watching" | null;
  mode: Mode | null;
  free_choice: boolean;
  waiting: boolean;
  sealed: boolean;
  attempt: string | null;
  right: boolean;
  round: RoundView | null;
  round_id: number | null;
  outcome: Outcome | null;
  seconds: number;
};

export type PickLetter = {
  type: "pick_letter";
  letter: string;
};

export type PickPartner = {
  type: "pick_partner";
  seat: number;
};

export type PickTerm = {
  type: "pick_term";
  index: number;
  mode?: Mode | null;
};

export type PlayedRow = {
  type: "played";
  mode: Mode;
  open: boolean;
  headword: string;
  whole: boolean;
  free: boolean;
  has_article: boolean;
  other_script: boolean;
};

export type PlayedTermView = {
  text: string;
  mode: Mode;
  open: boolean;
  parts: string[];
  headword: string;
  hint: string | null;
};

export type PlayedTerms = {
  lang: "de" | "en" | "es" | "fr" | "other";
  terms: TermResult[];
  missed: Entry[];
  fillers: Entry[];
};

export type PlayedTurnView = {
  team: number;
  performer: number | null;
  attempt: string | null;
  outcome: Outcome;
  round?: number | null;
  term?: PlayedTermView | null;
  partner?: number | null;
  barred?: number | null;
  seconds?: number;
  credited?: number | null;
  awarded?: number | null;
  questions?: QuestionView[];
  computer_questions?: QuestionView[];
  same_turn?: boolean;
  first?: boolean;
  twist?:
    | "blind"
    | "fading"
    | "fat_pen"
    | "few_words"
    | "lightning"
    | "mirror"
    | "one_hand"
    | "one_line"
    | "other_hand"
    | "questions"
    | "singing"
    | "single_words"
    | "slow_motion"
    | "statue"
    | null;
  encore?: boolean;
};

export type Pong = {
  type: "pong";
};

export type PresetInfo = {
  name: "classic" | "kids" | "quick";
  rules: HouseRules;
  minutes: Record<string, number>;
  computer_minutes: Record<string, number>;
  at_once_minutes: Record<string, number>;
};

export type Preview = {
  rows: (PlayedRow | UnplayedRow)[];
  title: string;
};

export type Proceed = {
  type: "proceed";
};

export type ProposalView = {
  seat: number;
  word: string;
};

export type ProposeWord = {
  type: "propose_word";
  text: string;
};

export type QuestionView = {
  team: number;
  letter: string;
  count: number;
  positions: number[];
  hint: boolean;
};

export type Quit = {
  type: "quit";
};

export type Race = {
  found: number[];
  deducible: number | null;
};

export type Reading = {
  entries: Entry[];
  duplicates: string[];
  skipped: Skipped[];
  warnings: ListWarning[];
  garbled: string[];
  lang: "de" | "en" | "es" | "fr" | "other" | null;
};

export type Recap = {
  game: GameView;
  lang: "de" | "en" | "es" | "fr" | "other";
  turns: PlayedTurnView[];
  races: Race[];
  honours: Honour[];
  best_side_guessers: BestSideGuesser[];
};

export type RecoveryHelp = {
  command: string;
};

export type Refusal = {
  type: "refusal";
  id: string | null;
  reason:
    | "against_twist"
    | "bad_choice"
    | "bad_name"
    | "bad_origin"
    | "bad_token"
    | "busy"
    | "doubtful_clue"
    | "drawing_full"
    | "empty_text"
    | "forbidden_letter"
    | "gives_term_away"
    | "inflected_word"
    | "locked"
    | "malformed"
    | "name_taken"
    | "no_dictionary"
    | "no_room"
    | "no_terms"
    | "not_a_letter"
    | "not_allowed"
    | "not_saved"
    | "not_your_seat"
    | "other_game"
    | "other_team"
    | "out_of_step"
    | "room_full"
    | "room_unreadable"
    | "server_error"
    | "server_full"
    | "shared_device"
    | "team_too_small"
    | "too_fast"
    | "too_large"
    | "too_late"
    | "too_many_cards"
    | "too_many_connections"
    | "too_many_devices"
    | "too_many_lists"
    | "unknown_deck"
    | "unknown_word"
    | "wrong_length";
  detail: string;
};

export type RemarkView = {
  occasion:
    | "asks_after_foul"
    | "asks_after_miss"
    | "asks_extra"
    | "computer_hits"
    | "computer_hits_several"
    | "computer_is_close"
    | "computer_is_sure"
    | "computer_is_unsure"
    | "computer_misses"
    | "computer_names_wrong"
    | "computer_takes_lead"
    | "computer_wins"
    | "new_game"
    | "no_record"
    | "players_are_close"
    | "players_are_fast"
    | "players_have_streak"
    | "players_hit"
    | "players_hit_several"
    | "players_miss"
    | "players_name_wrong"
    | "players_take_lead"
    | "players_win"
    | "record_even"
    | "record_for_computer"
    | "record_for_players"
    | "undecided";
  number: number;
  record: WinsAndLossesView;
};

export type Remove = {
  type: "remove";
  seat: number;
};

export type Rename = {
  type: "rename";
  seat: number;
  name: string;
};

export type RequestView = {
  id: number;
  device: number;
  team: number;
  name: string;
  seat: number | null;
  connected: boolean;
};

export type Restored = {
  added: ListInfo[];
  known: number;
};

export type Resume = {
  type: "resume";
};

export type Roll = {
  type: "roll";
};

export type RoomInfo = {
  code: string;
  join_url: string;
  reach: "computer" | "link" | "network" | "public";
  decks: DeckInfo[];
  presets: PresetInfo[];
};

export type RoomView = {
  code: string;
  era: number;
  settings: SettingsView;
  preset: "classic" | "kids" | "quick" | null;
  suited_teams: 2 | 3 | 4;
  childrens_hourglass: number | null;
  childrens_cards: number[];
  deck_titles: string[];
  locked: boolean;
  has_screen: boolean;
  seats: SeatView[];
  former_seats: FormerSeatView[];
  requests: RequestView[];
  takeovers: TakeoverView[];
  wins: number[];
  host: HostView;
  awaited: Awaited[];
  solving: number[];
  guest_words: number;
  has_recap: boolean;
  hidden_texts: number;
  hidden_drawings: number[];
  side_guesses: SideGuessesView | null;
};

export type RoundView = {
  id: number;
  open: boolean;
  partner: number | null;
  barred: number | null;
  lines: LineView[];
  guessing: number[];
  time_up: boolean;
  verdict: VerdictView | null;
  answer: number | null;
};

export type Say = {
  type: "say";
  text: string;
};

export type SeatView = {
  id: number;
  name: string;
  team: number;
  connected: boolean;
  host: boolean;
  child: boolean;
};

export type SetChild = {
  type: "set_child";
  seat: number;
  child: boolean;
};

export type SetPerforming = {
  type: "set_performing";
  seat: number;
  performs: boolean;
};

export type SetRack = {
  type: "set_rack";
  slots: string;
};

export type SettingsView = {
  setup: "call" | "classroom" | "living_room" | "one_phone";
  lang: "de" | "en" | "es" | "fr" | "other";
  teams: 2 | 3 | 4;
  rules: HouseRulesView;
  paper: boolean;
  mime: boolean;
  typed: boolean;
  chat: boolean;
  given_names: boolean;
  computer: "easy" | "hard" | "normal" | null;
  time_limit: number | null;
  guest_words: boolean;
  at_once: boolean;
  twists: boolean;
  play_along: boolean;
  proposing: boolean;
  has_favourite: boolean;
};

export type SheetView = {
  answers: AnswerView[];
  pattern: string;
  attempts: string[];
};

export type ShuffleRack = {
  type: "shuffle_rack";
};

export type ShuffleTeams = {
  type: "shuffle_teams";
};

export type SideGuessesView = {
  right: number[];
  wrong: WrongGuessView[];
};

export type Sit = {
  type: "sit";
  team?: number | null;
  name?: string;
  child?: boolean;
};

export type Skip = {
  type: "skip";
};

export type Skipped = {
  line: number;
  text: string;
  reason: "comment" | "header" | "no_term" | "title";
};

export type Slot = {
  letter: string;
  kind: "empty" | "fixed" | "pencil" | "tile";
};

export type Start = {
  type: "start";
};

export type Stranded = {
  code: string;
  device: number;
  names: string[];
  for_good: boolean;
};

export type StrikeWord = {
  type: "strike_word";
  word: number;
  struck: boolean;
};

export type Suggestion = {
  word: string;
};

export type TakeBack = {
  type: "take_back";
};

export type TakeHost = {
  type: "take_host";
};

export type TakeoverView = {
  name: string;
  team: number;
  by: "host" | "server";
};

export type TeamView = {
  target: number;
  has_word: boolean;
  sheet: SheetView;
  found: string;
  code_word: string | null;
};

export type TermResult = {
  text: string;
  headword: string;
  mode: Mode;
  result: "guessed" | "missed" | "stolen";
  seconds: number | null;
  hint: string | null;
};

export type TermView = {
  text: string;
  open: boolean;
  earns: string;
  headword: string;
  near: number[];
  hint: string | null;
  modes: Mode[];
};

export type Ticket = {
  code: string;
  token: string;
};

export type TimeLimitView = {
  left: number;
  running: boolean;
  last_round: boolean;
  over: boolean;
  cracked_by: number[];
  waiting: number[];
  one_more_round: boolean;
};

export type TimerView = {
  limit: number;
  left: number;
  running: boolean;
};

export type ToLobby = {
  type: "to_lobby";
};

export type TurnHourglass = {
  type: "turn_hourglass";
};

export type TurnView = {
  team: number;
  performer: number | null;
  attempt: string | null;
};

export type TwistProgress = {
  team: number;
  earlier: boolean[];
  words_left: number | null;
};

export type TwistView = {
  name:
    | "blind"
    | "fading"
    | "fat_pen"
    | "few_words"
    | "lightning"
    | "mirror"
    | "one_hand"
    | "one_line"
    | "other_hand"
    | "questions"
    | "singing"
    | "single_words"
    | "slow_motion"
    | "statue";
  mode: Mode;
  pen: PenRule | null;
  terms: number;
  progress: TwistProgress[];
};

export type UnplayedRow = {
  type: "unplayed";
  fault: "doubled" | "empty" | "too_long";
};

export type Unprintable = {
  count: number;
  examples: string[];
};

export type VerdictView =
  & {
    line: number | null;
  }
  & ({
    kind: "foul";
    team: number | null;
  } | {
    kind: "guessed";
    team: number;
  } | {
    kind: "missed";
    team: number | null;
  });

export type View = {
  type: "view";
  version: number;
  room: RoomView;
  game: GameView | null;
  you: You;
};

export type WaiveAttempt = {
  type: "waive_attempt";
};

export type WinsAndLossesView = {
  won: number;
  lost: number;
};

export type WithdrawWord = {
  type: "withdraw_word";
  word: number;
};

export type WordList = {
  title: string;
  lang: "de" | "en" | "es" | "fr" | "other";
  entries: Entry[];
};

export type WrongGuessView = {
  seat: number;
  text: string;
};

export type You = {
  device: number;
  host: boolean;
  in_charge: boolean;
  offers: Offer[];
  seats: OwnSeat[];
  teams: OwnTeam[];
  decks: string[];
  ways_on: Offer[];
  notice: NoticeView | null;
  may_recover: boolean;
  guest_words: GuestWordView[];
};
