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
_UNUSED_MODULES = (
    *(
        "_pydatetime",
        "_pydecimal",
        "_pyio",
        "_pyrepl",
        "argparse",
        "bdb",
        "cmd",
        "compileall",
        "configparser",
    ),
    *("concurrent/interpreters", "concurrent/futures/process", "ctypes", "curses", "dbm", "doctest", "email"),
    *("encodings", "fileinput", "ftplib", "http", "imaplib", "logging/config", "logging/handlers", "mailbox"),
    *("mimetypes", "modulefinder", "multiprocessing", "optparse", "pdb", "pickletools", "plistlib", "poplib"),
    *("profile", "pstats", "pyclbr", "pydoc", "smtplib", "socketserver", "statistics", "symtable", "tarfile"),
    *("trace", "unittest", "urllib/request", "wave", "wsgiref", "xml/dom", "xml/sax", "xmlrpc"),
)
_USED_PARTS_OF_THOSE = (
    *("email/__init__", "encodings/__init__", "encodings/aliases", "encodings/ascii", "encodings/cp437"),
    *("encodings/cp1252", "encodings/iso8859_1", "encodings/latin_1", "encodings/unicode_", "encodings/utf_"),
)


def standard_library() -> bytes:
    files = _files_in(PYODIDE / "python_stdlib.zip")
    return _compiled("standard-library", {name: data for name, data in files.items() if _is_used(name)})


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


def _is_used(name: str) -> bool:
    is_listed = any(name == f"{module}.py" or name.startswith(f"{module}/") for module in _UNUSED_MODULES)
    return not is_listed or name.startswith(_USED_PARTS_OF_THOSE)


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
