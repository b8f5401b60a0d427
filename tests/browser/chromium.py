"""Chromium, with a made-up host name: unlike localhost, and like a LAN address, it is no secure context."""

import os
from contextlib import asynccontextmanager

from playwright.async_api import async_playwright

HOST = "party.test"

_ARGUMENTS = [
    f"--host-resolver-rules=MAP {HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--no-proxy-server",
    "--disable-quic",
    # With no graphics card, Chromium would emulate one, which costs more than plain painting.
    "--disable-gpu",
    "--disable-software-rasterizer",
]
# Optimising Pyodide's WebAssembly costs more than it gives back in the few seconds of a test.
_QUICK_START = "--js-flags=--no-wasm-tier-up --no-wasm-dynamic-tiering"


@asynccontextmanager
async def chromium():
    """The one in CODEWORT_CHROMIUM, which the test scripts set, or else Playwright's own."""
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(
            executable_path=os.environ.get("CODEWORT_CHROMIUM"), args=[*_ARGUMENTS, _QUICK_START]
        )
        try:
            yield browser
        finally:
            await browser.close()


@asynccontextmanager
async def chromium_with_profile(folder):
    """The one context of a browser that keeps its storage in the folder, as a phone's browser does."""
    async with async_playwright() as playwright:
        context = await playwright.chromium.launch_persistent_context(
            folder, executable_path=os.environ.get("CODEWORT_CHROMIUM"), args=_ARGUMENTS
        )
        try:
            yield context
        finally:
            await context.close()
