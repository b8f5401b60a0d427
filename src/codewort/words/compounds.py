"""Whether a word is built from another one, or only happens to hold its letters."""

from functools import lru_cache

from codewort.rules.cards import Lang
from codewort.words.lexicon import lexicon
from codewort.words.plurals import noun_forms, singulars, with_umlaut
from codewort.words.text import word_set

# Nearly any three letters are an entry of the dictionary (Ei-sen, Ei-gen, car-rot), so short
# pieces count only when they are listed here.
_SHORTEST_LOOKED_UP = 4
_SHORT_PIECES: dict[Lang, frozenset[str]] = {
    "de": word_set(
        """Aal alt Amt Arm Art Ast Bad Bau Box Bus Eck Ehe Ei Eis elf End Erd Fee Gas Hai Heu Hof Huf Hut Irr
        Kuh Mut neu Not Ohr Öl Ort Ost Pol Rad Rat Reh rot Ruf See Ski Tag Tal Tee Ton Tor Uhr Wal Weg weh Wut
        Zoo Zug"""
    ),
    "en": word_set(
        """air arm bag bar bat bed bee bow box boy bug bus cap car cat cow cup day dog ear egg eye fly fox gum
        gun hat hot ice jam key leg lid lip log man map men mud net nut oil pad pan pig pin pit pot saw sea
        ski sky sun tag tea tip toe top toy tub war wax way web ink pop zoo"""
    ),
}
_PREFIXES: dict[Lang, frozenset[str]] = {"de": word_set("auf aus bei mit ur vor"), "en": word_set("out")}
_GERMAN_SUFFIXES = word_set("chen lein ig ige igem igen iger iges in innen")
# So many letters in a row do not turn up in a made-up word by chance.
_UNMISTAKABLE = 7
_LONGEST_WORD = 64


def is_built_from(word: str, base: str, lang: Lang) -> bool:
    """Whether a word is a compound of the base: Eigelb and Eierbecher are of Ei, and Eisbär is not."""
    if len(base) >= _UNMISTAKABLE and base in word and word not in lexicon(lang):
        return True
    if len(word) > _LONGEST_WORD:
        return False
    affixed = len(base) >= _SHORTEST_LOOKED_UP
    heads = noun_forms(base, lang)
    if affixed and lang == "de":
        stems = {stem for form in (base, with_umlaut(base)) for stem in (form, form.removesuffix("E"))}
        if any(word == stem + suffix for stem in stems for suffix in _GERMAN_SUFFIXES):
            return True
    for form in heads | _joining_forms(base, lang):
        for start in (start for start in range(len(word)) if word.startswith(form, start)):
            before, after = word[:start], word[start + len(form) :]
            if before and not (_can_lead(before, lang) or (affixed and before in _PREFIXES[lang])):
                continue
            if after and _can_end(after, lang):
                return True
            if before and not after and form in heads and (affixed or _inflects_as(before, base, lang)):
                return True
    return False


def _joining_forms(base: str, lang: Lang) -> set[str]:
    """How a German word changes in front of another: Arbeits-platz, Schul-hof, Dreh-tür."""
    if lang != "de" or len(base) < _SHORTEST_LOOKED_UP:
        return set()
    stems = {base + "S", base.removesuffix("E")}
    if base.endswith("EN") and base[:-2] + "ST" in lexicon(lang):
        stems.add(base[:-2])
    return {stem for stem in stems if _is_long_enough(stem, lang)}


def _inflects_as(before: str, base: str, lang: Lang) -> bool:
    """Spiegelei ends in Ei and Bäckerei does not: only one of them has a plural in -eier."""
    known = lexicon(lang)
    others = noun_forms(base, lang) - {base}
    return before + base not in known or not others or any(before + form in known for form in others)


def _is_long_enough(piece: str, lang: Lang) -> bool:
    return len(piece) >= _SHORTEST_LOOKED_UP or piece in _SHORT_PIECES[lang]


def _is_word(piece: str, lang: Lang) -> bool:
    return piece in _SHORT_PIECES[lang] or (len(piece) >= _SHORTEST_LOOKED_UP and piece in lexicon(lang))


@lru_cache(maxsize=4096)
def _can_lead(piece: str, lang: Lang) -> bool:
    """Whether the letters are one or more words that can start a compound."""
    if lang == "en" and singulars(piece, lang) != {piece}:
        # English compounds start with a singular: a workshop is no "works hop".
        return False
    readings = [piece]
    if lang == "de" and len(piece) >= _SHORTEST_LOOKED_UP:
        readings += [piece.removesuffix("S"), piece + "E", piece + "EN", piece + "N"]
    return any(_is_word(reading, lang) for reading in readings) or any(
        _is_word(piece[:cut], lang) and _can_lead(piece[cut:], lang) for cut in range(1, len(piece))
    )


def _can_end(piece: str, lang: Lang) -> bool:
    """Whether the letters are one or more words that can end a compound."""
    return any(
        _is_word(piece[cut:], lang) and (cut == 0 or _can_lead(piece[:cut], lang))
        for cut in range(len(piece))
    )
