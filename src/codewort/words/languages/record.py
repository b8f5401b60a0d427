"""What the server has to know of a language. No field has a default, so none can be forgotten."""

from msgspec import Struct

from codewort.rules.cards import Mode
from codewort.rules.letters import spell

Swaps = tuple[tuple[str, str], ...]
"""Pairs of an ending or a word, and what may replace it."""


class Spreadsheet(Struct, frozen=True, kw_only=True):
    """The words of an exported deck."""

    separator: str
    """Excel splits a CSV file at the list separator of its own language."""
    header: tuple[str, str, str]
    headword: str
    """The header of a further column, for a deck in which the host has changed one."""
    hint: str
    yes: str
    free: str
    draw: str
    explain: str
    mime: str
    results_header: tuple[str, str, str, str]
    """This and the next two fields are for the exported table of a game's terms."""
    no: str
    stolen: str

    def mode(self, mode: Mode) -> str:
        return {Mode.DRAW: self.draw, Mode.EXPLAIN: self.explain, Mode.MIME: self.mime}[mode]


class Gerund(Struct, frozen=True, kw_only=True):
    """How a verb becomes the name of an action, as in Juggling."""

    ending: str
    stem_changes: Swaps
    """How the verb's end may change in front of that ending."""
    verb_endings: tuple[str, ...]
    """Endings of other forms. The dictionary files "hunting" under itself, but "hunted" under its verb."""


class Derivation(Struct, frozen=True, kw_only=True):
    """How a family of words grows from a short stem, as mesa and mesita do from mes-."""

    suffixes: frozenset[str]
    prefixes: frozenset[str]
    stem_changes: Swaps
    """Vowels that take each other's place in a stem: jugar and juego."""


class Grammar(Struct, frozen=True, kw_only=True):
    """What judging typed text needs. All words are spelled as the rules write them."""

    articles: frozenset[str]
    elided: frozenset[str]
    """Words that an apostrophe joins to the next one, as in l'école."""
    reflexives: frozenset[str]
    """Pronouns that a French vocabulary list puts before a verb: se laver."""
    function_words: frozenset[str]
    """Articles, prepositions, pronouns and the like, which carry no meaning of their own."""
    fillers: frozenset[str]
    """Words that a guess may add to a phrase, leave out or swap: brushing your teeth."""
    ampersand: str
    numbers: Swaps
    """Number words, each with its digits."""
    lemmas_are_base_forms: bool
    """Whether a word is a base form as soon as any other word is filed under it."""
    plural_endings: Swaps
    irregular_plurals: Swaps
    """Plurals that no rule in `plural_endings` gives, or that the dictionary files under another word."""
    lookalikes: frozenset[str]
    """Words that only look like a form of another word: Rinde is not a plural of Rind, and bowling does not
    name a bowl."""
    gerund: Gerund | None
    derivation: Derivation | None
    """Needed where so many words end in a vowel that related ones often share only two or three letters."""
    attached_pronouns: frozenset[str]
    """Pronouns that join the end of a verb, in more forms than the dictionary lists: ducharse."""
    infinitive_ending: str | None
    """The ending of an infinitive, in a language where one can look like a noun's plural: kämmen and Kämmen.
    """
    takes_umlauts: bool
    """Whether an ending may change the vowel before it, as in Bäume."""
    adjective_endings: tuple[str, ...]
    """The endings with which an adjective follows its noun."""
    joining_endings: Swaps
    """How a word's end may change in front of another word, as in Arbeitsplatz and Schulhof."""
    spelling_rules: Swaps
    """Regular expressions and their replacements, which make a word's regular spellings the same."""
    other_spellings: tuple[frozenset[str], ...]
    """Groups of spellings of one word that no rule covers."""
    folding_rules: Swaps
    """Regular expressions and their replacements, which make related or misspelled words look alike."""
    hedges: tuple[tuple[str, ...], ...]
    """Phrases that may stand before or after a guess without changing it."""
    question_tags: frozenset[str]
    """Words that are a hedge only at the end of a question: "un gato, ¿no?"."""
    evasions: frozenset[str]
    """Words that deny a guess, or make it one of several."""


class Language(Struct, frozen=True, kw_only=True):
    standard_deck: str | None
    kids_deck: str | None
    """If there is none, children play the standard deck."""
    given_names: tuple[str, ...]
    """Names to hand out to players. They are fruit and nuts, because the teams are named after animals."""
    spreadsheet: Spreadsheet
    grammar: Grammar

    def first_decks(self, for_kids: bool = False) -> tuple[str, ...]:
        """The built-in decks that a room plays until its host chooses others."""
        deck = (for_kids and self.kids_deck) or self.standard_deck
        return (deck,) if deck else ()


def word_list(text: str) -> tuple[str, ...]:
    return tuple(text.split())


def word_set(text: str) -> frozenset[str]:
    return frozenset(map(spell, text.split()))


def word_groups(text: str) -> tuple[frozenset[str], ...]:
    """Reads "grey=gray tyre=tire" as two groups."""
    return tuple(frozenset(map(spell, group.split("="))) for group in text.split())


def phrases(text: str) -> tuple[tuple[str, ...], ...]:
    """Reads "is it, maybe" as two phrases."""
    return tuple(tuple(map(spell, phrase.split())) for phrase in text.split(","))


def swaps(text: str) -> Swaps:
    """Reads "Y>IES >S": Y may become IES, and S may be added."""
    return tuple((old, new) for old, _, new in (swap.partition(">") for swap in text.split()))
