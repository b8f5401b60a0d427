"""How many awards a game gives, and how many players share one. docs/pace.md states the model."""

from collections import Counter
from statistics import fmean

from pacing.at_once import AtOnceSimulation, play_games
from pacing.model import Simulation

from codewort.rules.house import Preset
from codewort.table.recap.awards import honours_of, most_telling

GAMES = 100
TABLES: tuple[tuple[str, type[Simulation], Preset, int, int], ...] = (
    ("Quick, 4 players", Simulation, "quick", 2, 4),
    ("Quick, 7 players", Simulation, "quick", 2, 7),
    ("Classic, 7 players", Simulation, "classic", 2, 7),
    ("All at once, 20 players", AtOnceSimulation, "quick", 4, 20),
)


def main() -> None:
    print("| Game | Awards a game | Games with none | Shared awards | Most holders of one |")
    print("|---|---|---|---|---|")
    kinds: Counter[str] = Counter()
    for name, kind, preset, teams, players in TABLES:
        games = play_games(kind, preset, teams, GAMES, players=players)
        by_game = [Counter(honour.kind for honour in most_telling(honours_of(each.game))) for each in games]
        holders = [count for awards in by_game for count in awards.values()]
        kinds.update(award for awards in by_game for award in awards)
        print(
            f"| {name} | {len(holders) / GAMES:.1f} | {fmean(not awards for awards in by_game):.0%} "
            f"| {fmean(count > 1 for count in holders):.0%} | {max(holders)} |"
        )
    print(", ".join(f"{award} {count / GAMES / len(TABLES):.0%}" for award, count in kinds.most_common()))


if __name__ == "__main__":
    main()
