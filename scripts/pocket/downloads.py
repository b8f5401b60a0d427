"""What the site takes from the registries: Pyodide from npm, and wheels from PyPI, all in pinned versions."""

import json
import subprocess
import sys
from pathlib import Path

import click
from environment import BIN, ROOT

from pocket.cache import CACHE

HELPERS = Path(__file__).parent
PYODIDE = HELPERS / "node_modules/pyodide"


def run(*command: str | Path, folder: Path = ROOT) -> bytes:
    """What the program has printed."""
    result = subprocess.run(command, cwd=folder, stdout=subprocess.PIPE)
    if result.returncode:
        raise click.ClickException(f"{Path(command[0]).name} has failed; its message is above.")
    return result.stdout


def deno(*arguments: str | Path, folder: Path) -> bytes:
    return run(BIN / "deno", *arguments, folder=folder)


def install_pyodide() -> None:
    deno("install", "--quiet", folder=HELPERS)


def wheel(name: str) -> Path:
    """The library's wheel for Pyodide, in the version that `constraints.txt` pins for the server."""
    pins = (ROOT / "constraints.txt").read_text().splitlines()
    [pin] = [line for line in pins if line.startswith(f"{name}==")]
    runtime = json.loads((PYODIDE / "pyodide-lock.json").read_bytes())["info"]
    platform = f"pyemscripten_{runtime['abi_version']}_wasm32"
    folder = CACHE / "wheels" / platform / pin.replace("==", "-")
    if not any(folder.glob("*.whl")):
        click.echo(f"Downloading {name}.")
        pip = (sys.executable, "-m", "pip", "download", "--quiet", "--disable-pip-version-check", "--no-deps")
        target = ("--only-binary", ":all:", "--platform", platform, "--python-version", runtime["python"])
        run(*pip, *target, "--dest", folder, pin)
    return next(folder.glob("*.whl"))
