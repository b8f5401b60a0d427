"""Which code words a team may be dealt.

The choice never depends on a code word that is in play. Otherwise a team could work out a rival's word by
noticing which word it is never offered."""

from collections.abc import Collection, Sequence
from hashlib import sha256

from codewort.rules.cards import Lang
from codewort.rules.computer.levels import PLAYERS_TEAM
from codewort.rules.pile import Seen, Sighting
from codewort.rules.state import Finished
from codewort.table.refusal import Refused
from codewort.table.state import RoomState
from codewort.table.terms.card_set import CardSet
from codewort.table.terms.children import decks_suit_children
from codewort.words.everyday import childrens_words, everyday_words, learners_words
from codewort.words.languages import WITH_DICTIONARY

# From fewer words than this, players who know the list would guess a code word after a letter or two.
MIN_POOL = 50
# A language with no everyday words has only the host's lists, and must make do with fewer.
MIN_FROM_LISTS = 8
# Past code words are stored among a host's seen terms, under this prefix. A term's key is in lower case, so
# the two kinds of key cannot collide.
_KEY_PREFIX = "CODE WORD "


def has_words_to_deal(lang: Lang, cards: CardSet) -> bool:
    return lang in WITH_DICTIONARY or len(cards.code_words(lang)) >= MIN_FROM_LISTS


def words_to_deal(
    state: RoomState, cards: CardSet, seen: Seen, hiding_teams: Collection[int]
) -> Sequence[str]:
    """The code words that may be dealt or suggested to the teams that are about to hide one."""
    if not has_words_to_deal(state.settings.lang, cards):
        raise Refused("not_allowed", "the lists hold too few words of eight letters")
    past = [key.removeprefix(_KEY_PREFIX) for key in seen if key.startswith(_KEY_PREFIX)]
    own, everyday = _suitable_words(state, cards, hiding_teams)
    pool = sorted(set(own).difference(past))
    if len(pool) < MIN_POOL:
        pool = _without_latest((*own, *everyday), past)
    return [word for word in pool if _team_that_gets(word, state) in hiding_teams] or pool


def words_given_up(before: RoomState, after: RoomState) -> list[Sighting]:
    """The code words of a game that this change ends or abandons, to be recorded as seen."""
    game = before.game
    if game is None or isinstance(game.phase, Finished):
        return []
    if after.game and after.moment == before.moment and not isinstance(after.game.phase, Finished):
        return []
    return [Sighting(_KEY_PREFIX + team.code_word, spare=False) for team in game.teams if team.code_word]


def _suitable_words(
    state: RoomState, cards: CardSet, hiding_teams: Collection[int]
) -> tuple[Sequence[str], Sequence[str]]:
    """The suitable words from the host's lists, and the suitable everyday words.

    If there is a child in the team that hides the word, or in the team that has to solve it, only words that
    a child knows are suitable. Learners get words of their own whatever their age, since a child who is
    learning the language lacks most words that a native child knows."""
    settings = state.settings
    if settings.lang not in WITH_DICTIONARY:
        return cards.code_words(settings.lang), ()
    solving_teams = [(team + 1) % settings.teams for team in hiding_teams]
    concerns_child = any(seat.child and seat.team in (*hiding_teams, *solving_teams) for seat in state.seats)
    suits_children = decks_suit_children(state)
    too_hard = concerns_child and not suits_children
    # A host's list may hold words that the dictionary lacks, and the computer could never solve those.
    hidden_from_computer = settings.computer is not None and PLAYERS_TEAM in hiding_teams
    own = () if too_hard or hidden_from_computer else cards.code_words(settings.lang)
    if cards.is_for_learners:
        return own, learners_words(settings.lang)
    if concerns_child or suits_children or settings.preset == "kids":
        return own, childrens_words(settings.lang)
    return own, everyday_words(settings.lang)


def _without_latest(words: Sequence[str], past: Sequence[str]) -> list[str]:
    """The words without those of past games. The most recent are dropped first, down to `MIN_POOL` words."""
    pool = dict.fromkeys(words)
    for word in reversed(past):
        if len(pool) > MIN_POOL:
            pool.pop(word, None)
    return list(pool)


def _team_that_gets(word: str, state: RoomState) -> int:
    """The one team that may be dealt this word, so that two teams never get the same.

    The words are shared out by a hash, which comes out differently for each game."""
    digest = sha256(f"{state.code} {state.moment} {word}".encode()).digest()
    return digest[0] % state.settings.teams
