"""The words with which hosts label their columns and modes, and which row is a header."""

import re
import unicodedata
from collections.abc import Sequence

from codewort.decks.importing.grid import Row
from codewort.rules.cards import Mode

_TERM = {
    *("begriff", "begriffe", "suchbegriff", "wort", "wörter", "woerter", "worte", "vokabel", "vokabeln"),
    *("term", "terms", "word", "words", "phrase", "phrases", "name", "text"),
}
_HARDLY_TERMS = {"begriff", "begriffe", "suchbegriff", "wörter", "woerter", "term", "terms", "words"}
_MODE = {"art", "modus", "darstellungsart", "mode"}
_OPEN = {"offen", "offene runde", "stern", "open", "open round", "star", "starred"}
_HEADWORD = {"stichwort", "headword"}
_HINT = {"hinweis", "hinweise", "tipp", "hilfe", "hint", "hints", "clue"}
_FREE = {"frei", "freie wahl", "wahl", "egal", "free", "free choice", "any"}
# The headers of the two sides of a vocabulary list. The words on one line here mean the same. A row with two
# from the same line is therefore a word and its translation, and not a header.
_LANGUAGES = (
    "deutsch german de allemand alemán",
    "englisch english en anglais inglés",
    "französisch french fr français francais francés",
    "spanisch spanish es español espanol espagnol castellano",
    "italienisch italian it italiano",
    "latein lateinisch latin",
    "niederländisch dutch",
    "polnisch polish",
    "russisch russian",
    "türkisch turkish",
    "ukrainisch ukrainian",
    "arabisch arabic",
    "portugiesisch portuguese português",
    "griechisch greek",
    "schwedisch swedish",
    "dänisch danish",
    "norwegisch norwegian",
    "tschechisch czech",
    "rumänisch romanian",
    "persisch farsi dari persian",
    "kurdisch kurdish",
    "chinesisch chinese",
    "japanisch japanese",
    "koreanisch korean",
)
_MEANINGS = "übersetzung translation bedeutung meaning definition traduction traducción"
_HALVES = (
    "fremdsprache zielsprache",
    "muttersprache ausgangssprache",
    "mot mots vocabulaire palabra palabras vocabulario",
    "vorderseite front",
    "rückseite back",
    "frage question",
    "antwort answer",
)
_SIDES = (
    *_LANGUAGES,
    _MEANINGS,
    *_HALVES,
    "beispiel beispielsatz example",
    "singular einzahl",
    "plural mehrzahl",
    "artikel article",
    "nomen substantiv noun",
    "verb infinitiv grundform infinitive",
    "adjektiv adjective",
    "präsens present",
    "präteritum past",
    "perfekt partizip participle",
)
_SIDE_MEANT = {word: side for side in _SIDES for word in side.split()}
_MODE_NAMES = {
    **dict.fromkeys(("zeichnen", "draw"), Mode.DRAW),
    **dict.fromkeys(("erklären", "erklaeren", "erklaren", "explain"), Mode.EXPLAIN),
    **dict.fromkeys(("darstellen", "pantomime", "mime"), Mode.MIME),
}
_MODE_WORDS = {
    **_MODE_NAMES,
    **dict.fromkeys(("z", "malen", "zeichnung", "drawing", "sketch"), Mode.DRAW),
    **dict.fromkeys(("e", "beschreiben", "umschreiben", "erklärung", "explaining", "describe"), Mode.EXPLAIN),
    **dict.fromkeys(("d", "p", "darstellung", "vormachen", "miming", "act", "charades"), Mode.MIME),
}
_ANSWERS = {
    **dict.fromkeys(
        ("ja", "j", "yes", "y", "x", "1", "wahr", "true", "*", "★", "✓", "✔", "offen", "open"), True
    ),
    **dict.fromkeys(("", "nein", "n", "no", "0", "falsch", "false", "-", "–"), False),
}
# Digits stay, so that the terms "Wort 1" and "Wort (2)" are no headers.
_DECORATION = re.compile(r"\(\D*\)|[:?\[\]#]")
_ADJECTIVE_ENDING = re.compile(r"(?<=sch)e[rs]?$")
# No header word above is longer than this. Longer cells are not examined, since one may be huge.
_LONGEST_LABEL = 40
# Room for a title, a date, the class and a few lines of instructions.
_ROWS_ABOVE_A_TABLE = 20
# A typed list has at most a title and a subtitle or two. Further down, "Wort" is one of its terms.
_ROWS_ABOVE_A_LIST = 3
ROWS_SAMPLED = 50
"""Enough rows to see a list's shape, and few enough to look at again and again."""
# A term holds at most two commas ("Kam, sah, siegte"), so more cells on a line are several terms.
_CELLS_IN_A_SAYING = 3
# Term, mode, star, translation, note. Rows that are wider than this, and uneven, are no table.
_COLUMNS_IN_A_TABLE = 5
# A list has a doubled term now and then. If more than one cell in ten is a repeat, they are categories.
_SHARE_OF_DISTINCT_TERMS = 0.9


