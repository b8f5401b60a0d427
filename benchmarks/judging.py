"""Measures how typed clues and guesses are judged, on cases that the judging was not tuned to.

Run with `python benchmarks/judging.py`, and add `--misses` to list each case that went wrong. The cases are
model-labelled: for built-in terms, a model that had not seen the code wrote a clue that gives the term away,
a fair clue, a right guess and a wrong one.
"""

import argparse
import csv
import time
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from codewort.decks.builtin import builtin_deck, builtin_names
from codewort.rooms.lookups import ClueQuery, GuessQuery
from codewort.rules.cards import Lang, Term
from codewort.words.languages import WITH_DICTIONARY
from codewort.words.lexicon import lexicon

CASES = str(Path(__file__).parent / "judging" / "cases-{lang}.tsv")


class Case(NamedTuple):
    term: Term
    giveaway: str
    fair: str
    right: str
    wrong: str


def read_cases(path: Path, lang: Lang) -> list[Case]:
    decks = (deck for deck in map(builtin_deck, builtin_names()) if deck.lang == lang)
    terms = {term.text: term for deck in decks for term in deck.terms}
    with path.open(encoding="utf-8", newline="") as file:
        rows = list(csv.reader(file, delimiter="\t", quoting=csv.QUOTE_NONE))
    return [Case(terms[term], *texts) for term, *texts in rows if term != "term"]


def judge_clue(text: str, term: Term, lang: Lang) -> str:
    lookup = ClueQuery(text, term, lang).look_up()
    if lookup.giveaways:
        return "giveaway"
    return "doubtful" if lookup.doubtful else "clean"


def judge_guess(text: str, term: Term, lang: Lang) -> str:
    lookup = GuessQuery(text, term, lang).look_up()
    if lookup.correct:
        return "right"
    return "near" if lookup.near else "wrong"


class Column(NamedTuple):
    name: str
    judge: Callable[[str, Term, Lang], str]
    verdicts: tuple[str, ...]
    misses: tuple[str, ...]


CLUE_VERDICTS = ("giveaway", "doubtful", "clean")
GUESS_VERDICTS = ("right", "near", "wrong")
COLUMNS = (
    Column("giveaway", judge_clue, CLUE_VERDICTS, misses=("clean",)),
    Column("fair", judge_clue, CLUE_VERDICTS, misses=("giveaway", "doubtful")),
    Column("right", judge_guess, GUESS_VERDICTS, misses=("wrong",)),
    Column("wrong", judge_guess, GUESS_VERDICTS, misses=("right",)),
)


def measure(cases: list[Case], column: Column, lang: Lang, list_misses: bool) -> None:
    started = time.process_time()
    verdicts = [column.judge(getattr(case, column.name), case.term, lang) for case in cases]
    milliseconds = (time.process_time() - started) * 1000 / len(cases)
    missed = [
        (case, verdict) for case, verdict in zip(cases, verdicts, strict=True) if verdict in column.misses
    ]
    counts = ", ".join(f"{verdicts.count(verdict)} {verdict}" for verdict in column.verdicts)
    print(
        f"{lang} {column.name:8} {counts}: {len(missed) / len(cases):.1%} missed, {milliseconds:.1f} ms each"
    )
    if list_misses:
        for case, verdict in missed:
            print(f"    {case.term.text}: {getattr(case, column.name)} ({verdict})")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cases", default=CASES, help="the files' path, with {lang} for the language")
    parser.add_argument("--lang", action="append", choices=WITH_DICTIONARY, help="only this language")
    parser.add_argument("--misses", action="store_true")
    arguments = parser.parse_args()
    for lang in arguments.lang or WITH_DICTIONARY:
        lexicon(lang).open()
        cases = read_cases(Path(arguments.cases.format(lang=lang)), lang)
        for column in COLUMNS:
            measure(cases, column, lang, arguments.misses)


if __name__ == "__main__":
    main()
