"""Measures the pocket edition's download, and the CPU time of its start and of a command, as ratios.

Run with `python benchmarks/pocket.py`. docs/pocket.md gives the method.
"""

import argparse
import asyncio
import json
import signal
import sys

from load.setup import enter_environment

TARGETS = {"download_mb": 8.0, "start_ratio": 1.5, "command_ratio": 4.0}
ROWS = {
    "download_mb": "Download until it plays offline, gzipped, MB",
    "later_mb": "Fetched when first needed, MB",
    "start_ms": "CPU of a later start, until a stored game shows, ms",
    "bare_ms": "CPU of a bare Pyodide's start, as it is published, ms",
    "start_ratio": "  ratio",
    "compiled_ms": "The same with the site's compiled standard library, ms",
    "compiled_ratio": "  ratio",
    "command_ms": "CPU of a command with its save, ms",
    "server_command_ms": "The same on a server, ms",
    "command_ratio": "  ratio",
    "early_command_ms": "CPU of one of the first hundred after a start, ms",
    "early_command_ratio": "  ratio",
}


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=5, help="measure each figure this often (default: 5)")
    parser.add_argument("--json", action="store_true", help="end with the figures as one line of JSON")
    arguments = parser.parse_args()
    if arguments.rounds < 1:
        parser.error("--rounds must be at least 1")
    return arguments


def main() -> None:
    arguments = parse_arguments()
    enter_environment()
    from checks import prepare_tests
    from environment import ROOT

    prepare_tests()
    sys.path.append(str(ROOT))
    from load.pocket_edition import measure

    # Unwinding stops the browser and the server.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit("Stopped."))
    figures = asyncio.run(measure(arguments.rounds))

    for key, title in ROWS.items():
        line = f"{title:58}{figures[key]:9.2f}"
        if key in TARGETS:
            line += f"   at most {TARGETS[key]}: {'met' if figures[key] <= TARGETS[key] else 'MISSED'}"
        print(line)
    if arguments.json:
        print(json.dumps({key: round(figures[key], 2) for key in ROWS}))


if __name__ == "__main__":
    main()