def _label(cell: str) -> str:
    return _DECORATION.sub("", unicodedata.normalize("NFKC", cell[:_LONGEST_LABEL])).strip(" .!").casefold()


def names_terms(cell: str) -> bool:
    return _label(cell) in _TERM


def names_modes(cell: str) -> bool:
    return _label(cell) in _MODE


def names_stars(cell: str) -> bool:
    return _label(cell) in _OPEN


def names_headwords(cell: str) -> bool:
    return _label(cell) in _HEADWORD


def names_hints(cell: str) -> bool:
    return _label(cell) in _HINT


def names_meanings(cell: str) -> bool:
    return _side_named(cell) == _MEANINGS


def names_a_side(cell: str) -> bool:
    """Whether it heads one side of a vocabulary list, as "Englisch" and "Back" do but "Plural" does not."""
    return _side_named(cell) in (*_LANGUAGES, *_HALVES)


def language_named(cell: str) -> str | None:
    """The German name, in lower case, of the language that a header names."""
    side = _side_named(cell)
    return side.split()[0] if side and side in _LANGUAGES else None


def means_free(cell: str) -> bool:
    """Whether a cell, where a mode is expected, leaves the choice to the performer."""
    return _label(cell) in _FREE


def mode_named(cell: str) -> Mode | None:
    """The mode that a cell calls by its proper name."""
    return _MODE_NAMES.get(_label(cell))


def mode_meant(cell: str) -> Mode | None:
    """The mode that a cell means where one is expected: by name, synonym or letter on the die."""
    return _MODE_WORDS.get(_label(cell))


def answer(cell: str) -> bool | None:
    return _ANSWERS.get(_label(cell) or cell)


def mode_columns(header: Row) -> dict[int, Mode]:
    """The columns of a table that has a column per mode; empty for any other table."""
    modes = {column: mode for column, cell in header.cells.items() if (mode := mode_meant(cell))}
    has_several_modes = len(set(modes.values())) > 1
    # "Malen" and "Pantomime" may also be two of many terms on a line.
    is_mostly_modes = len(modes) >= len(header.cells) / 2
    return modes if has_several_modes and is_mostly_modes else {}


def is_surely_header(row: Row) -> bool:
    cells = row.cells.values()
    has_details = any(names_modes(cell) or names_stars(cell) for cell in cells)
    return bool(mode_columns(row)) or (has_details and any(map(names_terms, cells)))


def _names_sides(row: Row) -> bool:
    """Whether a row reads like "Deutsch, Englisch" or "Front, Back"."""
    return len({side for cell in row.cells.values() if (side := _side_named(cell))}) > 1


def _side_named(cell: str) -> str | None:
    """The side in "Deutsch", "Deutsches Wort" or "English translation". "German shepherd" names none."""
    first, _, rest = _label(cell).partition(" ")
    if rest and rest not in _TERM and rest not in _SIDE_MEANT:
        return None
    return _SIDE_MEANT.get(_ADJECTIVE_ENDING.sub("", first))


