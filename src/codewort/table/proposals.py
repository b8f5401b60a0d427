"""The code words that team-mates suggest to each other before one of them chooses."""

from msgspec.structs import replace

from codewort.rules.letters import CodeWordError, parse_code_word
from codewort.rules.state import Choosing
from codewort.table.refusal import Refused
from codewort.table.state import Proposal, RoomState, Seat


def shares_proposals(state: RoomState, device: int, team: int) -> bool:
    """Whether a device may see a team's proposals.

    Any of them may become the code word, so they are hidden from a device that another team has used too."""
    choosing = state.game is not None and isinstance(state.game.phase, Choosing)
    return choosing and state.device(device).teams == (team,)


def proposals_for(state: RoomState, device: int, team: int) -> list[Proposal]:
    if not shares_proposals(state, device, team):
        return []
    members = {seat.id for seat in state.members(team)}
    return [proposal for proposal in state.proposals if proposal.seat in members]


def propose(state: RoomState, seat: Seat, text: str) -> RoomState:
    others = {other.id for other in state.seats if other.id != seat.id}
    proposals = [proposal for proposal in state.proposals if proposal.seat in others]
    if text.strip():
        try:
            proposals.append(Proposal(seat.id, parse_code_word(text, state.settings.lang)))
        except CodeWordError as error:
            raise Refused(error.cause, error.detail) from None
    return replace(state, proposals=tuple(proposals))
