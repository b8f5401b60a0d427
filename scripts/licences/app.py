"""The licences of all that the app carries."""

import re
import shutil
import sys
from collections.abc import Iterable
from importlib.metadata import distribution, packages_distributions
from pathlib import Path

from licences.sources import NOTICES, OF_CLIENT, licence_files, licence_of_python

# The libraries that come with Python, each of which is in `notices/app/NOTICES.txt`.
_NOTED_LIBRARY = re.compile(
    r"(lib)?(python|ssl|crypto|sqlite3|ffi|lzma|zstd|expat|mpdec|zlib|z\.|vcruntime|msvcp)", re.IGNORECASE
)


def check_libraries(binaries: Iterable[str]) -> None:
    """Stop if PyInstaller has taken a library along that neither a package nor a notice covers."""
    packages = packages_distributions()
    unknown = [
        path.name
        for path in map(Path, binaries)
        if path.parts[0].removesuffix(".libs") not in packages and not _NOTED_LIBRARY.match(path.name)
    ]
    if unknown:
        sys.exit(f"The app would carry {', '.join(unknown)} with no licence. See {__file__}.")


def write_licences(folder: Path, modules: Iterable[str]) -> None:
    shutil.copytree(NOTICES / "app", folder)
    shutil.copytree(NOTICES / "shared", folder, dirs_exist_ok=True)
    shutil.copy(OF_CLIENT, folder / "client.txt")
    shutil.copy(licence_of_python(), folder / "python.txt")
    # PyInstaller's own part is the program that starts Python.
    for name in {"codewort", "pyinstaller", *_distributions_of(modules)}:
        _copy_licences(name, folder / "packages" / name.lower())


def _distributions_of(modules: Iterable[str]) -> set[str]:
    owners = packages_distributions()
    return {name for module in modules for name in owners.get(module.partition(".")[0], [])}


def _copy_licences(name: str, folder: Path) -> None:
    for path, contents in licence_files(distribution(name)).items():
        copy = folder / path
        copy.parent.mkdir(parents=True, exist_ok=True)
        copy.write_bytes(contents)
