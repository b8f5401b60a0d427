"""The language that is proposed for a list, and what its preview says in that language."""

import pytest

from codewort.decks.deck import Entry
from codewort.decks.importing.preview import preview
from codewort.decks.importing.reading import read_list


@pytest.mark.parametrize(
    ("text", "column", "lang"),
    [
        ("le chat – die Katze\nla pomme – der Apfel\nl’école – die Schule", "1", "fr"),
        ("le chat – die Katze\nla pomme – der Apfel\nl’école – die Schule", "2", "de"),
        ("el gato, la niña, los zapatos", None, "es"),
        ("to run\nthe kitchen\nan owl", None, "en"),
        ("il gatto\nlo zio\ngli spaghetti", None, "other"),
        ("кот\nдом\nмир", None, "other"),
        ("Spanisch;Deutsch\ntaxi;Taxi\nhotel;Hotel", "Spanisch", "es"),
        ("Polnisch;Deutsch\nhotel;Hotel\nbar;Bar", "1", "other"),
        ("Taxi\nHotel\nTennis\nInternet\nCafé\nGolf", None, None),
    ],
)
def test_a_header_or_else_the_terms_tell_the_language(text, column, lang):
    assert read_list(text.encode(), column).lang == lang


def test_the_preview_follows_the_language():
    entries = [Entry("les vacances"), Entry("se laver"), Entry("кот"), Entry("1984")]
    rows = [(row.headword, row.has_article, row.other_script) for row in preview(entries, "fr").rows]
    assert rows == [
        ("vacances", True, False),
        ("laver", False, False),
        ("кот", False, True),
        ("1984", False, False),
    ]
    assert preview(entries, "other").rows[0].headword == "les vacances"
