"""Which devices get a notice after a change, such as "you were removed".

Notices are found by comparing the states before and after, so that no action can forget to send one."""

from collections.abc import Iterator

from msgspec.structs import replace

from codewort.table.state import Notice, NoticeKind, RoomState

News = tuple[NoticeKind, list[str]]
"""What has happened, and to which players."""


def with_notices(before: RoomState, after: RoomState, sender: int, declines: bool) -> RoomState:
    """The new state, with a notice for each device that needs one.

    `declines` is true if the change is somebody saying no to a request. A request that ends in any other way
    has lapsed."""
    if not _may_be_news(before, after):
        return after
    for device in after.devices:
        if news := next(_news_for(device.id, before, after, sender), None):
            kind, names = news
            notice = Notice(after.version, kind, tuple(names), lapsed=kind == "declined" and not declines)
            after = after.with_device(replace(device, notice=notice))
    return after


def _may_be_news(before: RoomState, after: RoomState) -> bool:
    return (
        before.seats != after.seats
        or before.requests != after.requests
        or before.host != after.host
        or bool(_teams_with_another_word(before, after))
    )


def _news_for(device: int, before: RoomState, after: RoomState, sender: int) -> Iterator[News]:
    """All that a device could be told, the most important first. It is told only the first."""
    if device != sender:
        yield from _losses(device, before, after)
    yield from _takeovers(before, after)
    yield from _gains(device, before, after)
    if device == sender:
        return
    if device == after.host != before.host:
        yield "made_host", []
    if any(after.speaks_for(device, team) for team in _teams_with_another_word(before, after)):
        yield "word_changed", []


def _losses(device: int, before: RoomState, after: RoomState) -> Iterator[News]:
    holders = {seat.id: seat.device for seat in after.seats}
    held = before.seats_at(device)
    if removed := [seat.name for seat in held if seat.id not in holders]:
        yield "removed", removed
    if moved := [seat.name for seat in held if holders.get(seat.id, device) != device]:
        yield "seat_moved", moved
    waiting = {request.id for request in after.requests}
    answered = [r for r in before.requests if r.device == device and r.id not in waiting]
    # A latecomer's seat gets the id of their request.
    if declined := [r.name for r in answered if holders.get(r.id if r.seat is None else r.seat) != device]:
        yield "declined", declined


def _takeovers(before: RoomState, after: RoomState) -> Iterator[News]:
    if not after.takeovers or after.takeovers == before.takeovers:
        return
    holders = {seat.id: seat.device for seat in before.seats}
    moved = [seat.name for seat in after.seats if holders.get(seat.id) != seat.device]
    yield "host_gave_seat" if after.takeovers[-1].by == "host" else "server_gave_seat", moved


def _gains(device: int, before: RoomState, after: RoomState) -> Iterator[News]:
    held = {seat.id for seat in before.seats_at(device)}
    gained = [seat.name for seat in after.seats_at(device) if seat.id not in held]
    # In the lobby, players can see that they have a seat. There the notice is only needed to replace an older
    # one, such as "declined".
    if gained and (before.game or before.device(device).notice):
        yield "seated", gained


def _teams_with_another_word(before: RoomState, after: RoomState) -> list[int]:
    if before.game is None or after.game is None:
        return []
    teams = zip(before.game.teams, after.game.teams, strict=True)
    words = [(old.code_word, new.code_word) for old, new in teams]
    return [team for team, (old, new) in enumerate(words) if old and new and old != new]
