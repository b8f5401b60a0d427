"""The `codewort` command."""

import click


@click.group()
def main() -> None:
    """Codewort, the party game for phones and a TV."""
