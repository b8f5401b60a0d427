"""Counts what each address does, and refuses one that does too much."""

from dataclasses import dataclass
from typing import TypeVar

from codewort.api.requests import Counted
from codewort.clock import Clock
from codewort.rooms.limits import Bucket, Limits, Rate
from codewort.table.refusal import Refused

FREE_REPEAT_SECONDS = 600.0
_ENTRIES_KEPT = 50_000

Key = TypeVar("Key")
Value = TypeVar("Value")


class Allowances:
    def __init__(self, limits: Limits, clock: Clock) -> None:
        self._limits = limits
        self._clock = clock
        self._buckets: dict[tuple[str, Counted], Bucket] = {}
        self._free_until: dict[tuple[str, Counted, str], float] = {}

    def require(self, address: str, what: Counted) -> None:
        if self._bucket(address, what).level(self._clock.now()) < 1:
            raise Refused("too_fast")

    def take(self, address: str, what: Counted) -> None:
        if not self._bucket(address, what).take(self._clock.now()):
            raise Refused("too_fast")

    def take_once(self, address: str, what: Counted, subject: str) -> None:
        key = (address, what, subject)
        now = self._clock.now()
        if now >= self._free_until.get(key, now):
            self.take(address, what)
            _remember(self._free_until, key, now + FREE_REPEAT_SECONDS)

    def _bucket(self, address: str, what: Counted) -> Bucket:
        rate: Rate = getattr(self._limits, what)
        bucket = self._buckets.get((address, what)) or Bucket(rate, self._clock.now())
        _remember(self._buckets, (address, what), bucket)
        return bucket


@dataclass(frozen=True)
class AddressAllowance:
    """The `Allowance` of one address."""

    allowances: Allowances
    address: str

    def require(self, what: Counted) -> None:
        self.allowances.require(self.address, what)

    def take(self, what: Counted) -> None:
        self.allowances.take(self.address, what)

    def take_once(self, what: Counted, subject: str) -> None:
        self.allowances.take_once(self.address, what, subject)


def _remember(entries: dict[Key, Value], key: Key, value: Value) -> None:
    """Make the entry the newest, and forget the oldest if there are too many."""
    entries.pop(key, None)
    entries[key] = value
    if len(entries) > _ENTRIES_KEPT:
        del entries[next(iter(entries))]
