"""Stands in for `cloudflared tunnel`, on loopback. It runs in a folder that `StandIn` has prepared."""

import argparse
import json
import os
import socket
import subprocess
import sys
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

LAST_WORDS = {
    "failing": "failed to request quick Tunnel: no route to host",
    "rate_limited": (
        'ERR Error unmarshaling QuickTunnel response: error code: 1015 status_code="429 Too Many Requests"\n'
        "failed to unmarshal quick Tunnel: invalid character 'e' looking for beginning of value"
    ),
    "without_edge": "failed to dial to edge with quic: timeout: no recent network activity",
}

folder = Path(sys.argv[1])
parser = argparse.ArgumentParser()
parser.add_argument("command", choices=["tunnel"])
parser.add_argument("--no-autoupdate", action="store_true")
for flag in ("--config", "--protocol", "--grace-period", "--metrics", "--url"):
    parser.add_argument(flag)
flags = parser.parse_args(sys.argv[2:])


def mood():
    return (folder / "mood").read_text()


def start_proxy():
    """nginx does what Cloudflare's edge does: https, WebSockets, and the guest's address in a header."""
    with socket.create_server(("127.0.0.1", 0)) as listener:
        port = listener.getsockname()[1]
    template = (folder / "nginx.template").read_text()
    (folder / "nginx.conf").write_text(template.replace("@PORT@", str(port)).replace("@TARGET@", flags.url))
    (folder / "nginx.pid").unlink(missing_ok=True)
    subprocess.Popen(["nginx", "-p", folder, "-c", folder / "nginx.conf", "-e", "stderr"])
    return port


class Metrics(BaseHTTPRequestHandler):
    def do_GET(self):
        is_up = mood() == "ready" and (not proxied or (folder / "nginx.pid").exists())
        self.send_response(200 if is_up or self.path == "/quicktunnel" else 503)
        self.end_headers()
        self.wfile.write(json.dumps({"hostname": hostname}).encode())


if mood() in LAST_WORDS:
    sys.exit(LAST_WORDS[mood()])
proxied = (folder / "nginx.template").exists()
hostname = f"{(folder / 'host').read_text()}:{start_proxy()}" if proxied else f"link-{os.getpid()}.test"
variables = [name for name in os.environ if name.startswith("TUNNEL_")]
with (folder / "runs").open("a") as runs:
    print(json.dumps({"pid": os.getpid(), "variables": variables, **vars(flags)}), file=runs)
host, port = flags.metrics.split(":")
assert host == "127.0.0.1"
HTTPServer((host, int(port)), Metrics).serve_forever()
