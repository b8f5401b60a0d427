"""`codewort recover`."""

import asyncio
from pathlib import Path

import aiohttp
import click
from yarl import URL

from codewort.cli import options
from codewort.serving.contact import read_contact
from codewort.web.recovery_routes import ROLE_HEADER

_CAUSES = {
    "no_room": "There is no room with that code.",
    "not_allowed": "A player or the host is still connected, so they can agree on their own device.",
    "bad_choice": "No device with that number is connected to the room.",
}


@click.command()
@click.argument("code")
@click.argument("device", type=int)
@options.data_dir
def recover(code: str, device: int, data_dir: Path) -> None:
    """Give a room whose only device died to a new one.

    Open the room on the new device and ask for a seat. It then shows this command with CODE and DEVICE.
    """
    if not code.isalpha():
        raise click.ClickException(_CAUSES["no_room"])
    try:
        contact = read_contact(data_dir)
        role = asyncio.run(_ask(contact.url / "api/rooms" / code / "recover", contact.key, device))
    except PermissionError:
        raise click.ClickException(f"Run this as a user who can read {data_dir}.") from None
    except (OSError, ValueError, aiohttp.ClientError):
        raise click.ClickException(f"No Codewort server is running on {data_dir}.") from None
    outcome = "stands in for the host" if role == "stand-in" else "is the host"
    click.echo(f"Device {device} now has the lost device's seats, and {outcome} of {code.upper()}.")


async def _ask(url: URL, key: str, device: int) -> str | None:
    """Have the server recover the room. Returns the role that it gave the device."""
    headers = {"Authorization": f"Bearer {key}"}
    async with aiohttp.request("POST", url, json={"device": device}, headers=headers) as response:
        if response.ok:
            return response.headers.get(ROLE_HEADER)
        reason = str((await response.json())["reason"])
        raise click.ClickException(_CAUSES.get(reason, f"The server refused: {reason}."))
