"""Spelling, as the package exports it."""

import json
import re
import unicodedata
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from codewort import next_letter, parse_code_word, spell
from codewort.rules.letters import ALPHABET

seeded = settings(derandomize=True, deadline=None, database=None)
# The client is held to the same cases.
SPELLING_CASES = json.loads((Path(__file__).parent.parent / "spelling_cases.json").read_bytes())


@pytest.mark.parametrize(("text", "spelled"), SPELLING_CASES)
def test_spelling_writes_out_umlauts_and_drops_all_but_letters(text, spelled):
    assert spell(text) == spelled


@seeded
@given(st.text())
def test_any_text_spells_to_plain_capitals_whatever_its_unicode_form(text):
    assert re.fullmatch("[A-Z]*", spell(text))
    assert spell(spell(text)) == spell(text) == spell(unicodedata.normalize("NFD", text))


@pytest.mark.parametrize(
    ("text", "word"),
    [
        ("Fußball", "FUSSBALL"),
        ("FUẞBALL", "FUSSBALL"),
        ("Mädchen", "MAEDCHEN"),
        ("Geba\u0308ude", "GEBAEUDE"),
        (" \terdBEERE\n", "ERDBEERE"),
        ("Négligés", "NEGLIGES"),
    ],
)
def test_a_code_word_has_eight_letters_as_spelled(text, word):
    assert parse_code_word(text) == word


@pytest.mark.parametrize(
    ("text", "cause", "named"),
    [
        ("Frühling", "wrong_length", "has 9"),
        ("Fenster", "wrong_length", "has 7"),
        ("  ", "wrong_length", "has 0"),
        ("Aquarium", "forbidden_letter", "has Q"),
        ("Saxophon", "forbidden_letter", "has X"),
        ("Pyramide", "forbidden_letter", "has Y"),
        ("Haus boot", "not_a_letter", "' '"),
        ("Haus-boot", "not_a_letter", "'-'"),
        ("Hausboot2", "not_a_letter", "'2'"),
        ("HausbootЖ", "not_a_letter", "'Ж'"),
    ],
)
def test_an_impossible_code_word_is_refused_with_its_cause(text, cause, named):
    with pytest.raises(ValueError, match=named) as caught:
        parse_code_word(text)
    assert caught.value.cause == cause


def test_a_term_gives_its_letters_in_spelled_order_and_each_once():
    asked = []
    while letter := next_letter("Ölkanne", set(asked)):
        asked.append(letter)
    assert asked == list("OELKAN")


@pytest.mark.parametrize(
    ("term", "asked", "letter"),
    [("Qualle", "", "U"), ("Xylofon", "", "L"), ("3-D-Brille", "D", "B"), ("im Bett", "IM", "B")],
)
def test_spaces_hyphens_digits_and_q_x_y_are_passed_over(term, asked, letter):
    assert next_letter(term, set(asked)) == letter


@seeded
@given(st.text("abeqxyzäöß -1"), st.sets(st.sampled_from(ALPHABET)))
def test_a_term_gives_a_letter_exactly_when_it_has_an_unasked_one(term, asked):
    unasked = set(spell(term)) - asked - set("QXY")
    assert next_letter(term, asked) in (unasked or {None})
