"""`codewort print`."""

from pathlib import Path
from typing import get_args

import click

from codewort.decks.importing.errors import ListError
from codewort.decks.importing.files import load_deck
from codewort.printing.glyphs import unprintable
from codewort.printing.pdf import Paper, render_kit
from codewort.rules.cards import Lang, ScreenLang


@click.command("print")
@click.option(
    "-o", "--output", required=True, type=click.Path(path_type=Path), metavar="FILE", help="The PDF to write."
)
@click.option(
    "--deck",
    "source",
    default="de-standard",
    show_default=True,
    metavar="NAME|FILE",
    help="A built-in deck, or a file with your own terms.",
)
@click.option(
    "--paper", type=click.Choice(get_args(Paper), case_sensitive=False), default="a4", show_default=True
)
@click.option("--column", help="The column of your file that holds the terms.")
@click.option(
    "--lang",
    type=click.Choice(get_args(Lang)),
    default="de",
    show_default=True,
    help="The language of your file. German and English terms get rules in their own language.",
)
@click.option(
    "--texts",
    type=click.Choice(get_args(ScreenLang)),
    default="de",
    show_default=True,
    help="The language of the printed rules, for terms in any other language.",
)
def print_kit(
    output: Path, source: str, paper: Paper, column: str | None, lang: Lang, texts: ScreenLang
) -> None:
    """Write the whole game as a PDF to print and cut out."""
    try:
        deck = load_deck(source, lang=lang, column=column)
    except ListError as error:
        raise click.ClickException(str(error)) from error
    pdf = render_kit(deck, paper, texts)
    try:
        output.write_bytes(pdf)
    except OSError as error:
        raise click.ClickException(f"cannot write {output}: {error.strerror}") from error
    click.echo(f"Wrote {output}. Print it at actual size, on both sides, flipped on the long edge.")
    if (spoilt := unprintable(deck)).count:
        click.echo(
            f"Warning: the fonts lack characters in {spoilt.count} of the texts, which show boxes instead:"
            f" {', '.join(spoilt.examples)}",
            err=True,
        )
