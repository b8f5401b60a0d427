"""Starts what is about to be released, and has it print a game: `start_once.py ARCHIVE_OR_PROGRAM`.

It needs nothing but Python, so that it runs on every system that an app is built on."""

import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from urllib.request import ProxyHandler, Request, build_opener

PROGRAM = {"win32": "Codewort.exe", "darwin": "Codewort.app/Contents/MacOS/Codewort"}
PATIENCE_SECONDS = 120


def program_of(given: Path, folder: Path) -> Path:
    if given.suffix not in (".zip", ".gz"):
        return given
    shutil.unpack_archive(given, folder)
    return folder / "Codewort" / PROGRAM.get(sys.platform, "Codewort")


def address_of(server: subprocess.Popen[bytes]) -> str:
    for line in server.stdout or ():
        if ready := re.search(rb"ready at (\S+)", line):
            return ready[1].decode()
    sys.exit("The server ended before it was ready.")


def fetch(request: Request) -> bytes:
    with build_opener(ProxyHandler({})).open(request, timeout=PATIENCE_SECONDS) as response:
        return bytes(response.read())


def use(url: str) -> None:
    """Ask for a PDF, which shows that the decks, the templates, Typst and worker processes all work."""
    fetch(Request(f"{url}/static/version.txt"))
    ticket = json.loads(fetch(Request(f"{url}/api/rooms", b"{}", {"Content-Type": "application/json"})))
    token = {"Authorization": f"Bearer {ticket['token']}"}
    if not fetch(Request(f"{url}/api/rooms/{ticket['code']}/kit.pdf", headers=token)).startswith(b"%PDF"):
        sys.exit("The game to print is no PDF.")


def main(given: Path) -> None:
    # A worker ends after the server, and Windows cannot delete a file that the worker still has open.
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as temporary:
        folder = Path(temporary)
        flags = ["--host", "127.0.0.1", "--port", "0", "--no-browser", "--data-dir", str(folder / "data")]
        environment = {**os.environ, "CODEWORT_CACHE_DIR": str(folder / "cache")}
        command = [str(program_of(given, folder)), "serve", *flags]
        with subprocess.Popen(command, stdout=subprocess.PIPE, env=environment) as server:
            try:
                use(address_of(server))
            finally:
                server.terminate()
    print(f"{given.name} starts, serves and prints.")


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve())
