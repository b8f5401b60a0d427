"""Which code words players may choose against the computer: only those that it is able to find."""

from functools import cache

from codewort.decks.builtin import builtin_deck, builtin_names
from codewort.rules.cards import Lang
from codewort.rules.letters import could_be_code_word, spell
from codewort.words.everyday import everyday_words
from codewort.words.lexicon import lexicon


@cache
def deck_words(lang: Lang) -> frozenset[str]:
    """The built-in terms, their words and their parts, as far as they can be code words."""
    decks = [deck for deck in map(builtin_deck, builtin_names()) if deck.lang == lang]
    terms = [term for deck in decks for term in deck.terms]
    texts = {text for term in terms for text in (term.played_as, *term.played_as.split(), *term.parts)}
    spelled = (spell(text, lang) for text in texts)
    return frozenset(word for word in spelled if could_be_code_word(word, lang))


def can_be_hidden(text: str, lang: Lang) -> bool:
    """Whether the computer knows the word. The text must have passed `parse_code_word`."""
    word = spell(text, lang)
    return word in everyday_words(lang) or word in deck_words(lang) or word in lexicon(lang)
