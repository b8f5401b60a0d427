"""What people type around a guess: "is it a cat?", "cat, I think"."""

from collections.abc import Sequence

from codewort.rules.cards import Lang
from codewort.words.languages import grammar
from codewort.words.text import has_word, with_elisions_apart, words_of

_Phrase = tuple[str, ...]


def unhedged(guess: str, term: str, lang: Lang) -> str:
    """The guess without the hedges at its start and end.

    A hedge stays if the term itself has those words, as "Call Me Maybe" has "maybe"."""
    own_words = set(words_of(term, lang))
    hedges = [hedge for hedge in grammar(lang).hedges if not own_words.issuperset(hedge)]
    chunks = with_elisions_apart(guess, lang).split()
    words = tuple("".join(words_of(chunk, lang)) for chunk in chunks)
    start = _count_opening(words, hedges)
    tags = grammar(lang).question_tags - own_words if guess.rstrip().endswith("?") else frozenset()
    closing = [*hedges, *((tag,) for tag in tags)]
    end = len(words) - _count_opening(words[::-1], [hedge[::-1] for hedge in closing])
    rest = " ".join(chunks[start:end])
    return rest if len(chunks) > end - start and has_word(rest) else guess


def _count_opening(words: _Phrase, hedges: Sequence[_Phrase]) -> int:
    """How many of the opening words are hedges, or signs that have no letters."""
    count = 0
    while lengths := [len(hedge) for hedge in (*hedges, ("",)) if words[count : count + len(hedge)] == hedge]:
        count += max(lengths)
    return count
