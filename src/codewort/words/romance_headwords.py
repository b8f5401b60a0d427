"""The headword of a term as French and Spanish vocabulary lists write it: école for "l'école (f.)"."""

import re

from codewort.rules.cards import Lang
from codewort.rules.letters import spell
from codewort.words.languages import grammar
from codewort.words.text import words_of

_PLACEHOLDER = r"(?:qn|qc|qch|qqn|qqc|qqch|algn|alg|a\.c)\b\.?"
_PLACEHOLDERS = re.compile(rf" (?:(?:à|de|a|con|avec|en) )?{_PLACEHOLDER}(?:/{_PLACEHOLDER})*(?!\S)")
_LABEL = r"(?:n?[mf]|[mf]?pl|sg|adj|adv|inv|fam|irr)\.?"
_TRAILING_NOTE = re.compile(rf"(?:,? {_LABEL}(?:[ /]?{_LABEL})*| \+ ?\w+\.?| = .*| [-–—] .*)$")
# A second form may be given by its ending alone: "alto/a", "acteur, -trice", "étudiant·e".
_SECOND_ENDING = re.compile(r"(?:(?:, ?| ?/ ?| )[-–~]\w{1,5}|[/·]\w{1,2}|/(?:[tr]rice|rice|euse|ère|nne))$")
_BETWEEN_FORMS = re.compile(r" ?[,;/] ?")
_SMALL_WORD = re.compile(r"(\w+)(?:['’‘`´ʼ] ?| ?/ ?|, | )")
_PARTITIVE = re.compile(r"(?i:de) (?=la |l['’])")
# Here s' stands for "si", and is no reflexive pronoun.
_IF_HE = re.compile(r"(?i:s)['’]ils? ")
_SHARED_OPENING = 2


def romance_headword(text: str, lang: Lang) -> str:
    """The text without its articles, reflexive pronoun, notes and second form. It has no brackets."""
    text = _TRAILING_NOTE.sub("", _PLACEHOLDERS.sub("", text))
    text = _SECOND_ENDING.sub("", _without_leading(text, lang))
    first, *others = _BETWEEN_FORMS.split(text)
    if all(_is_other_form(other, first, lang) for other in others):
        return first
    return text


def _without_leading(text: str, lang: Lang) -> str:
    """Takes off articles, also where several are given to choose from: "el/la estudiante"."""
    rules = grammar(lang)
    if rules.elided and (partitive := _PARTITIVE.match(text)):
        text = text[partitive.end() :]
    rest = text
    while (word := _SMALL_WORD.match(rest)) and _is_leading(word[1], lang):
        rest = rest[word.end() :]
        if not word[0].strip().endswith(("/", ",")):
            return rest if rest and not _IF_HE.match(text) else text
    return text


def _is_leading(word: str, lang: Lang) -> bool:
    # An accent makes another word: "él" and "là" are no articles.
    return word.isascii() and word.upper() in grammar(lang).articles | grammar(lang).reflexives


def _is_other_form(other: str, first: str, lang: Lang) -> bool:
    """Whether it is the feminine, the plural or the article of the first: "le cheval, les chevaux"."""
    bare = _without_leading(other, lang)
    if bare != other or grammar(lang).articles.issuperset(words_of(other, lang)):
        return True
    is_as_long = len(other.split()) == len(first.split())
    return is_as_long and spell(other, lang)[:_SHARED_OPENING] == spell(first, lang)[:_SHARED_OPENING]
