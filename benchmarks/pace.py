"""How long a game takes: simulated teams play through the real engine. docs/pace.md states the model."""

import argparse
import json

from pacing.at_once import report_at_once
from pacing.computer import report_computer
from pacing.in_turns import LOBBY_FILE, Figures, measure, table_row
from pacing.model import TEAM_COUNTS, write_lengths
from pacing.timed import report_timed

from codewort.rules.house import PRESETS, Preset

DEALS = 1000
QUICK_DEALS = 600


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    extent = parser.add_mutually_exclusive_group()
    extent.add_argument("--quick", action="store_true", help="only Classic and Quick, for two teams")
    extent.add_argument("--write", action="store_true", help="update the lengths that the lobby shows")
    extent.add_argument("--timed", action="store_true", help="games with a time limit instead")
    parser.add_argument("--json", action="store_true", help="end with the two-team figures as a line of JSON")
    kind = parser.add_mutually_exclusive_group()
    kind.add_argument("--computer", action="store_true", help="games against the computer instead")
    kind.add_argument("--at-once", action="store_true", help="games with all teams at once instead")
    options = parser.parse_args(arguments)
    if options.timed:
        if options.computer or options.at_once or options.json:
            parser.error("--timed stands alone")
        report_timed()
        return
    if options.computer or options.at_once:
        if options.quick or options.json:
            parser.error("--quick and --json are for teams that take turns")
        report = report_computer if options.computer else report_at_once
        report(options.write)
        return

    presets = ("classic", "quick") if options.quick else tuple(PRESETS)
    team_counts, deals = ((2,), QUICK_DEALS) if options.quick else (TEAM_COUNTS, DEALS)
    print("| Preset | Teams | Median turns | Middle 80% | First team wins | Median minutes |")
    print("|---|---|---|---|---|---|")
    figures: dict[tuple[Preset, int], Figures] = {}
    for preset in presets:
        for teams in team_counts:
            figures[preset, teams] = measure(preset, teams, deals)
            print(table_row(preset, teams, figures[preset, teams]), flush=True)

    if options.write:
        lengths = {p: {teams: figures[p, teams].lobby_minutes for teams in team_counts} for p in presets}
        write_lengths(LOBBY_FILE, lengths)
    if options.json:
        summary = {
            preset: {"median_turns": found.median_turns, "first_team_wins": round(found.first_team_wins, 4)}
            for (preset, teams), found in figures.items()
            if teams == 2
        }
        print(json.dumps(summary))


if __name__ == "__main__":
    main()
