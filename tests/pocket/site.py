"""The built pocket edition, and a static server for it."""

import subprocess
import sys
from pathlib import Path

from filelock import FileLock

ROOT = Path(__file__).parents[2]


def build_once(folder):
    """Several test processes may ask for the same folder. The first builds the site, and the others wait."""
    done = folder.with_suffix(".done")
    with FileLock(folder.with_suffix(".lock")):
        if not done.exists():
            subprocess.run([sys.executable, ROOT / "scripts/build-pocket", folder], check=True)
            done.touch()
    return folder
