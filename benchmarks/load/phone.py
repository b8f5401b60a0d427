"""A throttled Chromium that opens a room's link for the first time, today and in a release."""

import io
import json
import os
import re
import subprocess
import sys
import tarfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.request import ProxyHandler, Request, build_opener

from playwright.sync_api import Browser, sync_playwright

ROOT = Path(__file__).resolve().parents[2]
RELEASE = "f1ba6f2"
BYTES_A_SECOND = 1_600_000 / 8
LINE = {
    "offline": False,
    "latency": 150,
    "downloadThroughput": BYTES_A_SECOND,
    "uploadThroughput": BYTES_A_SECOND,
}
CPU_SLOWDOWN = 4
IDLE_MS = 3000

Visit = dict[str, float]

# The field counts as usable once the frame that first holds it has been drawn.
_NOTE_THE_FIELD = """
window.usable = new Promise((resolve) => {
  new MutationObserver((_, observer) => {
    if (!document.querySelector(".lobby form input")) return;
    observer.disconnect();
    requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
  }).observe(document, { childList: true, subtree: true });
});
"""
_READ_FIGURES = """async () => {
  const usable = await window.usable;
  const files = performance.getEntriesByType("resource").filter(({ name }) => /[.](js|css)$/.test(name));
  const kilobytes = (entries) => {
    const sizes = new Map(entries.map((entry) => [entry.name, entry.encodedBodySize]));
    return [...sizes.values()].reduce((sum, size) => sum + size, 0) / 1000;
  };
  return {
    painted_ms: performance.getEntriesByName("first-contentful-paint")[0].startTime,
    usable_ms: usable,
    first_load_kb: kilobytes(files.filter(({ startTime }) => startTime < usable)),
    whole_load_kb: kilobytes(files),
  };
}"""


def visit_in_turns(visits: int) -> tuple[list[Visit], list[Visit]]:
    """The release's visits, and today's. Taking turns spreads a busy moment over both."""
    with ExitStack() as stack:
        folder = Path(stack.enter_context(TemporaryDirectory(prefix="codewort-first-load-")))
        released = stack.enter_context(_room_link(_build_release(folder / "release"), folder / "old"))
        today = stack.enter_context(_room_link(ROOT, folder / "new"))
        playwright = stack.enter_context(sync_playwright())
        browser = playwright.chromium.launch(
            executable_path=os.environ.get("CODEWORT_CHROMIUM"), args=["--no-proxy-server", "--disable-gpu"]
        )
        # The first pair warms up the browser and both servers.
        _, *pairs = [(_visit(browser, released), _visit(browser, today)) for _ in range(visits + 1)]
    return [old for old, _ in pairs], [new for _, new in pairs]


def _build_release(folder: Path) -> Path:
    git = ["git", "archive", RELEASE, "client", "src"]
    archive = subprocess.run(git, cwd=ROOT, stdout=subprocess.PIPE, check=True)
    with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as files:
        files.extractall(folder, filter="data")
    subprocess.run(["deno", "task", "-q", "build"], cwd=folder / "client", check=True)
    return folder


@contextmanager
def _room_link(checkout: Path, data: Path) -> Iterator[str]:
    """Serves this checkout, and gives the link to a new room."""
    options = ["--host", "127.0.0.1", "--port", "0", "--data-dir", str(data), "--no-browser"]
    with subprocess.Popen(
        [sys.executable, "-u", "-m", "codewort", "serve", *options],
        env={**os.environ, "PYTHONPATH": str(checkout / "src")},
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        text=True,
    ) as server:
        try:
            addresses = (re.search(r"http://127\.0\.0\.1:\d+", line) for line in server.stdout or ())
            address = next(filter(None, addresses), None)
            if not address:
                sys.exit(f"The server of {checkout} did not start.")
            request = Request(f"{address[0]}/api/rooms", b"{}", {"Content-Type": "application/json"})
            with build_opener(ProxyHandler({})).open(request) as answer:
                code = json.load(answer)["code"]
            yield f"{address[0]}/r/{code}"
        finally:
            server.terminate()


def _visit(browser: Browser, link: str) -> Visit:
    with browser.new_context(viewport={"width": 390, "height": 844}, locale="de-DE") as context:
        page = context.new_page()
        page.add_init_script(_NOTE_THE_FIELD)
        devtools = context.new_cdp_session(page)
        devtools.send("Network.enable")
        devtools.send("Network.emulateNetworkConditions", LINE)
        devtools.send("Emulation.setCPUThrottlingRate", {"rate": CPU_SLOWDOWN})
        page.goto(link, wait_until="commit")
        page.evaluate("window.usable")
        page.wait_for_timeout(IDLE_MS)
        visit: Visit = page.evaluate(_READ_FIGURES)
        return visit