def find_header(rows: Sequence[Row]) -> int | None:
    """The index of the header row, if there is one.

    A header word alone does not prove it, since "Name" and "Wort" can also be terms."""
    for place, row in enumerate(rows[:_ROWS_ABOVE_A_TABLE]):
        if row.is_comment:
            continue
        cells = row.cells.values()
        # With nothing under it, "malen, erklären, singen" is a line of terms.
        is_lone_line = len(rows) == 1 and 0 < len(mode_columns(row)) < len(cells)
        if is_surely_header(row) and not is_lone_line:
            return place
        above = [other for other in rows[:place] if not other.is_comment]
        below = rows[place + 1 : place + ROWS_SAMPLED]
        heads = _heads_table if len(cells) > 1 else _heads_list
        has_labels = any(map(names_terms, cells)) or _names_sides(row)
        if has_labels and heads(above, row, below) and not _is_title(rows, place):
            return place
    return None


def _is_title(rows: Sequence[Row], place: int) -> bool:
    """Whether a word such as "Begriffe" stands alone above a table that has a header of its own."""
    wide = (
        at for at, row in enumerate(rows[:_ROWS_ABOVE_A_TABLE]) if len(row.cells) > 1 and not row.is_comment
    )
    first = next(wide, place)
    if first <= place:
        return False
    header = rows[first]
    labels = {_label(cell) for cell in header.cells.values()}
    # Under a typed heading, "Igel, Name, Reh" is a line of terms.
    telling = _TERM if rows[place].width > 1 else _TERM - {"name", "text"}
    below = rows[first + 1 : first + ROWS_SAMPLED]
    has_labels = bool(labels & telling) or _names_sides(header)
    return is_surely_header(header) or (has_labels and _heads_table(rows[:first], header, below))


def _heads_table(above: Sequence[Row], row: Row, below: Sequence[Row]) -> bool:
    ragged = len(row.cells) > _CELLS_IN_A_SAYING and all(other.width != row.width for other in below)
    if not below or ragged or runs_on([row, *below]):
        return False
    recurs = any(
        row.cells.get(column) == cell and not names_terms(cell)
        for other in (*above, *below)
        if other.cells != row.cells
        for column, cell in other.cells.items()
    )
    narrower = all(len(other.cells) < len(row.cells) for other in above)
    return not recurs and (narrower or _set_apart(above, row, below))


def _heads_list(above: Sequence[Row], row: Row, below: Sequence[Row]) -> bool:
    if not above:
        return True
    titles = all(" " in other.text or other.text.endswith(":") for other in above)
    return len(above) <= _ROWS_ABOVE_A_LIST and (
        titles or _label(row.first) in _HARDLY_TERMS or _set_apart(above, row, below)
    )


def _set_apart(above: Sequence[Row], row: Row, below: Sequence[Row]) -> bool:
    """Whether more empty lines stand above the row than below it."""
    return bool(below) and row.line - above[-1].line > below[0].line - row.line


def has_categories(rows: Sequence[Row]) -> bool:
    """Whether the columns after the first say the same things again and again ("Nomen", "leicht")."""
    later = [(column, cell) for row in rows for column, cell in row.cells.items() if column]
    return len(set(later)) < _SHARE_OF_DISTINCT_TERMS * len(later)


def runs_on(rows: Sequence[Row]) -> bool:
    """Whether the rows are not a table, but one long list of terms that is wrapped over several lines."""
    wide = [row for row in rows if len(row.cells) > 1]
    if has_categories(wide):
        return False
    if len(rows) == 1 or all(mode_named(row.first.partition(":")[0]) for row in wide):
        return True
    if len(wide) == 1 and len(wide[0].cells) > _CELLS_IN_A_SAYING:
        return True
    if len({row.width for row in (*wide, rows[-1])}) == 1:
        return False
    lines_end_in_a_separator = all(row.width - 1 not in row.cells for row in rows[:-1])
    lengths = {len(row.cells) for row in wide}
    most_lengths_differ = len(lengths) > (len(wide) + 1) / 2
    return lines_end_in_a_separator or (max(lengths) > _COLUMNS_IN_A_TABLE and most_lengths_differ)
