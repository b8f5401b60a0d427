"""Reads the server's messages as the clients of both releases would."""

import msgspec
from msgspec.structs import replace

from codewort.api.older_clients.encoder import OlderEncoder
from codewort.api.room_routes import RoomInfo
from codewort.table.messages import Drawing, Ink, Refusal, encode
from codewort.table.recap.story import Recap
from codewort.table.views.view import View
from tests.released import messages_1_0, messages_1_1

RELEASES = (messages_1_0, messages_1_1)

_OLDER = OlderEncoder()
_MESSAGES = {"view": "View", "ack": "Ack", "refusal": "Refusal", "drawing": "Drawing", "ink": "Ink"}
_ANSWERS = {"": "RoomInfo", "/hints": "Hints", "/recap": "Recap"}


class _Message(msgspec.Struct):
    type: str


def read_message(raw, release=messages_1_0):
    """Raises ValidationError for a message that would break that release's client."""
    name = _MESSAGES.get(msgspec.json.decode(raw, type=_Message).type)
    return name and msgspec.json.decode(raw, type=getattr(release, name))


def check_in_translation(message, raw):
    """Takes one of today's messages, and reads what an older client would have been sent in its place."""
    match message:
        # A room has the newer phases and languages only if it has asked for them.
        case View() if message.room.settings.at_once or not _OLDER.knows(message.room.settings.lang):
            return
        case View():
            raw = _OLDER.view(message)
        case Refusal():
            raw = _OLDER.refusal(message)
        case Drawing():
            raw = _OLDER.drawing(raw)
        case Ink():
            raw = _OLDER.ink(raw)
    for release in RELEASES:
        read_message(raw, release)


def check_answer_in_translation(path, raw):
    """Likewise for the answer to a GET of a path below the room's."""
    if path == "/view":
        check_in_translation(msgspec.json.decode(raw, type=View), raw)
    elif path in _ANSWERS:
        if path == "/recap":
            recap = msgspec.json.decode(raw, type=Recap)
            if not _OLDER.knows(recap.lang):
                return
            raw = _OLDER.recap(recap)
        if path == "":
            info = msgspec.json.decode(raw, type=RoomInfo)
            raw = encode(replace(info, decks=[deck for deck in info.decks if _OLDER.knows(deck.lang)]))
        for release in RELEASES:
            msgspec.json.decode(raw, type=getattr(release, _ANSWERS[path]))
