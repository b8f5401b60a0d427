"""The messages as a client of release 1.1.0 reads them, taken from its types. This file never changes."""

from typing import Annotated, Literal

from msgspec import Meta, Struct


class HouseRulesView(Struct):
    letters_per_term: Literal[1, 2]
    free_letters: bool
    positions: bool
    hourglass: int | None
    hints: bool


class SettingsView(Struct):
    setup: Literal["call", "classroom", "living_room", "one_phone"]
    lang: Literal["de", "en"]
    teams: Literal[2, 3, 4]
    rules: HouseRulesView
    paper: bool
    mime: bool
    typed: bool
    chat: bool
    given_names: bool
    computer: Literal["easy", "hard", "normal"] | None
    time_limit: int | None
    guest_words: bool


class SeatView(Struct):
    id: int
    name: str
    team: int
    connected: bool
    host: bool
    child: bool


class FormerSeatView(Struct):
    id: int
    name: str


class RequestView(Struct):
    id: int
    device: int
    team: int
    name: str
    seat: int | None
    connected: bool


class TakeoverView(Struct):
    name: str
    team: int
    by: Literal["host", "server"]


class HostView(Struct):
    connected: bool
    screen: bool
    stand_in: bool


class Awaited(Struct):
    role: Literal["host", "newcomer", "performer", "team"]
    team: int | None
    seats: list[int]
    connected: bool


class RoomView(Struct):
    code: str
    settings: SettingsView
    preset: Literal["classic", "kids", "quick"] | None
    childrens_hourglass: int | None
    deck_titles: list[str]
    locked: bool
    has_screen: bool
    seats: list[SeatView]
    former_seats: list[FormerSeatView]
    requests: list[RequestView]
    takeovers: list[TakeoverView]
    wins: list[int]
    host: HostView
    awaited: list[Awaited]
    solving: list[int]
    guest_words: int


class TimerView(Struct):
    limit: float
    left: float
    running: bool


class AnswerView(Struct):
    letter: str
    count: int


class SheetView(Struct):
    answers: list[AnswerView]
    pattern: str
    attempts: list[str]


class TeamView(Struct):
    target: int
    has_word: bool
    sheet: SheetView
    found: str
    code_word: str | None


class TurnView(Struct):
    team: int
    performer: int | None
    attempt: str | None


class LineView(Struct):
    id: int
    seat: int
    team: int
    kind: Literal["clue", "guess", "nod"]
    text: str


class VerdictView(Struct):
    kind: Literal["foul", "guessed", "missed"]
    team: int | None
    line: int | None


class RoundView(Struct):
    id: int
    open: bool
    partner: int | None
    barred: int | None
    lines: list[LineView]
    guessing: list[int]
    time_up: bool
    verdict: VerdictView | None


class PlayedTermView(Struct):
    text: str
    mode: Literal["draw", "explain", "mime"]
    open: bool
    parts: list[str]
    headword: str


class QuestionView(Struct):
    team: int
    letter: str
    count: int
    positions: list[int]
    hint: bool


class PlayedTurnView(Struct):
    team: int
    performer: int | None
    attempt: str | None
    outcome: Literal["guessed", "stolen", "missed", "foul", "skipped", "won"]
    round: int | None = None
    term: PlayedTermView | None = None
    partner: int | None = None
    barred: int | None = None
    seconds: float = 0.0
    credited: int | None = None
    awarded: int | None = None
    questions: list[QuestionView] = []
    computer_questions: list[QuestionView] = []


class ComputerView(Struct):
    team: int
    level: Literal["easy", "hard", "normal"]
    positions: bool
    beat: int
    beat_in: int
    fitting: int | None
    naming: bool


class TimeLimitView(Struct):
    left: float
    running: bool
    last_round: bool
    over: bool
    cracked_by: list[int]
    waiting: list[int]


