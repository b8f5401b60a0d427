"""What `scripts/test` and `scripts/test-slow` share: setting up, and running a step or the tests."""

import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

from environment import ROOT, prepare

# Chromium without its own interface, in which the browser tests take about a third less time.
HEADLESS_SHELL = "chromium-headless-shell"


def run(*command: str, folder: str = ".") -> None:
    print("+", *command, flush=True)
    if code := subprocess.call([shutil.which(command[0]) or command[0], *command[1:]], cwd=ROOT / folder):
        sys.exit(code)


def run_quietly(*command: str, folder: str = ".") -> str:
    """For a step that runs beside another. It returns what the step printed if it failed, or else nothing."""
    program = shutil.which(command[0]) or command[0]
    result = subprocess.run(
        [program, *command[1:]], cwd=ROOT / folder, stdout=subprocess.PIPE, stderr=subprocess.STDOUT
    )
    return f"+ {' '.join(command)}\n{result.stdout.decode(errors='replace')}" if result.returncode else ""


def install_from_debian(*packages: str) -> bool:
    """False where that fails, or cannot be done without asking."""
    if not (shutil.which("apt-get") and os.geteuid() == 0):
        return False
    print("+ apt-get install", *packages, flush=True)
    subprocess.call(["apt-get", "update", "-qq"])
    return subprocess.call(["apt-get", "install", "-y", "-qq", *packages]) == 0


def system_chromium() -> str | None:
    """The one in CODEWORT_CHROMIUM, or one that is installed, or one that Debian can install now."""
    names = (HEADLESS_SHELL, "chromium", "chromium-browser", "google-chrome")
    found = os.environ.get("CODEWORT_CHROMIUM") or next(filter(None, map(shutil.which, names)), None)
    if not found and install_from_debian(HEADLESS_SHELL):
        return shutil.which(HEADLESS_SHELL)
    return found


def prepare_tests() -> None:
    """Provide the project with its built client, Chromium and axe."""
    # apt and pip need nothing of each other, so they work at the same time.
    with ThreadPoolExecutor() as background:
        search = background.submit(system_chromium)
        prepare("[dev]")
    if chromium := search.result():
        os.environ["CODEWORT_CHROMIUM"] = chromium
    else:
        run("playwright", "install", "chromium")
    # Dozens of tests start a server, and each would compile all of its source again.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    run("deno", "install", "--quiet", "--frozen", folder="tests/browser")


def run_tests(marker: str) -> None:
    """Run one tier of the tests: with the script's arguments, or else all of it in two processes."""
    arguments = sys.argv[1:] or ["-n", "2", "--dist", "worksteal"]
    run("pytest", "-m", marker, *arguments)
