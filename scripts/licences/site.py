"""The page with the licences of all that the pocket edition carries."""

import html
import json
from collections.abc import Iterable
from importlib.metadata import Distribution, distribution, distributions
from pathlib import Path

from licences.sources import NOTICES, OF_CLIENT, licence_files, licence_of_python

_PAGE = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<link rel="icon" href="icon-192.png">
<title>Licences · Codewort</title>
<style>
  body {{ max-width: 48rem; margin: auto; padding: 1rem; font-family: system-ui, sans-serif; }}
  summary {{ padding: 0.8rem 0; font-weight: 600; cursor: pointer; }}
  pre {{ margin-top: 0; font: inherit; font-size: 0.9rem; white-space: pre-wrap; overflow-wrap: anywhere; }}
</style>
<main>
<h1>Licences</h1>
<p><a href="./">Codewort</a> carries the following works. Some sources of its dictionary are share-alike.</p>
{sections}
</main>
"""


def write_licences(site: Path, pyodide: Path, wheels: Iterable[Path]) -> None:
    """`pyodide` is the folder of its npm package, which has no licence files of its own."""
    packages = [distribution("codewort"), *distributions(path=[str(wheel) for wheel in wheels])]
    texts = {
        **{f"{package.name} {package.version}": _licence_of(package) for package in packages},
        "The dictionary": _notice("site/dictionary") + "\n" + _notice("shared/word-lists"),
        "The page's libraries and font": OF_CLIENT.read_text(encoding="utf-8"),
        "Pyodide, and what is compiled into it": _runtime_notice(pyodide),
        "Python": licence_of_python().read_text(encoding="utf-8"),
        "Code within Python": _notice("site/in-python"),
        "Mozilla Public License 2.0": _notice("site/mpl-2.0"),
        "Apache License 2.0": _notice("shared/apache-2.0"),
        "MIT licence": _notice("shared/mit"),
        "BSD licence": _notice("shared/bsd"),
    }
    sections = "\n".join(
        f"<details><summary>{html.escape(title)}</summary><pre>{html.escape(text)}</pre></details>"
        for title, text in texts.items()
    )
    (site / "licences.html").write_text(_PAGE.format(sections=sections), encoding="utf-8")


def _notice(name: str) -> str:
    return (NOTICES / f"{name}.txt").read_text(encoding="utf-8")


def _runtime_notice(pyodide: Path) -> str:
    version = json.loads((pyodide / "package.json").read_bytes())["version"]
    python = json.loads((pyodide / "pyodide-lock.json").read_bytes())["info"]["python"]
    return _notice("site/runtime").format(pyodide=version, python=python)


def _licence_of(package: Distribution) -> str:
    return "\n\n".join(
        _libraries_in(contents) if path.startswith("sboms/") else contents.decode()
        for path, contents in sorted(licence_files(package).items())
    )


def _libraries_in(bill_of_materials: bytes) -> str:
    """A package that is written in Rust lists the libraries in it, in the format CycloneDX."""
    lines = ["It is built from these libraries:"]
    for library in json.loads(bill_of_materials)["components"]:
        authors = library.get("author", "its authors")
        terms = ", ".join(licence["expression"] for licence in library["licenses"])
        lines.append(f"- {library['name']} {library['version']}, by {authors}: {terms}")
    return "\n".join(lines)
