from random import Random

import pytest

from codewort.rules.letters import ALPHABET
from codewort.rules.sheet import Answer, Sheet
from codewort.words.dictionary import dictionary_words
from codewort.words.everyday import everyday_words
from codewort.words.solver import check_sheet, count_fitting, first_deducible, fitting_words


def sheet_for(word, letters, **rest):
    return Sheet(tuple(Answer(letter, word.count(letter)) for letter in letters), **rest)


@pytest.mark.parametrize("lang", ["de", "en"])
@pytest.mark.parametrize("seed", range(5))
def test_the_solver_finds_exactly_the_words_that_the_sheet_admits(lang, seed):
    chance = Random(seed)
    word, wrong = chance.sample(everyday_words(lang), 2)
    pattern = "".join(letter if chance.random() < 0.2 else "." for letter in word)
    sheet = sheet_for(word, chance.sample(ALPHABET, 2 * seed), pattern=pattern, attempts=(wrong,))
    check_sheet(sheet, "de")
    found = fitting_words(sheet, lang)
    assert word in found
    assert found == sorted(filter(sheet.admits, dictionary_words(lang)))
    assert count_fitting(sheet, lang) == len(found)


def test_inflected_forms_do_not_fit():
    assert "HAEUSERN" not in fitting_words(sheet_for("HAEUSERN", ALPHABET), "de")


def test_a_word_is_deducible_once_no_other_fits():
    sheets = [sheet_for("FUSSBALL", ALPHABET[:asked]) for asked in range(len(ALPHABET) + 1)]
    index = first_deducible(sheets, "Fußball", "de")
    assert fitting_words(sheets[index], "de") == ["FUSSBALL"]
    assert count_fitting(sheets[index - 1], "de") > 1
    assert first_deducible(sheets[:index], "FUSSBALL", "de") is None


def test_a_word_outside_the_dictionary_is_deducible_only_when_the_sheet_pins_it_down():
    word = "BLORFWUG"
    sheets = [Sheet(), sheet_for(word, ALPHABET), sheet_for(word, ALPHABET, pattern="BLORFW..")]
    assert first_deducible(sheets, word, "de") is None
    assert first_deducible([sheet_for(word, "BLORFWU", pattern="BLORFWU.")], word, "de") is None
    for last in (
        sheet_for(word, word, pattern="BLORFWU."),
        sheet_for(word, word, pattern="BLORFW..", attempts=("BLORFWGU",)),
        sheet_for(word, ALPHABET.replace("G", ""), pattern="BLORFWU."),
    ):
        assert first_deducible([*sheets, last], word, "de") == 3


@pytest.mark.parametrize(
    ("sheet", "cause"),
    [
        (Sheet((Answer("E", 5), Answer("N", 4))), "add up to 9"),
        (Sheet((Answer("E", 1), Answer("E", 0))), "both in the word and ruled out"),
        (Sheet((Answer("E", 2), Answer("E", 1))), "two counts, 1 and 2"),
        (Sheet((Answer("Q", 1),)), "Q, X and Y"),
        (sheet_for("EEN", ALPHABET), "only 3 of 8"),
        (Sheet((Answer("Ä", 1),)), "not a letter"),
        (Sheet((Answer("AB", 1),)), "not a letter"),
        (Sheet((Answer("E", -1),)), "-1 times"),
        (Sheet(pattern="E.."), "8 letters or dots"),
        (Sheet((Answer("E", 1),), pattern="EE......"), "more positions"),
        (Sheet((Answer("E", 7),), pattern="AB......"), "more than 8"),
    ],
)
def test_an_impossible_sheet_is_refused_with_its_cause(sheet, cause):
    with pytest.raises(ValueError, match=cause):
        check_sheet(sheet, "de")
