"""Measures what relaying ink costs `codewort serve`, against a Socket.IO relay on Node in the same run.

Run with `python benchmarks/fanout.py`. It needs Linux or macOS, and Node.js with npm. docs/performance.md
gives the method.
"""

import argparse
import json
import signal
import sys
import time

from load.setup import allow_open_files, enter_environment

OPEN_FILES = 10_000


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--quick", action="store_true", help="only the four figures on drawing, within 40 s")
    parser.add_argument("--at-once", action="store_true", help="only a room of 40 in which four teams draw")
    parser.add_argument("--json", action="store_true", help="end with the figures as one line of JSON")
    parser.add_argument("--rooms", type=int, help="draw in this many, not as many as the baseline holds")
    parser.add_argument("--batch-ms", type=float, help="batch for this long, not as the client does")
    arguments = parser.parse_args()
    if arguments.rooms is not None and not 1 <= arguments.rooms <= 1000:
        parser.error("--rooms must be between 1 and 1000")
    if arguments.batch_ms is not None and not 0 <= arguments.batch_ms <= 250:
        parser.error("--batch-ms must be between 0 and 250")
    return arguments


def main() -> None:
    arguments = parse_arguments()
    enter_environment()
    started = time.perf_counter()
    from load import baseline, classroom, drawing, network, pens, report, scale

    allow_open_files(needed=0 if arguments.quick or arguments.at_once else OPEN_FILES)
    # Exiting through an exception lets the `with` blocks stop the servers.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit("Stopped."))
    try:
        batch_ms = pens.client_batch_ms() if arguments.batch_ms is None else arguments.batch_ms
        if arguments.at_once:
            figures = report.report_classes(classroom.measure_classes(arguments.rooms or 1, batch_ms))
        else:
            baseline.install()
            schedule = drawing.QUICK if arguments.quick else drawing.FULL
            measured = drawing.measure_drawing(schedule, batch_ms, started, arguments.rooms)
            figures = report.report_drawing(measured, batch_ms)
            if not arguments.quick:
                figures |= report.report_scale(scale.measure_scale())
    except (network.Failure, OSError) as failure:
        sys.exit(f"The benchmark failed. {failure}")
    report.report_targets(figures)
    if arguments.json:
        print(json.dumps(figures))


if __name__ == "__main__":
    main()
