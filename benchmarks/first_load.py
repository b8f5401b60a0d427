"""Measures how soon a guest's throttled phone shows the name field, against release 1.1.0 in the same run.

Run with `python benchmarks/first_load.py`, in a git checkout. docs/performance.md gives the method.
"""

import argparse
import json
import signal
import sys
from statistics import median

from load.setup import enter_environment

TARGET_RATIO = 0.75
ROWS = {
    "painted_ms": "First paint, ms",
    "usable_ms": "Name field usable, ms",
    "first_load_kb": "Scripts and styles until then, kB",
    "whole_load_kb": "With all that is fetched ahead, kB",
}


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--visits", type=int, default=9, help="visit each version this often (default: 9)")
    parser.add_argument("--json", action="store_true", help="end with the figures as one line of JSON")
    arguments = parser.parse_args()
    if arguments.visits < 1:
        parser.error("--visits must be at least 1")
    return arguments


def main() -> None:
    arguments = parse_arguments()
    enter_environment()
    from checks import prepare_tests
    from load import phone

    prepare_tests()
    # Unwinding stops the servers.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit("Stopped."))
    released_visits, todays_visits = phone.visit_in_turns(arguments.visits)

    figures = {}
    print(f"{'Median':36}{'1.1.0':>8}{'today':>8}{'ratio':>8}")
    for key, title in ROWS.items():
        released = median(visit[key] for visit in released_visits)
        today = median(visit[key] for visit in todays_visits)
        figures[key] = round(today)
        figures[f"{key.rpartition('_')[0]}_ratio"] = round(today / released, 2)
        print(f"{title:36}{released:8.0f}{today:8.0f}{today / released:8.2f}")
    verdict = "met" if figures["usable_ratio"] <= TARGET_RATIO else "missed"
    print(f"The target of {TARGET_RATIO} for usable_ratio is {verdict}.")
    if arguments.json:
        print(json.dumps(figures))


if __name__ == "__main__":
    main()
