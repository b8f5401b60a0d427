"""Freezes the installed Codewort with PyInstaller, and packs it with its licences into one archive."""

import platform
import shutil
import subprocess
import sys
import tempfile
from importlib.metadata import version
from pathlib import Path

import typst
from licences.app import check_libraries, write_licences

from codewort.web.pages import STATIC

ROOT = Path(__file__).resolve().parent.parent
PARTS = ROOT / "scripts/app"
MAX_MEGABYTES = 90
SYSTEM = {"win32": "windows", "darwin": "macos"}.get(sys.platform, sys.platform)

_ICON_PAGE = """
#set page(width: 512pt, height: 512pt, margin: 0pt, fill: none)
#image(bytes(sys.inputs.svg), width: 100%)
"""


def build(destination: Path) -> Path:
    with tempfile.TemporaryDirectory() as temporary:
        work = Path(temporary)
        folder = _freeze(work)
        check_libraries((work / "binaries.txt").read_text().splitlines())
        write_licences(folder / "licences", (work / "modules.txt").read_text().splitlines())
        shutil.copy(PARTS / "READ-ME.txt", folder)
        return _pack(folder, destination)


def _freeze(work: Path) -> Path:
    """The folder that a host unpacks."""
    (work / "icon.png").write_bytes(_icon())
    command = [sys.executable, "-m", "PyInstaller", "--log-level", "WARN", str(PARTS / "codewort.spec")]
    if subprocess.call(command, cwd=work):
        sys.exit("PyInstaller failed; its message is above.")
    folder = work / "dist/Codewort"
    if SYSTEM == "macos":
        # The macOS bundle has its own copy of these files.
        shutil.rmtree(folder)
        folder.mkdir()
        (work / "dist/Codewort.app").rename(folder / "Codewort.app")
    return folder


def _icon() -> bytes:
    """The pages' icon as a PNG file, which PyInstaller converts for each system."""
    inputs = {"svg": (STATIC / "icon.svg").read_text()}
    return typst.compile(_ICON_PAGE.encode(), format="png", ppi=72, sys_inputs=inputs)


def _pack(folder: Path, destination: Path) -> Path:
    name = f"codewort-{version('codewort')}-{SYSTEM}-{platform.machine().lower()}"
    # Python's zip files would lose the symbolic links that PyInstaller makes on macOS and Linux.
    kind = "zip" if SYSTEM == "windows" else "gztar"
    return Path(shutil.make_archive(str(destination / name), kind, folder.parent, folder.name))


def main() -> None:
    destination = Path(sys.argv[1]) if sys.argv[1:] else ROOT / "dist"
    archive = build(destination.resolve())
    megabytes = archive.stat().st_size / 1e6
    if megabytes > MAX_MEGABYTES:
        sys.exit(f"{archive} has {megabytes:.0f} MB, and may have {MAX_MEGABYTES}.")
    print(f"Built {archive} ({megabytes:.0f} MB)")


if __name__ == "__main__":
    main()
