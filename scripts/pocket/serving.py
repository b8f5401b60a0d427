"""A plain static server, such as any host of the pocket edition has."""

from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path


class _Files(SimpleHTTPRequestHandler):
    # Python takes the types from the system, and Windows often has wrong ones for these.
    extensions_map = dict.fromkeys((".js", ".mjs"), "text/javascript") | {".wasm": "application/wasm"}

    def log_message(self, format: str, *args: object) -> None:
        pass


def static_server(folder: Path, port: int) -> ThreadingHTTPServer:
    """It listens on loopback alone. Over plain http, a browser would run the game from no other address."""
    return ThreadingHTTPServer(("127.0.0.1", port), partial(_Files, directory=str(folder)))
