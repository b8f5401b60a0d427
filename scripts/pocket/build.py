"""Puts the site together: first the engine's files, and then the page, which lists them."""

import inspect
import json
import shutil
from pathlib import Path

import click
from environment import CLIENT
from licences.site import write_licences

from codewort.pocket.dictionary import slim_index
from codewort.rules.cards import Lang
from codewort.words.index import cached_path
from codewort.words.languages import WITH_DICTIONARY
from codewort.words.lexicon import lexicon
from pocket import archives
from pocket.cache import cached, digest
from pocket.downloads import PYODIDE, deno, install_pyodide, wheel

ENGINE = "engine"
LATER = "later/"
"""What is in this folder is not needed to play offline, and is fetched when it is first used."""
OFFLINE_LANGUAGES = ("de", "en")
_RUNTIME = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")


def build_site(site: Path) -> None:
    _require_ours(site)
    install_pyodide()
    libraries = [wheel("msgspec"), wheel("charset-normalizer")]
    workbook_reader = wheel("python-calamine")
    engine = _engine_files(libraries, workbook_reader)

    if site.exists():
        shutil.rmtree(site)
    for name, contents in engine.items():
        path = site / ENGINE / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(contents)
    write_licences(site, PYODIDE, [*libraries, workbook_reader])
    deno("task", "--quiet", "build", "--pocket", site, folder=CLIENT)


def _require_ours(site: Path) -> None:
    """The folder is going to be emptied."""
    if site.exists() and any(site.iterdir()) and not any(site.glob(f"{ENGINE}/python-*/pyodide.mjs")):
        raise click.ClickException(f"{site} holds other files than a pocket edition. Choose an empty folder.")


def _engine_files(libraries: list[Path], workbook_reader: Path) -> archives.Files:
    """Each path has a hash in it, so a new version downloads only what has changed."""
    files: archives.Files = {}

    def add(name: str, suffix: str, contents: bytes) -> str:
        path = f"{name}-{digest(contents)}{suffix}"
        files[path] = contents
        return path

    runtime = _runtime()
    python = f"python-{digest(*runtime.values())}/"
    files |= {python + name: contents for name, contents in runtime.items()}
    dictionaries = {}
    for lang in WITH_DICTIONARY:
        folder = "" if lang in OFFLINE_LANGUAGES else LATER
        dictionaries[lang] = add(f"{folder}words-{lang}", ".bin", _dictionary(lang))
    reader = archives.libraries("workbook-reader", [workbook_reader])
    paths = {
        "python": python,
        "game": add("game", ".zip", archives.game()),
        "libraries": add("libraries", ".zip", archives.libraries("libraries", libraries)),
        "workbookReader": add(f"{LATER}workbook-reader", ".zip", reader),
        "dictionaries": dictionaries,
    }
    add("worker", ".js", deno("run", "--allow-all", "build_worker.ts", json.dumps(paths), folder=CLIENT))
    return files


def _runtime() -> archives.Files:
    files = {name: (PYODIDE / name).read_bytes() for name in _RUNTIME}
    # The lock file lists hundreds of packages that the site does not carry.
    lock = json.loads((PYODIDE / "pyodide-lock.json").read_bytes()) | {"packages": {}}
    files["pyodide-lock.json"] = json.dumps(lock).encode()
    files["python_stdlib.zip"] = archives.standard_library()
    return files


def _dictionary(lang: Lang) -> bytes:
    def make() -> bytes:
        click.echo(f"Preparing the dictionary for {lang}.")
        lexicon(lang).open()
        return slim_index(cached_path(lang))

    return cached(f"words-{lang}", (cached_path(lang).name + inspect.getsource(slim_index)).encode(), make)
