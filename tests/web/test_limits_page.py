from pathlib import Path

from codewort.api.limits import (
    BYTES_PER_FILE_JOB,
    BYTES_PER_LIST_REQUEST,
    MAX_BACKUP_BYTES,
    MAX_MESSAGE_BYTES,
)
from codewort.decks.limits import MAX_TERM_LENGTH
from codewort.rooms.limits import (
    MAX_CONNECTIONS_PER_DEVICE,
    MAX_DRAWING_FILLS,
    MAX_DRAWING_POINTS,
    MAX_FILL_POINTS,
    Limits,
)
from codewort.rooms.registry import UNLOAD_AFTER_SECONDS
from codewort.rules.moves import MAX_TEXT
from codewort.rules.play.turns import MAX_TURNS
from codewort.serving.dictionary import BUILD_SECONDS, BUILD_TRIES
from codewort.serving.running import IDLE_SECONDS
from codewort.serving.workers import FILE_JOB_SECONDS, MAX_WAITING_FILE_JOBS
from codewort.storage.lists import MAX_BYTES_PER_HOST, MAX_LISTS_PER_HOST
from codewort.storage.retention import (
    DAY,
    KEEP_DECK,
    KEEP_RIVALRY,
    KEEP_ROOM,
    KEEP_SEEN_TERM,
    KEEP_UNPLAYED_ROOM,
    MAX_RIVALRIES,
    MAX_SEEN_TERMS,
    MAX_SEEN_TERMS_PER_HOST,
)
from codewort.table.limits import (
    CHAT_LINES_KEPT,
    MAX_DECKS_PER_ROOM,
    MAX_DEVICES,
    MAX_NAME_LENGTH,
    MAX_PLAYERS,
    MAX_WORDS_PER_GUEST,
)
from codewort.web import bodies, polling, sockets
from codewort.web.heartbeat import TICK_SECONDS
from codewort.web.outbox import MAX_BACKLOG_BYTES
from codewort.web.print_routes import MAX_PRINTED_CARDS

PAGE = Path(__file__).parents[2] / "docs/limits.md"
HEADER = "| Limit | Value | Refusal |"
KB, MB = 2**10, 2**20


def rate(rate):
    steady = f"{rate.per_second:g} a second" if rate.per_second >= 1 else f"{rate.per_second * 60:g} a minute"
    return f"{rate.burst:,} at once, then {steady}"


def test_the_table_of_limits_gives_the_figures_of_the_code():
    lines = PAGE.read_text().splitlines()
    rows = [line.split(" | ") for line in lines if line.startswith("| ") and line != HEADER]
    server = Limits()

    assert {limit.removeprefix("| "): value for limit, value, _ in rows} == {
        "Size of a message": f"{MAX_MESSAGE_BYTES / KB:g} kB",
        "Nesting of a message": "the shape that the protocol gives it",
        "A name": f"{MAX_NAME_LENGTH} characters",
        "A guess, clue or chat line": f"{MAX_TEXT} characters",
        "Chat lines kept for a team": f"{CHAT_LINES_KEPT}",
        "Guests' terms per player": f"{MAX_WORDS_PER_GUEST}",
        "A guest's term": f"{MAX_TERM_LENGTH} characters",
        "Time to build a language's dictionary": f"{BUILD_SECONDS / 60:g} minutes, and {BUILD_TRIES} tries",
        "Seen terms and code words remembered per host": f"{MAX_SEEN_TERMS_PER_HOST:,}",
        "Seen terms and code words remembered per server": f"{MAX_SEEN_TERMS:,}",
        "A seen term is remembered": f"{KEEP_SEEN_TERM / DAY:g} days",
        "Hosts whose record the computer remembers": f"{MAX_RIVALRIES:,}",
        "A host's record against the computer is kept after their last game": f"{KEEP_RIVALRY / DAY:g} days",
        "Proposed code words per player": "1",
        "Players per room": f"{MAX_PLAYERS}",
        "Devices per room": f"{MAX_DEVICES}",
        "Connections per device": f"{MAX_CONNECTIONS_PER_DEVICE}",
        "Decks per room": f"{MAX_DECKS_PER_ROOM}",
        "Turns per game": f"{MAX_TURNS:,}",
        "Fills per drawing": f"{MAX_DRAWING_FILLS}",
        "Points per fill": f"{MAX_FILL_POINTS}",
        "Points per drawing": f"{MAX_DRAWING_POINTS:,}",
        "Cards per printed game": f"{MAX_PRINTED_CARDS:,}",
        "Commands per device": rate(server.commands),
        "Messages per socket": rate(server.socket_messages),
        "Unread data per connection": f"{MAX_BACKLOG_BYTES / MB:g} MB",
        "Silence on a socket": f"{sockets.DROP_AFTER_TICKS * TICK_SECONDS:g} seconds",
        "Time between polls": f"{polling.DROP_AFTER_TICKS * TICK_SECONDS:g} seconds",
        "New rooms per address": rate(server.new_rooms),
        "New devices per address": rate(server.new_devices),
        "Wrong room codes per address": rate(server.wrong_codes),
        "Rooms asked for with a wrong token per address": rate(server.wrong_tokens),
        "Updates on who is online, per room": rate(server.presence_news),
        "Time for a request's body": f"{bodies.DROP_AFTER_TICKS * TICK_SECONDS:g} seconds",
        "Time until a connection's next request has its headers": f"{IDLE_SECONDS} seconds",
        "Lists and decks on their way to a server": f"{server.upload_bytes / MB:g} MB",
        "Earlier drawings per room": f"{server.room_ink_bytes / MB:g} MB",
        "Drawings per server": f"{server.server_ink_bytes / MB:,g} MB",
        "File jobs per address": rate(server.file_jobs),
        "File jobs in progress per server": f"{MAX_WAITING_FILE_JOBS}",
        "Time for a file job": f"{FILE_JOB_SECONDS} seconds",
        "A word list": "see [Decks](decks.md#limits)",
        "A [backup](decks.md#backups) of all lists": (
            f"{MAX_BACKUP_BYTES / MB:g} MB; one more file job for each {BYTES_PER_FILE_JOB / MB:g} MB"
        ),
        "Lists per host": f"{MAX_LISTS_PER_HOST}, and {MAX_BYTES_PER_HOST / MB:g} MB",
        "Lists shown, opened, previewed or deleted per address": (
            f"{rate(server.list_requests)}; once more for each {BYTES_PER_LIST_REQUEST / KB:g} kB"
        ),
        "Saved decks per server": f"{server.deck_bytes / MB:g} MB",
        "Saved decks per address": f"{server.address_deck_bytes / MB:g} MB",
        "Rooms' copies of their cards per server": f"{server.deck_bytes / MB:g} MB",
        "Rooms per server": f"{server.rooms:,}",
        "An idle room stays in memory": f"{UNLOAD_AFTER_SECONDS / 60:g} minutes",
        "A room that never had a game is kept": f"{KEEP_UNPLAYED_ROOM / DAY:g} days",
        "Any other room is kept": f"{KEEP_ROOM / DAY:g} days",
        "An unused deck is kept": f"{KEEP_DECK / DAY:g} days",
    }
