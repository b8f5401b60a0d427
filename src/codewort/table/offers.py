"""Who may do what in a room. As in the game, views list these offers and nothing else is accepted."""

from collections.abc import Iterator

from codewort.rules.offers import Offer, offer, offers_to, open_offers
from codewort.rules.play.roles import may_draw, round_drawn_by
from codewort.rules.state import Finished
from codewort.table import actions as a
from codewort.table import authority, hiding
from codewort.table.context import RoomContext
from codewort.table.proposals import shares_proposals
from codewort.table.side_guesses.locking import may_lock_in
from codewort.table.state import RoomState, Seat
from codewort.table.terms import guest_words


def seat_offers(state: RoomState, seat: Seat, context: RoomContext) -> list[Offer]:
    if state.game is None:
        return open_offers(_in_lobby(state, seat))
    offers = offers_to(state.game, seat.player, context.for_game(state))
    if state.settings.chat and not state.game.knows_term(seat.id):
        offers.append(offer(a.Say))
    if shares_proposals(state, seat.device, seat.team):
        offers.append(offer(a.ProposeWord))
    if may_lock_in(state, seat):
        offers.append(offer(a.LockInGuess))
    return offers


def device_offers(state: RoomState, device: int, context: RoomContext) -> list[Offer]:
    offers = open_offers(_to_device(state, device, context))
    if device == context.host:
        offers += open_offers(_to_host(state, device, context))
        offers += offers_to(state.game, None, context.for_game(state)) if state.game else []
    return offers


def holds_pen(state: RoomState, seat: Seat) -> bool:
    return state.game is not None and not state.settings.paper and may_draw(state.game, seat.id)


def round_to_hand_ink_in_for(state: RoomState, seat: Seat) -> int | None:
    return round_drawn_by(state.game, seat.id) if state.game and not state.settings.paper else None


def _in_lobby(state: RoomState, seat: Seat) -> Iterator[Offer]:
    if guest_words.may_add(state, seat):
        yield offer(a.AddWord)
    yield offer(
        a.WithdrawWord, (word.id for word in guest_words.written_by(state, seat.id) if not word.struck)
    )


def _to_device(state: RoomState, device: int, context: RoomContext) -> Iterator[Offer]:
    in_charge = device == authority.in_charge(state, context.host)
    own = [seat.id for seat in state.seats_at(device)]
    managed = [seat.id for seat in state.seats] if in_charge else own
    admissible = {
        r.id for r in state.requests if authority.may_admit(state, device, r, context.host, context.present)
    }
    if authority.bar_to_sitting(state, device, context.host, context.present) is None:
        yield offer(a.Sit)
    yield offer(a.Claim, (seat.id for seat in state.seats if seat.device != device))
    yield offer(a.Admit, sorted(admissible))
    yield offer(
        a.Decline, (r.id for r in state.requests if in_charge or r.device == device or r.id in admissible)
    )
    yield offer(a.Remove, managed)
    yield offer(a.SetPerforming, own)
    if authority.is_teacher(state, device):
        yield offer(a.HideText, hiding.texts_to_hide(state))
        yield offer(a.HideDrawing, hiding.drawings_to_hide(state))
    if authority.may_mark_children(state, device):
        yield offer(a.SetChild, managed)
    if state.game is None and not state.settings.computer:
        yield offer(a.ChangeTeam, managed)
    if in_charge or authority.may_rename_own(state, device):
        yield offer(a.Rename, managed)
    # A room that was made on the TV is better run from the sofa.
    run_from_tv = device != context.host and state.device(state.host).screen
    if own and run_from_tv and authority.role_may_pass_to_players(state):
        yield offer(a.TakeHost)


def _to_host(state: RoomState, device: int, context: RoomContext) -> Iterator[Offer]:
    in_charge = device == authority.in_charge(state, context.host)
    if in_charge:
        yield offer(a.Lock)
        yield offer(a.AllowChat)
    others = context.present - {device}
    yield offer(a.HandOn, (seat.id for seat in state.seats if seat.device in others))
    if state.game is not None:
        yield offer(a.ToLobby)
    elif in_charge:
        yield offer(a.Configure)
        if authority.is_teacher(state, device):
            yield offer(a.StrikeWord, (word.id for word in guest_words.in_force(state)))
        if not state.settings.computer:
            yield offer(a.ShuffleTeams)
    if state.game is None or isinstance(state.game.phase, Finished):
        yield offer(a.Start)
