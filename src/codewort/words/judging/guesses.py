"""Whether a typed guess names the term. For a guess that does not, `closeness` says whether it is near."""

import re
from collections.abc import Sequence, Set
from typing import get_args

from codewort.rules.cards import Lang
from codewort.rules.letters import spell
from codewort.words.judging.compounds import splits
from codewort.words.judging.gerunds import plain_verbs
from codewort.words.judging.hedges import unhedged
from codewort.words.judging.plurals import with_umlaut
from codewort.words.judging.spellings import all_forms, respelled, without_accents
from codewort.words.languages import WITH_DICTIONARY, grammar
from codewort.words.lexicon import Lemma, lexicon
from codewort.words.text import meaningful, with_elisions_apart, words_of

_SHORTEST_TERM_WITH_TYPO = 5
# A shorter word is one typo away from so many others that the dictionary may well lack one of them.
_SHORTEST_TERM_WITH_SURE_TYPO = 7
# Almost any shorter run of letters is in the dictionary, so it says nothing as a piece of a compound.
_SHORTEST_PIECE = 3
LIST_SEPARATOR = re.compile("[,;/|\n]")


def is_correct_guess(guess: str, term: str, lang: Lang) -> bool:
    """Whether a typed guess names the term.

    Case, spaces, hyphens, written-out umlauts, ss for ß, a leading article and a plural do not matter. Nor do
    a phrase's articles and possessives, "&" for "and", digits for its numbers, or "juggle" for "juggling".
    Another spelling of the term counts, and so does the term inside a question or a hedge.
    One typo is forgiven when the term has five letters or more and the typo makes no other words.
    """
    if lang not in get_args(Lang):
        raise ValueError(f"unknown language {lang!r}: choose one of {', '.join(get_args(Lang))}")
    return _matches(guess, term, lang, _SHORTEST_TERM_WITH_TYPO)


def is_sure_guess(guess: str, term: str, lang: Lang) -> bool:
    """Whether the guess is correct beyond doubt, so that it can end a round without the performer confirming
    it."""
    return _matches(guess, term, lang, _SHORTEST_TERM_WITH_SURE_TYPO)


def names_a_part(guess: str, parts: Sequence[str], lang: Lang) -> bool:
    """Whether the guess is one of a term's parts. Case, a plural and a leading article do not matter."""
    return any(_names(unhedged(guess, part, lang), part, lang) for part in meaningful(parts, lang))


def _matches(guess: str, term: str, lang: Lang, shortest_with_typo: int) -> bool:
    guesses = {guess, unhedged(guess, term, lang)}
    # The exact comparison comes first, so that an exact guess does not wait for the dictionary to load.
    tests = (_is_exact, _names, _names_without_umlauts)
    if any(test(each, term, lang) for test in tests for each in guesses):
        return True
    # With no dictionary, a typo cannot be told from another word.
    return lang in WITH_DICTIONARY and any(
        _names_with_typo(each, term, lang, shortest_with_typo) for each in guesses
    )


def _is_exact(guess: str, term: str, lang: Lang) -> bool:
    return any("".join(typed) == "".join(wanted) for typed, wanted in _pairs(guess, term, lang))


def _names(guess: str, term: str, lang: Lang) -> bool:
    pairs = _pairs(guess, term, lang)
    if any(_spells(typed, _forms(wanted, term, lang), lang) for typed, wanted in pairs):
        return True
    return bool(pairs) and _names_the_action(guess, term, lang)


def _spells(typed: Sequence[str], forms: Sequence[Set[str]], lang: Lang) -> bool:
    as_typed = "".join(typed)
    if len(as_typed) in _reach(as_typed, forms, {0}):
        return True
    letters = "".join(respelled(word, lang) for word in typed)
    respelled_forms = [{respelled(form, lang) for form in choices} for choices in forms]
    return len(letters) in _reach(letters, respelled_forms, {0})


def _names_without_umlauts(guess: str, term: str, lang: Lang) -> bool:
    """Whether the guess is the term typed without umlauts, and no other word: Tur counts for Tür, Bar not for
    Bär."""
    if not _is_exact(without_accents(guess), without_accents(term), lang):
        return False
    return not any(
        _makes_other_words(typed, _forms(wanted, term, lang), lang)
        for typed, wanted in _pairs(guess, term, lang)[-1:]
    )


