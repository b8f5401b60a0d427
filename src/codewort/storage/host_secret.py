"""On a host's own machine, the data folder keeps the secret that their lists belong to."""

import logging
import os
from functools import partial
from pathlib import Path

SECRET_FILE = "lists-secret"

log = logging.getLogger(__name__)


def read_secret(folder: Path) -> str | None:
    try:
        return (folder / SECRET_FILE).read_text(encoding="ascii").strip()
    except (OSError, ValueError):
        return None


def write_secret(folder: Path, secret: str) -> None:
    try:
        with open(folder / SECRET_FILE, "w", encoding="ascii", opener=partial(os.open, mode=0o600)) as file:
            file.write(secret)
    except OSError as error:
        log.warning("only the browser has the secret of your lists: %s", error)
