"""Chooses between today's messages and their translation."""

from msgspec.json import Decoder
from msgspec.structs import replace

from codewort.api.older_clients.ink import may_need_stand_ins, with_stand_ins
from codewort.api.older_clients.last_attempt import older_view, takes_added_offer
from codewort.api.outgoing import Encoder
from codewort.rules.cards import Lang
from codewort.table.messages import PROTOCOL, Command, Drawing, Ink, Refusal, encode
from codewort.table.recap.story import Recap
from codewort.table.views.view import View

_KNOWN_HONOURS = ("fastest_term", "best_performer", "best_thief", "best_question")
_KNOWN_LANGUAGES = ("de", "en")
_INK = Decoder(Ink)
_DRAWING = Decoder(Drawing)


class OlderEncoder(Encoder):
    """Writes version 1 of the protocol."""

    def view(self, view: View) -> bytes:
        return encode(older_view(view))

    def refusal(self, refusal: Refusal) -> bytes:
        # An older client has no way to insist on a doubtful clue, so it is told that the clue is held back.
        if refusal.reason == "doubtful_clue":
            refusal = replace(refusal, reason="gives_term_away")
        return encode(refusal)

    def recap(self, recap: Recap) -> bytes:
        known = [honour for honour in recap.honours if honour.kind in _KNOWN_HONOURS]
        return super().recap(replace(recap, honours=known))

    def drawing(self, message: bytes) -> bytes:
        if not may_need_stand_ins(message):
            return message
        drawing = _DRAWING.decode(message)
        return encode(replace(drawing, ink=[with_stand_ins(ink) for ink in drawing.ink]))

    def ink(self, message: bytes) -> bytes:
        if not may_need_stand_ins(message):
            return message
        return encode(with_stand_ins(_INK.decode(message)))

    def knows(self, lang: Lang) -> bool:
        return lang in _KNOWN_LANGUAGES

    def has_offered(self, view: View, command: Command) -> bool:
        return takes_added_offer(view, command)


_TODAY = Encoder()
_OLDER = OlderEncoder()


def encoder_for(protocol: int | None) -> Encoder:
    """The encoder for a client that has announced this version of the protocol, or none."""
    return _OLDER if protocol is None or protocol < PROTOCOL else _TODAY