def _names_the_action(guess: str, term: str, lang: Lang) -> bool:
    """Whether the guess has a plain verb for the term's gerund: "walk the dog" for "Walking the dog".

    Such a guess may not have a typo as well."""
    typed = _gist(guess, lang)
    wanted = _gist(term, lang)
    # A first word with an object after it is surely a verb, as in "Building a snowman" and "Break the ice". A
    # word alone may be a noun, so "train" does not count for "Training".
    has_object = not grammar(lang).function_words.isdisjoint(words_of(term, lang)[1:2])
    forms = [
        choices if word in grammar(lang).lookalikes else choices | plain_verbs(word, lang)
        for word, choices in zip(wanted, _forms(wanted, term, lang), strict=True)
    ]
    if has_object:
        forms[0] |= plain_verbs(wanted[0], lang)
        if wanted[0] in plain_verbs(typed[0], lang):
            forms[0] |= {typed[0]}
    return _spells(typed, forms, lang)


def _names_with_typo(guess: str, term: str, lang: Lang, shortest: int) -> bool:
    pairs = _pairs(guess, term, lang)
    if not pairs or sum(map(str.isalpha, "".join(_readings(term, lang)[-1]))) < shortest:
        return False
    umlauts = {spell(letter, lang): letter for letter in term.lower() if len(spell(letter, lang)) > 1}
    for typed, wanted in pairs:
        if sum(map(len, wanted)) < shortest:
            continue
        forms = _forms(wanted, term, lang)
        if _is_one_typo_off("".join(typed), forms, umlauts) and not _makes_other_words(typed, forms, lang):
            return True
    return False


def _pairs(guess: str, term: str, lang: Lang) -> list[tuple[list[str], list[str]]]:
    """The pairs of readings of guess and term that are worth comparing.

    There are none if the guess lists several answers, or has another number than the term."""
    if sum(1 for item in LIST_SEPARATOR.split(guess) if words_of(item, lang)) > len(words_of(term, lang)):
        return []
    pairs = [(typed, wanted) for typed in _readings(guess, lang) for wanted in _readings(term, lang)]
    gists = (_gist(guess, lang), _gist(term, lang))
    if pairs and gists not in pairs:
        pairs.append(gists)
    return [(typed, wanted) for typed, wanted in pairs if _digits(wanted) in ([], _digits(typed))]


def _digits(words: Sequence[str]) -> list[str]:
    return [character for character in "".join(words) if character.isdigit()]


def _gist(text: str, lang: Lang) -> list[str]:
    """The words of a phrase without its fillers, with "&" written out and its numbers as digits."""
    rules = grammar(lang)
    text = with_elisions_apart(text, lang).replace("&", f" {rules.ampersand} ")
    chunks = [words for chunk in text.split() if (words := words_of(chunk, lang))]
    # The A of "A-frame" or "Vitamin A" is no filler.
    kept = [chunk for chunk in chunks[:-1] if len(chunk) > 1 or chunk[0] not in rules.fillers]
    words = [word for chunk in kept + chunks[-1:] for word in chunk]
    # Alone, a number word is often something else: Elf, Sieben, second.
    numbers = dict(rules.numbers) if len(words) > 1 else {}
    return [numbers.get(word, word) for word in words]


def _readings(text: str, lang: Lang) -> list[list[str]]:
    """The text's words with and without a leading article. Both are needed, since "ein Horn" also spells
    Einhorn."""
    words = words_of(text, lang)
    starts_with_article = len(words) > 1 and words[0] in grammar(lang).articles
    if starts_with_article and len(words_of(with_elisions_apart(text, lang).split()[0], lang)) <= 1:
        return [words, words[1:]]
    return [words] if words else []


