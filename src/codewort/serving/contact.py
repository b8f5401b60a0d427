"""How other commands find the server that is running on a data folder."""

import json
import logging
import os
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

from yarl import URL

CONTACT_FILE = "server.json"


class Contact(NamedTuple):
    url: URL
    key: str


def leave_contact(data_dir: Path, contact: Contact) -> None:
    try:
        with open(data_dir / CONTACT_FILE, "w", opener=partial(os.open, mode=0o600)) as file:
            json.dump({"url": str(contact.url), "key": contact.key}, file)
    except OSError as error:
        logging.warning("`codewort recover` will not work: %s", error)


def read_contact(data_dir: Path) -> Contact:
    """Raises OSError or ValueError if there is none."""
    fields = json.loads((data_dir / CONTACT_FILE).read_text())
    return Contact(URL(fields["url"]), fields["key"])


def remove_contact(data_dir: Path) -> None:
    """If the file stayed, a command would send the key to whatever listens on that port next."""
    with suppress(OSError):
        (data_dir / CONTACT_FILE).unlink()
