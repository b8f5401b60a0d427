"""Measures the proposal of a list's language, on lists that it was not tuned to.

Run with `python benchmarks/list_languages.py`. The lists are model-written and model-labelled. Each has ten
terms and no header.
"""

from collections import Counter
from pathlib import Path

from codewort.decks.importing.list_language import propose_language

LISTS = Path(__file__).with_suffix(".tsv")


def main() -> None:
    results: dict[str, Counter[str]] = {}
    for line in LISTS.read_text(encoding="utf-8").splitlines():
        lang, terms = line.split("\t")
        proposed = propose_language(terms.split("|"))
        result = "right" if proposed == lang else "wrong" if proposed else "undecided"
        results.setdefault(lang, Counter())[result] += 1
        if result != "right":
            print(f"{lang} was taken for {proposed}: {terms}")
    for lang, counts in {**results, "all": sum(results.values(), Counter[str]())}.items():
        print(f"{lang:6}{counts['right']:3} right{counts['undecided']:3} undecided{counts['wrong']:3} wrong")


if __name__ == "__main__":
    main()
