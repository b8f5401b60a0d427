"""Sets up `.venv` and the built client for the other scripts, with nothing but Python itself."""

import hashlib
import os
import subprocess
import sys
import venv
from collections.abc import Iterable
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
BIN = VENV / ("Scripts" if os.name == "nt" else "bin")
CLIENT = ROOT / "client"
BUNDLE = ROOT / "src/codewort/web/static/version.txt"
CLIENT_STAMP = VENV / "client-built"


def prepare(extras: str = "") -> None:
    """Install the project and build its client. Each step is skipped if its inputs have not changed."""
    if sys.version_info < (3, 11):  # noqa: UP036 (this runs before pip can say so)
        sys.exit("Codewort needs Python 3.11 or newer.")
    os.environ["PATH"] = f"{BIN}{os.pathsep}{os.environ.get('PATH', '')}"
    os.environ.setdefault("DENO_NO_UPDATE_CHECK", "1")
    os.environ.setdefault("DENO_TLS_CA_STORE", "mozilla,system")

    install_stamp = VENV / f"installed{extras}"
    requirements = _digest([ROOT / "pyproject.toml", ROOT / "constraints.txt"])
    if not _holds(install_stamp, requirements):
        _install(extras)
        install_stamp.write_text(requirements)
    elif not _holds(CLIENT_STAMP, _client_digest()):
        _build_client()
    CLIENT_STAMP.write_text(_client_digest())


def _install(extras: str) -> None:
    """Install the project, which builds the client. Deno is installed too, for later builds without pip."""
    print("Setting up Codewort. The first time takes about a minute.", flush=True)
    if not any(BIN.glob("pip*")):
        venv.create(VENV, with_pip=True, symlinks=os.name != "nt")
    pip = [str(BIN / "python"), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    if extras:
        # Most modules of the development tools are never imported, and Python compiles the rest on first use.
        pip.append("--no-compile")
    if subprocess.call([*pip, "-c", "constraints.txt", "-e", f".{extras}", "deno"], cwd=ROOT):
        sys.exit("The installation failed; pip's message is above.")


def _build_client() -> None:
    print("Building the client.", flush=True)
    if subprocess.call([str(BIN / "deno"), "task", "-q", "build"], cwd=CLIENT):
        sys.exit("The client could not be built; the message is above.")


def _client_digest() -> str:
    """A hash of the client's sources and of its bundle, which may be missing or left over from
    `scripts/watch`."""
    return _digest([*CLIENT.glob("*"), *CLIENT.glob("src/**/*"), BUNDLE])


def _digest(paths: Iterable[Path]) -> str:
    contents = (path.read_bytes() for path in sorted(paths) if path.is_file())
    return hashlib.sha256(b"".join(contents)).hexdigest()


def _holds(stamp: Path, digest: str) -> bool:
    return stamp.exists() and stamp.read_text() == digest
