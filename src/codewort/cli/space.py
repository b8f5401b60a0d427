"""`codewort space`."""

import sqlite3
from collections.abc import Sequence
from datetime import date
from pathlib import Path

import click

from codewort.cli import options
from codewort.rooms.limits import Limits
from codewort.storage.deck_space import MB
from codewort.storage.largest_decks import SavedDeck, delete_decks, largest_first
from codewort.storage.store import StoreUnavailable

_KB = 1024
_SHOWN = 20


@click.command()
@click.option("--delete", "keys", multiple=True, metavar="KEY", help="Delete this list. Can be repeated.")
@click.option("--delete-above", type=click.IntRange(min=1), metavar="KB", help="Delete all larger lists.")
@click.option("--yes", is_flag=True, help="Do not ask before deleting.")
@options.data_dir
def space(keys: tuple[str, ...], delete_above: int | None, yes: bool, data_dir: Path) -> None:
    """Show the largest saved lists, or delete some.

    The server can keep running. Rooms keep the cards of a deleted list.
    """
    try:
        decks = largest_first(data_dir)
        if keys or delete_above:
            _delete(_chosen(decks, keys, delete_above), data_dir, yes)
            decks = largest_first(data_dir)
        else:
            _show(decks)
    except StoreUnavailable as error:
        raise click.ClickException(str(error)) from None
    except (OSError, sqlite3.Error) as error:
        raise click.ClickException(f"Cannot use the data folder {data_dir}: {error}.") from None
    click.echo(f"Saved lists: {_total(decks)} of {Limits().deck_bytes / MB:g} MB.")


def _chosen(decks: Sequence[SavedDeck], keys: Sequence[str], above_kb: int | None) -> list[SavedDeck]:
    if unknown := set(keys) - {deck.key for deck in decks}:
        raise click.ClickException(f"There is no list with the key {min(unknown)}.")
    return [deck for deck in decks if deck.key in keys or (above_kb and deck.size > above_kb * _KB)]


def _delete(decks: Sequence[SavedDeck], data_dir: Path, is_confirmed: bool) -> None:
    _show(decks)
    if decks and not is_confirmed:
        click.confirm(f"Lists to delete for good: {_total(decks)}. Go on?", abort=True)
    delete_decks(data_dir, [deck.key for deck in decks])


def _show(decks: Sequence[SavedDeck]) -> None:
    for deck in decks[:_SHOWN]:
        used = date.fromtimestamp(deck.last_used)
        click.echo(f"{deck.key}  {deck.size / _KB:7,.0f} kB  last used {used}  {deck.title or ''}")
    if len(decks) > _SHOWN:
        click.echo(f"and {len(decks) - _SHOWN:,} more")


def _total(decks: Sequence[SavedDeck]) -> str:
    return f"{len(decks):,}, with {sum(deck.size for deck in decks) / MB:.1f} MB"
