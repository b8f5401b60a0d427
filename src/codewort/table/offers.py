"""Who may do what in a room. As in the game, views list these offers and nothing else is accepted."""

from collections.abc import Iterator

from codewort.rules.offers import Offer, has_drawn, may_draw, offer, offers_to, open_offers
from codewort.rules.state import Finished
from codewort.table import actions as a
from codewort.table import guest_words, hiding
from codewort.table.context import RoomContext
from codewort.table.proposals import shares_proposals
from codewort.table.state import Request, RoomState, Seat


def seat_offers(state: RoomState, seat: Seat, context: RoomContext) -> list[Offer]:
    if state.game is None:
        return open_offers(_in_lobby(state, seat))
    offers = offers_to(state.game, seat.player, context.for_game(state))
    if state.settings.chat and not state.game.knows_term(seat.id):
        offers.append(offer(a.Say))
    if shares_proposals(state, seat.device, seat.team):
        offers.append(offer(a.ProposeWord))
    return offers


def device_offers(state: RoomState, device: int, context: RoomContext) -> list[Offer]:
    offers = open_offers(_to_device(state, device, context))
    if device == context.host:
        offers += open_offers(_to_host(state, device, context))
        offers += offers_to(state.game, None, context.for_game(state)) if state.game else []
    return offers


def holds_pen(state: RoomState, seat: Seat) -> bool:
    return state.game is not None and not state.settings.paper and may_draw(state.game, seat.id)


def may_hand_in_ink(state: RoomState, seat: Seat) -> bool:
    return state.game is not None and not state.settings.paper and has_drawn(state.game, seat.id)


def may_admit(state: RoomState, device: int, request: Request, context: RoomContext) -> bool:
    speaks_for_team = state.speaks_for(device, request.team)
    if request.seat is None:
        if state.teacher is not None:
            return device == state.teacher
        return speaks_for_team if state.game else device == context.host
    # Else a guesser could take the performer's seat, and the term with it, or anyone the host's.
    if request.device == device and state.seat(request.seat).device in context.present:
        return False
    host_decides = not state.is_attended(request.team, context.present)
    return speaks_for_team or (host_decides and device == context.host)


def may_recover(state: RoomState, others: frozenset[int]) -> bool:
    """Whether none of these devices could give back the lost seats, or a lost teacher's role."""
    if state.host in others:
        return False
    return state.teacher is not None or not any(seat.device in others for seat in state.seats)


def _is_in_charge(state: RoomState, device: int, context: RoomContext) -> bool:
    """A pupil who stands in keeps the game going, but has no say in names, the lock or the settings."""
    return device == context.host and state.teacher in (None, device)


def _may_rename_own(state: RoomState, device: int) -> bool:
    # In a game a player's own name could carry the term to their team.
    if state.game is not None or state.settings.given_names:
        return False
    return state.teacher is None or not (state.locked or state.device(device).overruled)


def _in_lobby(state: RoomState, seat: Seat) -> Iterator[Offer]:
    if guest_words.may_add(state, seat):
        yield offer(a.AddWord)
    yield offer(
        a.WithdrawWord, (word.id for word in guest_words.written_by(state, seat.id) if not word.struck)
    )


def _to_device(state: RoomState, device: int, context: RoomContext) -> Iterator[Offer]:
    in_charge = _is_in_charge(state, device, context)
    own = [seat.id for seat in state.seats_at(device)]
    managed = [seat.id for seat in state.seats] if in_charge else own
    admissible = {r.id for r in state.requests if may_admit(state, device, r, context)}
    yield offer(a.Sit)
    yield offer(a.Claim, (seat.id for seat in state.seats if seat.device != device))
    yield offer(a.Admit, sorted(admissible))
    yield offer(
        a.Decline, (r.id for r in state.requests if in_charge or r.device == device or r.id in admissible)
    )
    yield offer(a.Remove, managed)
    yield offer(a.SetPerforming, own)
    if device == state.teacher:
        yield offer(a.HideText, hiding.texts_to_hide(state))
        yield offer(a.HideDrawing, hiding.drawings_to_hide(state))
    if state.may_mark_children(device):
        yield offer(a.SetChild, managed)
    if state.game is None and not state.settings.computer:
        yield offer(a.ChangeTeam, managed)
    if in_charge or _may_rename_own(state, device):
        yield offer(a.Rename, managed)
    # A room made on the TV is better run from the sofa. A teacher's screen keeps the role.
    if own and device != context.host and state.device(state.host).screen and state.teacher is None:
        yield offer(a.TakeHost)


def _to_host(state: RoomState, device: int, context: RoomContext) -> Iterator[Offer]:
    in_charge = _is_in_charge(state, device, context)
    if in_charge:
        yield offer(a.Lock)
        yield offer(a.AllowChat)
    others = context.present - {device}
    yield offer(a.HandOn, (seat.id for seat in state.seats if seat.device in others))
    if state.game is not None:
        yield offer(a.ToLobby)
    elif in_charge:
        yield offer(a.Configure)
        if device == state.teacher:
            yield offer(a.StrikeWord, (word.id for word in guest_words.in_force(state)))
        if not state.settings.computer:
            yield offer(a.ShuffleTeams)
    if state.game is None or isinstance(state.game.phase, Finished):
        yield offer(a.Start)
