"""What `scripts/test` and `scripts/test-proxy` share: running a step, and getting programs that pip lacks."""

import os
import shutil
import subprocess
import sys

from environment import ROOT


def run(*command: str, folder: str = ".") -> None:
    print("+", *command, flush=True)
    if code := subprocess.call([shutil.which(command[0]) or command[0], *command[1:]], cwd=ROOT / folder):
        sys.exit(code)


def install_from_debian(*packages: str) -> bool:
    """False where that cannot be done without asking."""
    if not (shutil.which("apt-get") and os.geteuid() == 0):
        return False
    run("apt-get", "update", "-qq")
    run("apt-get", "install", "-y", "-qq", *packages)
    return True


def provide_chromium() -> None:
    """Name the system's Chromium in CODEWORT_CHROMIUM, or else fetch Playwright's own."""
    if "CODEWORT_CHROMIUM" in os.environ:
        return
    names = ("chromium", "chromium-browser", "google-chrome")
    found = next(filter(None, map(shutil.which, names)), None)
    if found or (install_from_debian("chromium") and (found := shutil.which("chromium"))):
        os.environ["CODEWORT_CHROMIUM"] = found
    else:
        run("playwright", "install", "chromium")
