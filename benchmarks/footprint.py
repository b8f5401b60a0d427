"""Measures a whole `codewort serve`: its memory, the time to its first word lookup, and its CPU when all
rooms draw.

Run with `python benchmarks/footprint.py`. It needs Linux or macOS. docs/performance.md gives the method."""

import argparse
import json
import os
import signal
import sys
from tempfile import TemporaryDirectory

from load.setup import allow_open_files, enter_environment

FILES_A_ROOM = 10


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rooms", type=int, default=200, help="play this many games (default: 200)")
    parser.add_argument("--json", action="store_true", help="end with the figures as one line of JSON")
    arguments = parser.parse_args()
    if not 1 <= arguments.rooms <= 1000:
        parser.error("--rooms must be between 1 and 1000")
    return arguments


def main() -> None:
    arguments = parse_arguments()
    enter_environment()
    from load import network, pens, report, whole_server

    allow_open_files(needed=arguments.rooms * FILES_A_ROOM)
    # Exiting through an exception lets the `with` blocks stop the servers.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit("Stopped."))
    try:
        with TemporaryDirectory(prefix="codewort-cache-") as cache:
            os.environ["CODEWORT_CACHE_DIR"] = cache
            measured = whole_server.measure_footprint(arguments.rooms, pens.client_batch_ms())
    except (network.Failure, OSError) as failure:
        sys.exit(f"The benchmark failed. {failure}")
    figures = report.report_footprint(measured)
    report.report_targets(figures)
    if arguments.json:
        print(json.dumps(figures))


if __name__ == "__main__":
    main()
