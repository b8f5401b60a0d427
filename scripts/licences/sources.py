"""Where the texts of the licences are found."""

import re
import sys
import sysconfig
from importlib.metadata import Distribution
from pathlib import Path

from codewort.web.pages import STATIC

NOTICES = Path(__file__).with_name("notices")
"""Notices for what comes with no licence file: in `app`, in `site`, and in `shared` for both."""
OF_CLIENT = STATIC / "licences.txt"

_LICENCE_FILE = re.compile(r"licen[cs]e|copying|notice|authors|sboms", re.IGNORECASE)


def licence_files(package: Distribution) -> dict[str, bytes]:
    """Each file by its path within the package's metadata."""
    metadata = {"/".join(file.parts[1:]): file for file in package.files or [] if _is_metadata(file.parts[0])}
    files = {path: file.read_binary() for path, file in metadata.items() if _LICENCE_FILE.search(path)}
    if not files:
        sys.exit(f"The package {package.name} comes with no licence file.")
    return files


def _is_metadata(folder: str) -> bool:
    return folder.endswith(".dist-info")


def licence_of_python() -> Path:
    for folder in (sysconfig.get_path("stdlib"), sys.base_prefix):
        for path in Path(folder).glob("LICENSE*.txt"):
            return path
    sys.exit("This Python comes with no licence file.")
