"""Each function swaps a secret that a device may not know for another that fits the public history.

Who may know what is spelled out here from the rules, and not asked of the code under test."""

from msgspec.structs import replace

from codewort.rules.letters import ALPHABET
from codewort.rules.pile import Sighting
from codewort.rules.rack import Rack
from codewort.rules.sheet import BLANK
from codewort.rules.state import Done, Finished, LastAttempt, Picking, Preparing
from codewort.table.side_guesses.stored import SideGuess
from codewort.table.state import ChatLine, Proposal
from tests.rooms.bare_room import CARDS


def code_words(state, device, chance):
    game = state.game
    if isinstance(game.phase, Finished):
        return state
    for index, team in enumerate(game.teams):
        if team.code_word and _teams_at(state, device) != {index}:
            sheet = game.teams[(index + 1) % len(game.teams)].sheet
            game = game.with_team(index, replace(team, code_word=_word_that_fits(sheet, chance)))
    return replace(state, game=game)


def card(state, device, chance):
    game = state.game
    for performance in game.performances:
        if isinstance(performance.step, Picking) and performance.performer not in _seats_at(state, device):
            # Everyone knows whether the whole card leaves the choice of mode.
            free = all(term.free for term in performance.step.terms)
            terms = chance.choice(CARDS.cards).terms_for(game.phase.mode)
            terms = tuple(replace(term, free=free) for term in terms)
            game = game.with_performance(replace(performance, step=Picking(terms[: chance.choice((1, 2))])))
    return replace(state, game=game)


def chosen_term(state, device, chance):
    """Also that of a team which is done while others still play."""
    game = state.game
    for performance in game.performances:
        step, round = performance.step, performance.round
        if isinstance(step, Done) and step.result.term:
            result = replace(step.result, term=_term_like(step.result.term, chance))
            game = game.with_performance(replace(performance, step=Done(result)))
        elif round and not {performance.performer, round.partner} & _seats_at(state, device):
            game = game.with_performance(
                performance.with_round(replace(round, term=_term_like(round.term, chance)))
            )
    return replace(state, game=game)


def earlier_terms(state, device, chance):
    """The terms that a performer has behind them in a lightning round show only when the turn is over."""
    game = state.game
    for performance in game.performances:
        earlier = tuple(replace(each, term=_term_like(each.term, chance)) for each in performance.earlier)
        game = game.with_performance(replace(performance, earlier=earlier))
    return replace(state, game=game)


def hints(state, device, chance):
    """A hint is as secret as its term."""

    def other(term):
        return term and replace(term, hint=chance.choice((None, str(chance.random()))))

    game = state.game
    for performance in game.performances:
        step, round = performance.step, performance.round
        knows = {performance.performer, round.partner if round else None} & _seats_at(state, device)
        if isinstance(step, Done):
            performance = replace(performance, step=Done(replace(step.result, term=other(step.result.term))))
        elif isinstance(step, Picking) and not knows:
            performance = replace(performance, step=Picking(tuple(map(other, step.terms))))
        elif round and not knows:
            performance = performance.with_round(replace(round, term=other(round.term)))
        earlier = tuple(replace(each, term=other(each.term)) for each in performance.earlier)
        game = game.with_performance(replace(performance, earlier=earlier))
    return replace(state, game=game)


def sealed_attempts(state, device, chance):
    """The other word may be the right one, since not even that may show before they are opened."""
    game = state.game
    if not (game.at_once and isinstance(game.phase, Preparing | LastAttempt)):
        return state
    for performance in game.performances:
        if performance.attempt and performance.team not in _teams_at(state, device):
            word = chance.choice([game.teams[performance.team - 1].code_word, "BLUBBERT"])
            game = game.with_performance(replace(performance, attempt=word))
    return replace(state, game=game)


def pile(state, device, chance):
    last = tuple(Sighting(term.key, spare=True) for term in chance.choice(CARDS.cards).terms[:2])
    return replace(state, game=replace(state.game, pile=replace(state.game.pile, last=last)))


def racks(state, device, chance):
    game = state.game
    for index, team in enumerate(game.teams):
        if index not in _teams_at(state, device):
            rack = Rack("".join(chance.choices(ALPHABET, k=8)), tuple(chance.sample(range(8), 8)))
            game = game.with_team(index, replace(team, rack=rack))
    return replace(state, game=game)


def chat(state, device, chance):
    own = _teams_at(state, device)
    rivals = [team for team in range(len(state.game.teams)) if team not in own]
    invented = (ChatLine(team, "Wer", str(chance.random())) for team in rivals)
    return replace(state, chat=(*invented, *(line for line in state.chat if line.team in own)))


def proposals(state, device, chance):
    hidden = {seat.id for seat in state.seats if _teams_at(state, device) != {seat.team}}
    invented = (Proposal(seat, "".join(chance.choices(ALPHABET, k=8))) for seat in sorted(hidden))
    return replace(state, proposals=(*invented, *(p for p in state.proposals if p.seat not in hidden)))


def side_guesses(state, device, chance):
    """Before the reveal, not even that another player has locked one in may show."""
    rounds = state.game.rounds
    if not state.settings.play_along or not rounds:
        return state
    stored = state.side_guesses
    own = _seats_at(state, device)
    kept = [guess for guess in stored.guesses if guess.seat in own and stored.round == rounds[0].id]
    texts = (rounds[0].term.text, "Toaster")
    invented = [
        SideGuess(seat.id, chance.choice(texts), 1.0, 0) for seat in state.seats if seat.id not in own
    ]
    return replace(state, side_guesses=replace(stored, round=rounds[0].id, guesses=(*invented, *kept)))


def other_devices(state, device, chance):
    devices = (d if d.id == device else replace(d, token_hash="other", recent=("x",)) for d in state.devices)
    return replace(state, devices=tuple(devices))


def guests_words(state, device, chance):
    """In a game not even its author may tell whether a word has come up."""
    words = tuple(replace(word, term=chance.choice(CARDS.cards).terms[0]) for word in state.guest_words)
    used = (*(word.term.key for word in words if chance.random() < 0.5), "anderes")
    game = replace(state.game, pile=replace(state.game.pile, guests_used=used))
    return replace(state, guest_words=words, game=game)


SWAPS = (
    code_words,
    card,
    chosen_term,
    earlier_terms,
    hints,
    sealed_attempts,
    pile,
    guests_words,
    racks,
    chat,
    proposals,
    side_guesses,
    other_devices,
)


def _term_like(term, chance):
    while (other := chance.choice(chance.choice(CARDS.cards).terms_for(term.mode))).open != term.open:
        pass
    return other


def _seats_at(state, device):
    return {seat.id for seat in state.seats if seat.device == device}


def _teams_at(state, device):
    return {seat.team for seat in state.seats if seat.device == device}


def _word_that_fits(sheet, chance):
    unasked = [letter for letter in ALPHABET if letter not in sheet.asked]
    while True:
        letters = [*sheet.found, *chance.choices(unasked, k=8 - len(sheet.found))]
        for placed in sheet.pattern.replace(BLANK, ""):
            letters.remove(placed)
        chance.shuffle(letters)
        word = "".join(letters.pop() if known == BLANK else known for known in sheet.pattern)
        if sheet.admits(word):
            return word
