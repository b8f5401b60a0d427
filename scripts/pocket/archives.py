"""The Python code of the site, as archives of byte code. Compiling it in the browser would triple a start."""

import io
import tempfile
from collections.abc import Iterable
from pathlib import Path
from zipfile import ZipFile, ZipInfo

import click
from environment import ROOT

from pocket.cache import cached
from pocket.downloads import HELPERS, PYODIDE, deno

Files = dict[str, bytes]

_SERVER_PACKAGES = {"cli", "hosting", "printing", "serving", "web", "__main__.py"}
# These are the larger parts of the standard library that neither the game nor its libraries import.
_UNUSED_MODULES = {
    *("_pydatetime", "_pydecimal", "_pyio", "_pyrepl", "bdb", "cmd", "configparser", "curses", "dbm"),
    *("doctest", "ftplib", "http", "imaplib", "mailbox", "multiprocessing", "optparse", "pdb", "pickletools"),
    *("plistlib", "poplib", "pstats", "pydoc", "smtplib", "socketserver", "statistics", "trace", "unittest"),
    *("wave", "wsgiref", "xmlrpc"),
}


def standard_library() -> bytes:
    files = _files_in(PYODIDE / "python_stdlib.zip")
    used = {name: data for name, data in files.items() if _top_of(name) not in _UNUSED_MODULES}
    return _compiled("standard-library", used)


def game() -> bytes:
    package = ROOT / "src/codewort"
    files = {}
    for path in package.rglob("*"):
        parts = path.relative_to(package).parts
        if path.is_file() and parts[0] not in _SERVER_PACKAGES and "__pycache__" not in parts:
            files["/".join((package.name, *parts))] = path.read_bytes()
    return _compiled("game", files)


def libraries(name: str, wheels: Iterable[Path]) -> bytes:
    files = {path: data for wheel in wheels for path, data in _files_in(wheel).items()}
    return _compiled(name, {path: data for path, data in files.items() if path.endswith((".py", ".so"))})


def _top_of(name: str) -> str:
    return name.split("/")[0].removesuffix(".py")


def _files_in(path: Path) -> Files:
    with ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist() if not name.endswith("/")}


def _compiled(name: str, files: Files) -> bytes:
    source = io.BytesIO()
    with ZipFile(source, "w") as archive:
        for path in sorted(files):
            archive.writestr(ZipInfo(path), files[path])

    def compile_in_pyodide() -> bytes:
        click.echo(f"Compiling the {name.replace('-', ' ')}.")
        with tempfile.TemporaryDirectory() as folder:
            before = Path(folder, "source.zip")
            after = Path(folder, "compiled.zip")
            before.write_bytes(source.getvalue())
            deno("run", "--allow-all", "compile.ts", before, after, folder=HELPERS)
            return after.read_bytes()

    compiler = (HELPERS / "compile_archive.py").read_bytes()
    return cached(name, compiler + source.getvalue(), compile_in_pyodide)
