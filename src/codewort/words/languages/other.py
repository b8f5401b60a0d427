"""Any other language in Latin letters. Nothing is known of its words, so they are compared as written."""

from codewort.words.languages.german import GERMAN
from codewort.words.languages.record import Grammar, Language

OTHER = Language(
    standard_deck=None,
    kids_deck=None,
    given_names=GERMAN.given_names,
    spreadsheet=GERMAN.spreadsheet,
    grammar=Grammar(
        articles=frozenset(),
        elided=frozenset(),
        reflexives=frozenset(),
        function_words=frozenset(),
        fillers=frozenset(),
        ampersand="",
        numbers=(),
        lemmas_are_base_forms=False,
        plural_endings=(),
        irregular_plurals=(),
        lookalikes=frozenset(),
        gerund=None,
        derivation=None,
        attached_pronouns=frozenset(),
        infinitive_ending=None,
        takes_umlauts=False,
        adjective_endings=(),
        joining_endings=(),
        spelling_rules=(),
        other_spellings=(),
        folding_rules=(),
        hedges=(),
        question_tags=frozenset(),
        evasions=frozenset(),
    ),
)