def _forms(words: Sequence[str], term: str, lang: Lang) -> list[Set[str]]:
    """For each word of a reading of the term, what may stand in its place."""
    if len(words) == 1 and term.islower() and _is_infinitive(words[0], lang):
        # The term is a verb, so what looks like its singular is another word: "Mal" does not count for
        # "malen".
        return [{words[0]}]
    *leading, last = words
    return [*(_agreeing(word, lang) | _inflections(word, lang) for word in leading), _inflections(last, lang)]


def _inflections(word: str, lang: Lang) -> frozenset[str]:
    forms = all_forms(word, lang)
    # A dative plural that is also a verb is read as the verb: "kämmen" does not count for "Kamm".
    plural = with_umlaut(word)
    datives = {form for form in forms if plural != word and form != plural and form.startswith(plural)}
    return forms - {dative for dative in datives if _is_infinitive(dative, lang)}


def _is_infinitive(word: str, lang: Lang) -> bool:
    ending = grammar(lang).infinitive_ending
    if not ending or not word.endswith(ending):
        return False
    return Lemma(word, capitalised=False) in lexicon(lang).lemmas(word)


def _agreeing(word: str, lang: Lang) -> frozenset[str]:
    """The other forms of an article or a German adjective, which change with their noun: roter Teppich, der
    rote Teppich, rote Teppiche."""
    if word in grammar(lang).articles:
        return grammar(lang).articles
    endings = grammar(lang).adjective_endings
    stem = next((word.removesuffix(ending) for ending in endings if word.endswith(ending)), None)
    if stem is None:
        return frozenset()
    declined = frozenset(stem + ending for ending in endings)
    return declined if all(form in lexicon(lang) for form in declined) else frozenset()


def _reach(guess: str, forms: Sequence[Set[str]], starts: set[int]) -> set[int]:
    """The positions in the guess at which a match can end, if it begins at one of `starts` and takes one form
    of each word in turn."""
    for choices in forms:
        starts = {start + len(form) for start in starts for form in choices if guess.startswith(form, start)}
    return starts


def _is_one_typo_off(guess: str, forms: Sequence[Set[str]], umlauts: dict[str, str]) -> bool:
    for index, choices in enumerate(forms):
        ends = {
            end
            for start in _reach(guess, forms[:index], {0})
            for form in choices
            # A slip on an umlaut adds or drops two letters.
            for end in range(max(start, start + len(form) - 2), start + len(form) + 3)
            if _is_one_slip(guess[start:end], form, umlauts)
        }
        if len(guess) in _reach(guess, forms[index + 1 :], ends):
            return True
    return False


def _is_one_slip(typed: str, wanted: str, umlauts: dict[str, str]) -> bool:
    from rapidfuzz.distance import OSA

    if OSA.distance(typed, wanted) <= 1:
        return True
    # The game spells an umlaut as two letters, but it is one key, so missing it is only one typo.
    for digraph, umlaut in umlauts.items():
        typed = typed.replace(digraph, umlaut)
        wanted = wanted.replace(digraph, umlaut)
    return OSA.distance(typed, wanted) <= 1


def _makes_other_words(typed: Sequence[str], forms: Sequence[Set[str]], lang: Lang) -> bool:
    """Whether the guess means something else, and so is no typo.

    It does if it is a real word, or differs from the term only in real words, as "Vitamin D" does from
    "Vitamin C"."""
    wanted = {form for choices in forms for form in choices}
    if _is_word("".join(typed), wanted, lang):
        return True
    return all(len(word) == 1 or _is_word(word, wanted, lang) for word in typed if word not in wanted)


def _is_word(word: str, wanted: Set[str], lang: Lang) -> bool:
    """Whether it is in the dictionary, or a compound with one half of the term: Eisburg for Eisberg."""
    verbs = {word.removesuffix(pronoun) for pronoun in grammar(lang).attached_pronouns}
    if any(each in lexicon(lang) for each in {word, *verbs}):
        return True
    halves = [split for form in wanted for split in splits(form, lang)]
    kept_firsts = {first for first, _ in halves}
    kept_lasts = {last for _, last in halves}
    return any(
        first in kept_firsts or (last in kept_lasts and len(first) >= _SHORTEST_PIECE)
        for first, last in splits(word, lang)
        if len(last) >= _SHORTEST_PIECE
    )
