"""Tells a word that is listed with its forms, as in "laufen, lief, gelaufen", from a list of words.

This goes by the shape of the words, because a list is read without a dictionary and in any language."""

import re
from collections.abc import Sequence

_MOST_FORMS = 4
_VOWELS = "aeiouyäöü"

_INFINITIVE = re.compile(r"[a-zäöüß]{2,}(?:en|eln|ern)|[a-zäöüß]*(?:sein|tun)")
_PRONOUNS = {"ich", "du", "er", "sie", "es", "man"}
_AUXILIARIES = {"hat", "ist", "habe", "bin"}
_REFLEXIVES = {"mich", "dich", "sich"}
_FORMS_OF_SEIN = {"bin", "bist", "ist", "war"}
_IRREGULAR_COMPARISONS = {("better", "best"), ("worse", "worst"), ("more", "most"), ("less", "least")}
_FIXED_PREFIX = re.compile(r"be|emp|ent|er|ge|miss|über|unter|ver|zer")
# A finite form ends in -t or -te, or is a strong past tense of one syllable.
_FINITE = re.compile(rf"[a-zäöüß]+te?|[^{_VOWELS}]*[{_VOWELS}]+[^{_VOWELS}]*|wurde")
_ONSET = re.compile(rf"[^{_VOWELS}]*")


def are_principal_parts(pieces: Sequence[str]) -> bool:
    """Whether all pieces after the first are forms of the first."""
    word, *forms = pieces
    if not 0 < len(forms) <= _MOST_FORMS or not all(pieces):
        return False
    return _is_german_verb(word, forms) or _is_english_verb(word, forms) or _is_compared(word, forms)


def is_infinitive(word: str) -> bool:
    """Whether a word has the shape of a German verb."""
    return bool(_INFINITIVE.fullmatch(word.lower()))


def _is_german_verb(phrase: str, forms: Sequence[str]) -> bool:
    *companions, verb = phrase.lower().split()
    if _is_perfect(forms[-1]):
        return True
    if not is_infinitive(verb):
        return False
    *earlier, last = forms
    if not earlier and last.isalpha():
        return _is_finite(last, verb, companions) and _is_telling_alone(last, phrase.split()[-1])
    if not all(_is_finite(form, verb, companions) for form in earlier):
        return False
    return _is_finite(last, verb, companions) or (bool(earlier) and _is_participle(last, verb))


def _is_perfect(form: str) -> bool:
    """As in "hat gelesen" and "er ist gelaufen"."""
    words = [word for word in re.split("[ /]", form) if word not in _PRONOUNS | _REFLEXIVES]
    if len(words) < 2 or not _AUXILIARIES.issuperset(words[:-1]):
        return False
    participle = words[-1]
    # This keeps out adjectives, as in "Essen, ist gut".
    is_marked = "ge" in participle or participle.endswith("iert") or bool(_FIXED_PREFIX.search(participle))
    return participle.islower() and participle.endswith(("t", "en", "tan")) and is_marked


def _is_finite(form: str, verb: str, companions: Sequence[str]) -> bool:
    """Whether a form is like "liest", "er las" or "steht auf".

    `companions` are the other words of the verb's phrase, such as "Rad" in "Rad fahren"."""
    passed_over = {*_PRONOUNS, *_REFLEXIVES, *companions}
    words = [word for word in re.split("[ /]", form) if word.lower() not in passed_over]
    if len(words) == 2 and verb.startswith(words[1]):
        verb = verb.removeprefix(words.pop())
    if len(words) != 1:
        return False
    [finite] = words
    if verb == "sein":
        return finite in _FORMS_OF_SEIN
    prefix = _FIXED_PREFIX.match(verb)
    if prefix and finite.startswith(prefix[0]) and is_infinitive(verb[prefix.end() :]):
        verb = verb[prefix.end() :]
        finite = finite[prefix.end() :]
    is_first_person = finite == verb.removesuffix("n") and form.startswith("ich ")
    return is_first_person or (bool(_FINITE.fullmatch(finite)) and _onset(finite) == _onset(verb))


def _is_telling_alone(form: str, verb: str) -> bool:
    """Whether a single word after a verb is like enough to be a form of it.

    This test is stricter than for several forms: "Regen, rot" is two terms, and "singen, sing" is a
    translation."""
    if verb.islower() and form.endswith(("t", "te")):
        return True
    stem = verb.casefold().removesuffix("n").removesuffix("e")
    return form != stem and _consonants(form.casefold()).startswith(_consonants(stem))


def _is_participle(form: str, verb: str) -> bool:
    """As in "gelaufen", "aufgestanden" and "verstanden"."""
    is_one_word = form.isalpha() and form.islower()
    return is_one_word and form.endswith(("t", "n")) and (form.startswith("ge") or form[:2] == verb[:2])


def _is_english_verb(phrase: str, forms: Sequence[str]) -> bool:
    verb = phrase.lower().removeprefix("(to) ").removeprefix("to ")
    has_to = verb != phrase.lower()
    # Every form of "get up" repeats the particle.
    verb, space, particle = verb.partition(" ")
    forms = [form.removesuffix(space + particle) for form in forms]
    if any(" " in form or not form.islower() for form in forms) or len(forms) > 2:
        return False
    if len(forms) == 1:
        return forms[0] in (f"{verb}ed", f"{verb.removesuffix('e')}ed")
    if has_to:
        # If these were three different verbs, each would have its own "to".
        return True
    past, participle = forms
    if _onset(participle) != _onset(verb) or (participle == verb and _onset(past) != _onset(verb)):
        return False
    stems = (verb.removesuffix("e"), past.removesuffix("e").replace("ay", "ai"))
    has_ending = participle.startswith(stems) and participle.endswith(("n", "ne"))
    changes_vowel = (past, participle) == (verb.replace("i", "a"), verb.replace("i", "u"))
    is_like_flown = participle == past.replace("ew", "own")
    return participle in (verb, past) or has_ending or changes_vowel or is_like_flown


def _is_compared(adjective: str, forms: Sequence[str]) -> bool:
    """As in "gut, besser, am besten" and "big, bigger, biggest"."""
    if len(forms) != 2 or " " in adjective:
        return False
    comparative, superlative = forms
    is_german = superlative.startswith("am ") and superlative.endswith("ten")
    has_endings = comparative.endswith("er") and superlative == f"{comparative[:-1]}st"
    is_irregular = (comparative, superlative) in _IRREGULAR_COMPARISONS
    has_more_and_most = (comparative, superlative) == (f"more {adjective}", f"most {adjective}")
    return superlative.islower() and (is_german or has_endings or is_irregular or has_more_and_most)


def _consonants(word: str) -> str:
    return "".join(letter for letter in word if letter not in _VOWELS)


def _onset(word: str) -> str:
    """The consonants before the first vowel, which stay the same in all forms of a verb."""
    match = _ONSET.match(word)
    return match[0] if match else ""
