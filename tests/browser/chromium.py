"""Chromium, with a made-up host name: unlike localhost, and like a LAN address, it is no secure context."""

import os
import shutil
from contextlib import asynccontextmanager

from playwright.async_api import async_playwright

HOST = "party.test"

_ARGUMENTS = [
    f"--host-resolver-rules=MAP {HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--no-proxy-server",
    "--disable-quic",
]


def installed():
    """The system's Chromium, or None for the one that Playwright brings."""
    names = ("chromium", "chromium-browser", "google-chrome")
    return os.environ.get("CODEWORT_CHROMIUM") or next(filter(None, map(shutil.which, names)), None)


@asynccontextmanager
async def chromium():
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=installed(), args=_ARGUMENTS)
        try:
            yield browser
        finally:
            await browser.close()
