"""Which code words a team may be dealt.

It never depends on a word in play, or a team could tell a rival's word by what it is not offered."""

from collections.abc import Collection, Sequence
from hashlib import sha256

from codewort.rules.computer.levels import PLAYERS_TEAM
from codewort.rules.pile import Seen, Sighting
from codewort.rules.state import Finished
from codewort.table.state import RoomState
from codewort.table.terms.card_set import CardSet
from codewort.table.terms.children import decks_suit_children
from codewort.words.everyday import childrens_words, everyday_words

# From fewer words than this, players who know the list would guess a code word after a letter or two.
MIN_POOL = 50
# Past code words are kept among a host's seen terms. No term's key has capitals, so the two never mix.
_KEY_PREFIX = "CODE WORD "


def words_to_deal(state: RoomState, cards: CardSet, seen: Seen, keepers: Collection[int]) -> Sequence[str]:
    """The code words that may be dealt or suggested to these teams."""
    past = [key.removeprefix(_KEY_PREFIX) for key in seen if key.startswith(_KEY_PREFIX)]
    own, everyday = _suitable_words(state, cards, keepers)
    pool = sorted(set(own).difference(past))
    if len(pool) < MIN_POOL:
        pool = _without_latest((*own, *everyday), past)
    return [word for word in pool if _team_that_gets(word, state) in keepers] or pool


def words_given_up(before: RoomState, after: RoomState) -> list[Sighting]:
    """The code words that a change takes out of play, because their game ends or is left."""
    game = before.game
    if game is None or isinstance(game.phase, Finished):
        return []
    if after.game and after.moment == before.moment and not isinstance(after.game.phase, Finished):
        return []
    return [Sighting(_KEY_PREFIX + team.code_word, spare=False) for team in game.teams if team.code_word]


def _suitable_words(
    state: RoomState, cards: CardSet, keepers: Collection[int]
) -> tuple[Sequence[str], Sequence[str]]:
    """The host's own words and the everyday ones. A child must know a word that it keeps or cracks."""
    settings = state.settings
    crackers = [(team + 1) % settings.teams for team in keepers]
    concerns_child = any(seat.child and seat.team in (*keepers, *crackers) for seat in state.seats)
    suits_children = decks_suit_children(state)
    too_hard = concerns_child and not suits_children
    # The computer could not find a word of a list that the dictionary lacks.
    hidden_from_computer = settings.computer is not None and PLAYERS_TEAM in keepers
    own = () if too_hard or hidden_from_computer else cards.code_words
    if concerns_child or suits_children or settings.preset == "kids":
        return own, childrens_words(settings.lang)
    return own, everyday_words(settings.lang)


def _without_latest(words: Sequence[str], past: Sequence[str]) -> list[str]:
    """Leaves out the past words, the latest first, for as long as enough remain."""
    pool = dict.fromkeys(words)
    for word in reversed(past):
        if len(pool) > MIN_POOL:
            pool.pop(word, None)
    return list(pool)


def _team_that_gets(word: str, state: RoomState) -> int:
    """Each team has a share of the words to itself, so no two get the same. Each game has new shares."""
    digest = sha256(f"{state.code} {state.moment} {word}".encode()).digest()
    return digest[0] % state.settings.teams
