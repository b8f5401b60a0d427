"""What the host reads in the terminal."""

import sys
from contextlib import suppress

import click
import segno
from yarl import URL

from codewort.serving.listening import LOOPBACK_OF


def print_address(urls: list[URL]) -> None:
    click.echo(f"\nCodewort is ready at {urls[0]}\n")
    print_qr_code(str(urls[0]))
    for other in urls[1:]:
        click.echo(f"Also at {other}")
    if urls[0].host in LOOPBACK_OF.values():
        click.echo("Only this computer can open that address. Stop with Ctrl-C.")
    else:
        click.echo("Phones must be on the same network; guest Wi-Fi often keeps them out. Stop with Ctrl-C.")


def print_qr_code(url: str) -> None:
    # A console or log that cannot show block characters still gets the address.
    with suppress(UnicodeEncodeError):
        segno.make_qr(url).terminal(compact=True, border=2)
    sys.stdout.flush()
