"""What a route answers, and which status goes with each refusal."""

from dataclasses import dataclass

from msgspec import Struct

from codewort.api.outgoing import Encoder
from codewort.decks.importing.errors import Column, ErrorCode, ListError
from codewort.table.messages import Refusal, encode
from codewort.table.refusal import Reason, Refused

_STATUS: dict[Reason, int] = {
    "malformed": 400,
    "bad_token": 401,
    "bad_origin": 403,
    "locked": 403,
    "not_allowed": 403,
    "not_your_seat": 403,
    "no_room": 404,
    "unknown_deck": 404,
    "too_large": 413,
    "too_fast": 429,
    "room_unreadable": 500,
    "server_error": 500,
    "busy": 503,
    "not_saved": 503,
    "server_full": 503,
}
_CONFLICT = 409
"""The status of every other refusal: the request does not fit the state of the room or list."""


@dataclass(frozen=True, repr=False)
class Answer:
    status: int
    body: bytes = b""
    content_type: str | None = None


NO_CONTENT = Answer(204)


class ListRefusal(Struct, tag="list_refusal"):
    code: ErrorCode
    detail: str
    line: int
    columns: tuple[Column, ...]


def as_json(value: object, status: int = 200) -> Answer:
    """Takes a value, or bytes that are JSON already."""
    body = value if isinstance(value, bytes) else encode(value)
    return Answer(status, body, "application/json")


def as_csv(body: bytes) -> Answer:
    return Answer(200, body, "text/csv; charset=utf-8")


def status_of(reason: Reason) -> int:
    return _STATUS.get(reason, _CONFLICT)


def refuse(refused: Refused, encoder: Encoder, id: str | None = None) -> Answer:
    """`id` is that of the command that is refused."""
    refusal = Refusal(id, refused.reason, refused.detail)
    return as_json(encoder.refusal(refusal), status_of(refused.reason))


def refuse_list(error: ListError) -> Answer:
    return as_json(ListRefusal(error.code, error.detail, error.line, error.columns), 422)
