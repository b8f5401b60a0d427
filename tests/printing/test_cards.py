import pytest

from codewort.decks.dealing import assign
from codewort.decks.deck import Entry
from codewort.rules.cards import Card, Mode
from tests.printing.reading import CARDS, MM, card, pages, runs, squeezed, stamps, term


def test_every_term_is_printed_once_on_a_front():
    cards = [card(number) for number in range(11)]
    fronts = "".join(page.extract_text() for page in pages(*cards)[CARDS::2])
    assert [fronts.count(term.text) for card in cards for term in card.terms] == [1] * 66


def test_a_term_is_printed_as_written_with_its_headword_set_off():
    terms = assign([Entry("die Möwe, -n"), Entry("Lok", headword="Zug")])
    printed = [run.text.strip() for run in runs(pages(Card(tuple(terms)))[CARDS])]
    assert {"die", "Möwe", ", -n", "Lok =", "Zug"} <= set(printed)


def test_only_an_open_term_has_a_star():
    text = squeezed(pages(Card((term("Oase"), term("Mumie", open=True))))[CARDS].extract_text())
    assert text.count("★") == 1
    assert "Mumie★" in text


def test_a_free_term_has_a_diamond_and_no_card_shows_a_hint():
    terms = assign([Entry("obwohl", free=True, hint="although"), Entry("Igel")])
    text = squeezed(pages(Card(tuple(terms)))[CARDS].extract_text())
    assert text.count("◆") == 1
    assert "obwohl◆" in text
    assert "although" not in text


def test_a_short_card_keeps_each_term_in_the_row_of_its_mode():
    front = pages(card(0), Card((term("lonely", Mode.MIME),)))[CARDS]
    heights = {run.text: run.y for run in runs(front)}
    assert heights["lonely"] == pytest.approx(heights["mime0a"])


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_each_back_lies_behind_its_front_when_turned_over_the_long_edge(paper):
    front, back = pages(*map(card, range(3)), paper=paper)[CARDS:]
    page_width = float(front.mediabox.width)
    turned = [(page_width - x - width, y, width, height) for x, y, width, height in stamps(front)]
    assert len(turned) == 3
    assert stamps(back) == [pytest.approx(stamp, abs=0.01) for stamp in turned]


def test_backs_give_no_term_away():
    first, second = pages(*map(card, range(20)))[CARDS + 1 :: 2]
    assert first.extract_text() == second.extract_text()


@pytest.mark.parametrize("length", [15, 20, 60])
def test_a_word_of_the_widest_letter_fits_its_card(length):
    front = pages(Card((term("W" * length, open=True),)))[CARDS]
    [(left, _, width, _)] = stamps(front)
    lines = [run for run in runs(front) if "W" in run.text]
    assert sum(line.text.count("W") for line in lines) == length
    for line in lines:
        advance = max(line.font["/DescendantFonts"][0]["/W"][2::3]) / 1000
        assert line.x + len(line.text) * advance * line.size < left + width - 8 * MM
        assert line.size > 5


@pytest.mark.parametrize(
    "text",
    [
        '#panic("x") $a$ *b* _c_',
        '#read("main.typ") // \\ <a> @b',
        "= Auflauf -- 'fix' ... ~",
        "Donaudampfschifffahrtselektrizitätenhauptbetriebswerkbauamts",
    ],
)
def test_terms_and_titles_are_printed_as_typed(text):
    kit = pages(Card((term(text),)), title=text)
    for page in (kit[0], kit[CARDS], kit[CARDS + 1]):
        assert squeezed(text) in squeezed(page.extract_text())


def test_a_character_that_no_font_has_does_not_stop_the_kit():
    assert "Pizza" in pages(Card((term("Pizza 🍕 猫"),)))[CARDS].extract_text()
