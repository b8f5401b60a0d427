import pytest

from codewort.rooms.lookups import GuessQuery
from codewort.rules.cards import Mode, Term
from codewort.rules.context import Lookup
from codewort.words.judging.closeness import is_near
from codewort.words.judging.guesses import is_correct_guess
from tests.words.test_guesses import cases


@cases(
    de="""Bücherturm = Bücherwurm, Eisburg = Eisberg, Hunt = Hund, Elifand = Elefant, Bar = Bär,
    ist es Eisburg? = Eisberg, Optimismus = Optimist, ein großer Elefant = Elefant,
    er putzt sich die Zähne = Zähne putzen, Faden verloren = den Faden verlieren""",
    en="""elefant = elephant, juggler = Juggling, a big dog = Dog,
    the cat is out of the bag = Let the cat out of the bag""",
)
def test_a_guess_that_is_spelled_alike_or_holds_the_terms_words_is_near(guess, term, lang):
    assert is_near(guess, term, (), lang)


@cases(de="Tiegr = Tiger, Blumne = Blume", en="elven = Eleven, tunel = Tunnel")
def test_a_typo_in_a_short_term_is_correct_but_left_to_the_performer(guess, term, lang):
    assert is_correct_guess(guess, term, lang)
    assert GuessQuery(guess, Term(term, Mode.MIME, False, ()), lang).look_up() == Lookup(near=True)


@cases(de="11 = Elf", en="11 = Eleven, seven = 7")
def test_a_number_in_its_other_writing_is_near(guess, term, lang):
    assert is_near(guess, term, (), lang)


def test_a_guess_that_holds_the_terms_parts_is_near():
    assert is_near("Haus im Baum", "Baumhaus", ("Baum", "Haus"), "de")


@pytest.mark.parametrize(
    "guess",
    [
        "Besen",
        "Staub",
        "kein Staubsauger",
        "Staubsauger oder Besen",
        "Staubsauger, Besen",
        "",
        "?!",
        "🐘",
        "der",
    ],
)
def test_another_word_a_part_a_denial_or_a_list_is_not_near(guess):
    assert not is_near(guess, "Staubsauger", ("Staub", "Sauger"), "de")
