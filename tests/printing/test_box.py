import subprocess
import sys
from string import ascii_uppercase

import pytest

from codewort.rules.cards import Card, Mode
from codewort.rules.letters import ALPHABET
from tests.printing.reading import (
    BOARD,
    CARDS,
    COVER,
    DIE,
    MM,
    NOTES,
    RULES,
    card,
    pages,
    runs,
    squeezed,
    term,
)

TITLES = {
    "de": ("Spielregeln", "Nachziehstapel", "Würfel", "Notizblatt", "Unser Codewort"),
    "en": ("Rules", "Pile", "Die", "Note sheet", "Our code word"),
}


@pytest.mark.parametrize("lang", TITLES)
@pytest.mark.parametrize(("paper", "size"), [("a4", (210, 297)), ("letter", (215.9, 279.4))])
def test_each_part_is_on_its_side_of_the_sheet_in_the_language_of_the_deck(lang, paper, size):
    kit = pages(*map(card, range(11)), lang=lang, paper=paper)
    assert len(kit) == CARDS + 4
    for place, title in zip((RULES, BOARD, DIE, NOTES, NOTES + 1), TITLES[lang], strict=True):
        assert title in kit[place].extract_text()
    assert "11–14" in kit[COVER].extract_text()
    for page in kit:
        assert (page.mediabox.width / MM, page.mediabox.height / MM) == pytest.approx(size, abs=0.1)


@pytest.mark.parametrize("lang", TITLES)
@pytest.mark.parametrize("modes", [tuple(Mode), (Mode.DRAW, Mode.MIME)])
def test_the_longest_rules_fit_one_page_inside_a_printers_margins(lang, modes):
    rules = pages(card(0, modes), Card((term("Oase"),)), lang=lang, paper="letter")[RULES]
    assert min(run.y for run in runs(rules)) > 14 * MM


def test_a_note_sheet_lists_the_23_letters():
    assert squeezed(pages(card(0))[NOTES].extract_text()).count("×".join(ALPHABET)) == 4


def test_french_terms_get_all_26_letters_and_rules_that_ban_none():
    kit = pages(card(0), lang="fr")
    assert squeezed(kit[NOTES].extract_text()).count("×".join(ascii_uppercase)) == 4
    assert "Q,X" not in squeezed(kit[RULES].extract_text())


@pytest.mark.parametrize(
    ("modes", "faces"),
    [(tuple(Mode), [2, 2, 2]), ((Mode.DRAW, Mode.MIME), [3, 0, 3]), ((Mode.EXPLAIN,), [0, 6, 0])],
)
def test_the_die_gives_each_mode_of_the_deck_the_same_chance(modes, faces):
    labels = [run.text for run in runs(pages(card(0, modes))[DIE]) if run.size == 12]
    assert [labels.count(name) for name in ("Zeichnen", "Erklären", "Darstellen")] == faces


def test_the_rules_mention_gaps_only_for_a_deck_that_has_them():
    def rules(*cards):
        return squeezed(pages(*cards, lang="en")[RULES].extract_text())

    assert "Takethenextcard" not in rules(card(0))
    assert "Takethenextcard" in rules(card(0), card(1, (Mode.DRAW,)))
    assert "NoExplainorMime" in rules(card(0, (Mode.DRAW,)))


def test_an_endless_title_is_cut_short():
    assert "x" * 59 + "…" in pages(card(0), title="x" * 5000)[COVER].extract_text()


def test_a_deck_with_no_terms_is_refused():
    with pytest.raises(ValueError, match="no terms"):
        pages()


def test_the_typesetter_is_not_loaded_until_a_kit_is_made():
    code = "import sys, codewort.printing.pdf; sys.exit('typst' in sys.modules)"
    subprocess.run([sys.executable, "-c", code], check=True)
