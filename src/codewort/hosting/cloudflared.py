"""Cloudflare's `cloudflared`: finding it, starting a quick tunnel, and asking the tunnel for its state."""

import asyncio
import os
import shutil
import socket
import sys
from pathlib import Path
from typing import Literal

import aiohttp
import msgspec
from yarl import URL

from codewort.hosting.tethered import TetheredProcess

System = Literal["windows", "macos", "linux"]
"""The kinds of computer on which the program is installed and found in different ways."""

_BY_PLATFORM: dict[str, System] = {"win32": "windows", "darwin": "macos"}

THIS_SYSTEM = _BY_PLATFORM.get(sys.platform, "linux")

CONFIG_FILE = "cloudflared.yml"
DOWNLOADS = "https://github.com/cloudflare/cloudflared/releases/latest"

INSTALL_COMMANDS: dict[System, str] = {
    "windows": "winget install --id Cloudflare.cloudflared",
    "macos": "brew install cloudflared",
    "linux": "sudo apt install ./cloudflared-linux-*.deb",
}

# The PATH is not enough. An app that is started from the Finder gets a minimal one, and on Windows a running
# program does not see what an installer has added since.
_USUAL_FOLDERS: dict[System, list[str]] = {
    "windows": [
        r"%ProgramFiles(x86)%\cloudflared",
        r"%ProgramFiles%\cloudflared",
        r"%LOCALAPPDATA%\Microsoft\WinGet\Links",
    ],
    "macos": ["/opt/homebrew/bin", "/usr/local/bin"],
    "linux": [],
}

_ANSWER_TIMEOUT = aiohttp.ClientTimeout(total=3)

EdgeProtocol = Literal["quic", "http2"]
"""How the program connects to Cloudflare: to port 7844, by UDP or by TCP."""


class Failure(msgspec.Struct, frozen=True):
    last_line: str
    rate_limited: bool
    found_no_edge: bool
    """Whether it was given a host name, but then gave up connecting to Cloudflare."""


class _Hostname(msgspec.Struct):
    hostname: str


def find_cloudflared() -> str | None:
    folders = [*os.get_exec_path(), *map(os.path.expandvars, _USUAL_FOLDERS[THIS_SYSTEM])]
    return shutil.which("cloudflared", path=os.pathsep.join(folders))


class QuickTunnel:
    """One run of the program. Its address is random, and lasts as long as the process."""

    def __init__(self, program: str, target: URL, data_dir: Path, protocol: EdgeProtocol) -> None:
        # Ingress rules in the user's own configuration would win over --url, and publish other services.
        config = data_dir / CONFIG_FILE
        config.write_text("no-autoupdate: true\n")
        # A tunnel that is named in the environment would win too.
        env = {name: value for name, value in os.environ.items() if not name.startswith("TUNNEL_")}
        self._metrics = URL.build(scheme="http", host="127.0.0.1", port=_free_port())
        command = [
            *(program, "tunnel"),
            *("--config", str(config)),
            "--no-autoupdate",
            *("--protocol", protocol),
            *("--grace-period", "1s"),
            *("--metrics", self._metrics.authority),
            *("--url", str(target)),
        ]
        self.process = TetheredProcess(command, env)

    async def url(self) -> URL | None:
        """Its public address, or None while it has no connection to Cloudflare or does not answer."""
        try:
            await self._ask("ready")
            hostname = msgspec.json.decode(await self._ask("quicktunnel"), type=_Hostname).hostname
            return URL(f"https://{hostname}").origin() if hostname else None
        except (aiohttp.ClientError, TimeoutError, ValueError, msgspec.DecodeError):
            return None

    async def failure(self) -> Failure:
        """Why it has ended. The cause often stands a line or two before the last."""
        lines = await asyncio.to_thread(self.process.last_lines)
        text = "\n".join(lines)
        return Failure(
            last_line=lines[-1] if lines else "",
            rate_limited="429 Too Many Requests" in text or "status 429" in text,
            found_no_edge="failed to dial" in text.lower(),
        )

    async def _ask(self, path: str) -> bytes:
        url = self._metrics / path
        async with aiohttp.request("GET", url, timeout=_ANSWER_TIMEOUT, raise_for_status=True) as response:
            return await response.read()


def _free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return int(listener.getsockname()[1])
