"""Sets up `.venv` for `scripts/run` and `scripts/test`, with nothing but Python itself."""

import hashlib
import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
BIN = VENV / ("Scripts" if os.name == "nt" else "bin")


def prepare(extras: str = "") -> None:
    """Install the project and build its client, unless nothing has changed since the last time."""
    if sys.version_info < (3, 11):  # noqa: UP036 (this runs before pip can say so)
        sys.exit("Codewort needs Python 3.11 or newer.")
    client = [path for path in ROOT.glob("client/*") if path.is_file()] + list(ROOT.glob("client/src/**/*.*"))
    inputs = sorted([ROOT / "pyproject.toml", ROOT / "constraints.txt", *client])
    digest = hashlib.sha256(b"".join(path.read_bytes() for path in inputs)).hexdigest()
    stamp, built = VENV / f"installed{extras}", ROOT / "src/codewort/web/static/app.js"
    if not (stamp.exists() and stamp.read_text() == digest and built.exists()):
        print("Setting up Codewort. The first time takes about a minute.", flush=True)
        if not any(BIN.glob("pip*")):
            venv.create(VENV, with_pip=True, symlinks=os.name != "nt")
        pip = [str(BIN / "python"), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
        if subprocess.run([*pip, "-c", "constraints.txt", "-e", f".{extras}"], cwd=ROOT).returncode:
            sys.exit("The installation failed; pip's message is above.")
        stamp.write_text(digest)
    os.environ["PATH"] = f"{BIN}{os.pathsep}{os.environ.get('PATH', '')}"