class GameView(Struct):
    phase: Literal[
        "asking",
        "choosing",
        "drum_roll",
        "finished",
        "partnering",
        "performing",
        "picking",
        "preparing",
        "ready",
        "reveal",
        "stealing",
    ]
    moment: int
    paused: Literal["host", "restart"] | None
    timer: TimerView | None
    teams: list[TeamView]
    faces: list[Literal["draw", "explain", "mime"]]
    pile: int
    played: int
    turn: TurnView
    mode: Literal["draw", "explain", "mime"] | None
    round: RoundView | None
    asking: int | None
    last: PlayedTurnView | None
    winners: list[int]
    cracked: bool
    last_attempt: bool
    computer: ComputerView | None
    time_limit: TimeLimitView | None


class Offer(Struct):
    type: str
    choices: list[int | str] | None = None


class TermView(Struct):
    text: str
    open: bool
    earns: str
    headword: str


class OwnSeat(Struct):
    id: int
    team: int
    performs: bool
    offers: list[Offer]
    terms: list[TermView]
    may_draw: bool


class Slot(Struct):
    letter: str
    kind: Literal["empty", "fixed", "pencil", "tile"]


class ChatView(Struct):
    name: str
    text: str


class ProposalView(Struct):
    seat: int
    word: str


class OwnTeam(Struct):
    team: int
    code_word: str | None
    slots: list[Slot]
    loose: str
    chat: list[ChatView]
    proposals: list[ProposalView]


class NoticeView(Struct):
    id: int
    kind: Literal[
        "declined",
        "host_gave_seat",
        "made_host",
        "removed",
        "seat_moved",
        "seated",
        "server_gave_seat",
        "word_changed",
    ]
    names: list[str]


class GuestWordView(Struct):
    id: int
    seat: int
    text: str
    headword: str
    struck: bool


class You(Struct):
    device: int
    host: bool
    offers: list[Offer]
    seats: list[OwnSeat]
    teams: list[OwnTeam]
    decks: list[str]
    ways_on: list[Offer]
    notice: NoticeView | None
    may_recover: bool
    guest_words: list[GuestWordView]


class View(Struct):
    version: int
    room: RoomView
    game: GameView | None
    you: You


class Ack(Struct):
    id: str


class Refusal(Struct):
    id: str | None
    reason: str
    detail: str


class Ink(Struct):
    round: int
    seat: int
    n: int
    op: Literal["clear", "more", "start", "undo"] = "more"
    color: Annotated[int, Meta(ge=0, le=7)] = 0
    width: Annotated[int, Meta(ge=1, le=100)] = 10
    points: list[Annotated[int, Meta(ge=0, le=1000)]] = []
    rgb: str | None = None
    fill: list[list[Annotated[int, Meta(ge=0, le=1000)]]] = []


class Drawing(Struct):
    round: int | None
    ink: list[Ink]


class DeckInfo(Struct):
    key: str
    title: str
    lang: Literal["de", "en"]
    terms: int
    builtin: bool
    kids: bool


class HouseRules(Struct):
    letters_per_term: Literal[1, 2]
    free_letters: bool
    positions: bool
    hourglass: Annotated[int, Meta(ge=10, le=600)] | None
    hints: bool


class PresetInfo(Struct):
    name: Literal["classic", "kids", "quick"]
    rules: HouseRules
    minutes: dict[str, int]
    computer_minutes: dict[Literal["easy", "hard", "normal"], int]


class RoomInfo(Struct):
    code: str
    join_url: str
    reach: Literal["computer", "link", "network", "public"]
    decks: list[DeckInfo]
    presets: list[PresetInfo]


class Hints(Struct):
    fitting: list[int]


class Race(Struct):
    found: list[int]
    deducible: int | None


class Honour(Struct):
    kind: Literal["best_performer", "best_question", "best_thief", "fastest_term"]
    team: int
    seat: int | None
    text: str
    figure: float


class Recap(Struct):
    turns: list[PlayedTurnView]
    races: list[Race]
    honours: list[Honour]
