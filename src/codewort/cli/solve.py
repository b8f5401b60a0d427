"""`codewort solve`: the solver, for the paper game."""

import json
import re
from collections import Counter
from collections.abc import Iterator

import click

from codewort.rules.cards import Lang
from codewort.rules.sheet import Answer, Sheet
from codewort.words.languages import WITH_DICTIONARY

_ENTRY = re.compile(r"(?P<letter>[A-Za-z])[=:]?(?P<count>[0-9]{1,9})|(?P<letters>[A-Za-z]+)")


@click.command()
@click.option("--has", multiple=True, metavar="E=2,N=1", help="Letters found, with their exact counts.")
@click.option("--not", "absent", multiple=True, metavar="ABC", help="Letters ruled out.")
@click.option(
    "--lang",
    type=click.Choice(WITH_DICTIONARY, case_sensitive=False),
    default="de",
    show_default=True,
    help="The language of the code word.",
)
@click.option("--json", "as_json", is_flag=True, help="Print a JSON array.")
def solve(has: tuple[str, ...], absent: tuple[str, ...], lang: Lang, as_json: bool) -> None:
    """List the code words that fit a note sheet."""
    from codewort.words.solver import check_sheet, fitting_words

    answers = (*_found(",".join(has)), *_ruled_out(",".join(absent)))
    sheet = Sheet(answers=tuple(dict.fromkeys(answers)))
    try:
        check_sheet(sheet, lang)
    except ValueError as error:
        raise click.ClickException(f"impossible sheet: {error}") from error
    words = fitting_words(sheet, lang)
    if as_json:
        click.echo(json.dumps(words))
    elif words:
        click.echo("\n".join(words))
    else:
        click.echo("No word in the dictionary fits this sheet.", err=True)


def _entries(text: str) -> list[str]:
    return re.findall(r"[^\s,;]+", re.sub(r"\s*([=:])\s*", r"\1", text))


def _found(text: str) -> Iterator[Answer]:
    for entry in _entries(text):
        match = _ENTRY.fullmatch(entry)
        if not match:
            raise _unreadable("--has", entry, "E=2,N=1")
        if match["letters"]:
            yield from (Answer(letter, count) for letter, count in Counter(entry.upper()).items())
        else:
            yield Answer(match["letter"].upper(), int(match["count"]))


def _ruled_out(text: str) -> Iterator[Answer]:
    for entry in _entries(text):
        if not (entry.isascii() and entry.isalpha()):
            raise _unreadable("--not", entry, "ABC")
        yield from (Answer(letter, 0) for letter in entry.upper())


def _unreadable(option: str, entry: str, example: str) -> click.ClickException:
    hint = "" if entry.isascii() else " (Ä, Ö, Ü and ß are written AE, OE, UE and SS)"
    return click.ClickException(
        f"cannot read {entry!r}: give letters from A to Z, as in {option} {example}{hint}"
    )
