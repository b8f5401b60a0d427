"""The headword of a term as vocabulary lists write it: Birne for "die Birne, -n".

The German and English notations both apply in either language, since a German room may well play an English
list. `romance_headwords` has those of French and Spanish."""

import re
from typing import assert_never, get_args

from codewort.rules.cards import Lang, ScreenLang
from codewort.rules.letters import spell
from codewort.words.languages import grammar
from codewort.words.principal_parts import are_principal_parts
from codewort.words.romance_headwords import romance_headword
from codewort.words.text import has_word

_ARTICLE = r"(?:der|die|das|ein|eine|the|a)"
_PLACEHOLDER = r"(?:etw|jdn|jdm|jds|jmd|jmdn|jmdm|sb|sth|s\.o|s\.th)\b\.?"
_LABEL = r"(?:(?:nur|only|kein|no|ohne) )?(?:(?:pl|sg|plural|singular)\b\.?|sing\.)"

_IN_BRACKETS = re.compile(r"\([^()]*\)|\[[^\[\]]*\]|\{[^{}]*\}|(?<= )/[^/ ][^/]*/(?= |$)")
_SENSE_NUMBER = re.compile(r"(?<=[a-zäöüß]{3})[¹²³⁴⁵⁶⁷⁸⁹]")
_PLACEHOLDERS = re.compile(rf"(?<!\S){_PLACEHOLDER}(?:/{_PLACEHOLDER})*(?!\S)")
_ENDING = r"""(?:(?:[¨"“”=~]|\.\.)?[-–][¨"“”]?|[¨=~])\(?[a-zäöüßÄÖÜ]{0,2}\)?[a-z]{0,3}(?:/-?[a-z]{1,3})?"""
_TRAILING_NOTE = re.compile(
    rf"(?: {_ENDING}|/-?(?:in|innen|[ensr]|en|er)| (?:[mfnv]|adj|adv|[Pp]l|[Ss]g)\."
    r"| \+ ?(?:A|Akk|Akkusativ|D|Dat|Dativ|G|Gen|Genitiv)\.?| = .*)$"
)
_TRANSLATION = re.compile(r"(?<=[^\s,]) [-–—] .*")
_BETWEEN_FORMS = re.compile(r" [-–—] |[;/]")
_LEADING = (
    # A "to" marks a verb and is dropped, except before an article, as in "To the moon".
    re.compile(r"(?i:to) (?!the |an? )"),
    re.compile(rf"(?i:(?:sich )?(?:{_ARTICLE} ?/ ?)*{_ARTICLE}) "),
    # The next three could also be a word of the other language, or a single letter. So they count as articles
    # only if the words after them fit.
    re.compile(r"(?i:(?:sich )?(?:den|dem|des|einen|einem)) (?=.*[A-ZÄÖÜ])"),
    re.compile(r"(?i:an) (?!ein(?:e[mnr]?)? |etwas )(?=[aeiouh]|[AEIOU])"),
    re.compile(r"[res] (?=[A-ZÄÖÜ])"),
    re.compile(r"(?i:sich) "),
)

_GERMAN_NOUN = re.compile(r"(?i:der|die|das) [A-ZÄÖÜ]")
_END_OF_FORM = r"(?:$| *[(\[/;:\t]| (?:[-–—=→]|->) )"
_IS_ENDING = re.compile(rf"(?:{_ENDING}|[äöüÄÖÜ]u?(?:/-?[a-z]{{1,2}})?){_END_OF_FORM}")
_IS_BARE_ENDING = re.compile(rf"(?:e|er|en|n|s){_END_OF_FORM}")
_IS_GRAMMAR = re.compile(rf"(?:der|die|das|sich|[mfn]\.|(?i:{_LABEL})(?: .*)?)")


def headword_of(term: str, lang: Lang = "de") -> str:
    """A term without its article, "to", "sich", plural, sense number or note.

    In a language that the game does not know, it is the whole term until the host sets another."""
    text = " ".join(_SENSE_NUMBER.sub("", _IN_BRACKETS.sub("", term)).split())
    match lang:
        case "de" | "en":
            headword = _germanic_headword(text)
        case "fr" | "es":
            headword = romance_headword(text, lang).strip(" ,;")
        case "other":
            headword = term
        case _:
            assert_never(lang)
    return headword if has_word(headword) else term


def _germanic_headword(text: str) -> str:
    text = _without_forms(_PLACEHOLDERS.sub("", text).strip())
    if _without_leading(text) != text:
        # A dash leads to a translation only if the term starts like vocabulary, with an article or "to".
        # Otherwise it may be part of a title.
        text = _TRANSLATION.sub("", text)
    text = ",".join(word for word, *_ in comma_groups(text))
    return " ".join(_without_leading(_TRAILING_NOTE.sub("", text)).split()).strip(" ,;")


def _without_forms(text: str) -> str:
    """The word alone, where dashes, slashes or semicolons lead to its forms: "gehen – ging – gegangen"."""
    pieces = [piece.strip() for piece in _BETWEEN_FORMS.split(text)]
    return pieces[0] if "," not in text and are_principal_parts(pieces) else text


def _without_leading(text: str) -> str:
    for pattern in _LEADING:
        if match := pattern.match(text):
            return text[match.end() :]
    return text


def comma_groups(text: str) -> list[list[str]]:
    """The pieces between commas, with each word's forms in its group: "Saft, -ä, e, Brot" has two groups."""
    pieces = text.split(",")
    if are_principal_parts([piece.strip() for piece in pieces]):
        return [pieces]
    groups = [pieces[:1]]
    for piece in pieces[1:]:
        # In a longer list, "Spiel, Spieler" are two terms. There a plural counts only with its "die".
        may_be_plural = len(pieces) == 2 or piece.strip().startswith("die ")
        if _is_grammar(piece.strip(), groups[-1]) or (may_be_plural and _is_plural(piece, groups[-1][0])):
            groups[-1].append(piece)
        else:
            groups.append([piece])
    return groups


def _is_grammar(piece: str, group: list[str]) -> bool:
    if _IS_ENDING.match(piece) or _IS_GRAMMAR.fullmatch(piece):
        return True
    if not _IS_BARE_ENDING.match(piece):
        return False
    # An ending with no dash ("Birne, n") counts only after an article or another grammar note.
    return len(group) > 1 or _without_leading(group[0].strip()) != group[0].strip()


def _is_plural(plural: str, singular: str) -> bool:
    one = _bare(singular)
    many = _bare(plural)
    if not one or one[:1] != many[:1]:
        return False
    # A German plural keeps its capital, so "das Glas, glass" is a translation.
    if plural.islower() and _GERMAN_NOUN.match(singular.strip()):
        return False
    if one == many:
        # "der Lehrer, die Lehrer" and "Apfel, Äpfel", but not a term that was typed twice.
        return plural.strip().casefold() != singular.strip().casefold()
    for rules in map(grammar, get_args(ScreenLang)):
        for old, new in (*rules.plural_endings, *rules.irregular_plurals):
            if one.endswith(_plain(old)) and many == one.removesuffix(_plain(old)) + _plain(new):
                return True
    return False


def _bare(text: str) -> str:
    """The letters of a word without article, note and umlauts. A word with a number has no plural."""
    word = _without_leading(_TRANSLATION.sub("", _IN_BRACKETS.sub("", text)).strip())
    return "" if any(map(str.isdigit, word)) else _plain(spell(word))


def _plain(spelled: str) -> str:
    return spelled.replace("AE", "A").replace("OE", "O").replace("UE", "U")
