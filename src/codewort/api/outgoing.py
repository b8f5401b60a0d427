"""The one way out for every view, refusal, recap, drawing and piece of ink, by socket or by plain request."""

from abc import ABC, abstractmethod

from msgspec.structs import replace

from codewort.rules.cards import Lang
from codewort.table.messages import Command, Refusal, encode
from codewort.table.recap.awards import most_telling
from codewort.table.recap.story import Recap
from codewort.table.views.view import View


class Encoder:
    """Turns messages into the bytes that a client of today's protocol is sent."""

    def view(self, view: View) -> bytes:
        return encode(view)

    def refusal(self, refusal: Refusal) -> bytes:
        return encode(refusal)

    def recap(self, recap: Recap) -> bytes:
        """The awards are picked only here, so that an older client gets the best of those it knows."""
        return encode(replace(recap, honours=most_telling(recap.honours)))

    def drawing(self, message: bytes) -> bytes:
        """The room keeps its drawing encoded."""
        return message

    def ink(self, message: bytes) -> bytes:
        """The room has encoded the piece once, for all who watch."""
        return message

    def knows(self, lang: Lang) -> bool:
        """Whether the client can be told of decks and lists in this language."""
        return True

    def has_offered(self, view: View, command: Command) -> bool:
        """Whether this encoder has added an offer of the command to the view. It is then acknowledged."""
        return False


class Recipient(ABC):
    """A socket or a polling session, as a room sees it. A subclass only has to carry bytes."""

    def __init__(self, device: int, encoder: Encoder) -> None:
        self.device = device
        self.encoder = encoder

    def send_view(self, view: View) -> None:
        self.send(self.encoder.view(view))

    def send_refusal(self, refusal: Refusal) -> None:
        self.send(self.encoder.refusal(refusal))

    def send_drawing(self, message: bytes) -> None:
        self.send(self.encoder.drawing(message))

    def send_ink(self, message: bytes) -> None:
        self.send(self.encoder.ink(message))

    def dismiss(self, refusal: Refusal) -> None:
        self.send_refusal(refusal)
        self.close_when_sent()

    @abstractmethod
    def send(self, message: bytes) -> None:
        """Never waits. A connection that falls too far behind closes itself."""

    @abstractmethod
    def close_when_sent(self) -> None:
        """Close once the messages that are on their way have gone out."""

    @abstractmethod
    def close(self) -> None: ...
