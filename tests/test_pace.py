"""The pace simulation, and the lengths that the lobby takes from it."""

import json
from itertools import product

import pytest
from pacing import at_once, computer, in_turns, model, timed

from benchmarks import pace
from codewort.rules.house import PRESETS
from codewort.rules.sheet import Answer, Sheet
from codewort.words.everyday import everyday_words

LENGTHS = json.loads(in_turns.LOBBY_FILE.read_text(encoding="utf-8"))


def test_a_word_is_solved_when_eight_letters_are_known_or_seven_placed():
    seven = (Answer("E", 4), Answer("R", 2), Answer("B", 1))
    assert not model.is_solved(Sheet(seven))
    assert not model.is_solved(Sheet(seven[:2], "ER..EERE"))
    assert model.is_solved(Sheet(seven, "ER.BEERE"))
    assert model.is_solved(Sheet((*seven, Answer("D", 1))))


def test_a_simulated_game_is_repeatable_and_ends_with_a_cracked_word():
    simulation = model.Simulation("classic", teams=3, deal=0, starter=1)
    result = simulation.play()
    assert simulation.game.phase.cracked
    assert result.turns == len(simulation.game.history) - 1
    assert result == model.Simulation("classic", teams=3, deal=0, starter=1).play()


@pytest.mark.slow
@pytest.mark.parametrize("teams", model.TEAM_COUNTS)
@pytest.mark.parametrize("preset", PRESETS)
def test_the_lobby_shows_about_the_length_that_the_simulation_gives(preset, teams):
    shown = LENGTHS[preset][str(teams)]
    assert shown % 5 == 0
    # Short games vary more for their length, so they need a larger sample.
    deals = 20 if preset == "classic" else 60
    assert in_turns.measure(preset, teams, deals).minutes == pytest.approx(shown, rel=0.15)


def first_team_share(preset, teams, deals):
    """Counted from the games' own records: how often the team that had the first turn won."""
    wins = 0
    for deal, starter in product(range(deals), range(teams)):
        simulation = model.Simulation(preset, teams, deal, starter)
        simulation.play()
        wins += simulation.game.history[0].team in simulation.game.phase.winners
    return wins / (deals * teams)


def test_the_first_teams_share_counts_the_games_that_it_won():
    # Three teams, since with two the share is about a half whichever side is counted.
    measured = in_turns.measure("quick", teams=3, deals=5)
    assert measured.first_team_wins == pytest.approx(first_team_share("quick", teams=3, deals=5))


def test_the_quick_run_ends_with_the_two_team_figures_as_json(monkeypatch, capsys):
    monkeypatch.setattr(pace, "QUICK_DEALS", 5)
    pace.main(["--quick", "--json"])
    figures = json.loads(capsys.readouterr().out.splitlines()[-1])
    assert figures.keys() == {"classic", "quick"}
    assert figures["quick"]["median_turns"] < figures["classic"]["median_turns"]
    for preset, shown in figures.items():
        assert shown["first_team_wins"] == first_team_share(preset, teams=2, deals=5)


@pytest.mark.parametrize("dawdling", [0, 45])
def test_a_class_with_30_minutes_ends_near_them_whatever_its_pace(dawdling):
    figures = timed.measure_timed("quick", teams=4, minutes=30, dawdling=dawdling, deals=8)
    low, high = figures.middle_minutes
    assert 23 < low < high < 35


@pytest.mark.slow
@pytest.mark.parametrize(("level", "share"), [("easy", 0.85), ("normal", 0.55), ("hard", 0.25)])
def test_under_quick_each_level_is_beaten_about_as_often_as_promised_and_in_the_time_shown(level, share):
    shown = json.loads(computer.COMPUTER_LOBBY_FILE.read_text(encoding="utf-8"))["quick"][level]
    found = computer.measure_computer(PRESETS["quick"], "de-standard", level, everyday_words("de"), games=500)
    assert found.players_win == pytest.approx(share, abs=0.07)
    assert found.minutes == pytest.approx(shown, rel=0.15) and found.minutes <= 25


def test_a_simulated_game_against_the_computer_is_repeatable_and_counts_the_players_win():
    games = [
        computer.ComputerSimulation(PRESETS["quick"], "de-standard", "hard", "HIMBEERE", 0) for _ in range(2)
    ]
    first, second = (game.play() for game in games)
    assert first == second and games[0].game.phase.cracked
    assert first.first_team_won == (games[0].game.history[-1].team == 0)


def test_all_at_once_every_team_plays_in_every_turn_until_a_word_is_cracked():
    simulation = at_once.AtOnceSimulation("quick", teams=4, deal=0, starter=0)
    result = simulation.play()
    terms = [turn for turn in simulation.game.history if turn.term]
    assert simulation.game.phase.cracked and len(terms) == 4 * result.turns
    # The engine's own record of how long each performance took.
    assert sum(simulation.playing_seconds) == pytest.approx(sum(turn.seconds for turn in terms), abs=2)


def test_a_class_that_plays_all_at_once_cracks_a_word_and_all_perform():
    figures = at_once.measure_class(at_once.AtOnceSimulation, deals=20)
    assert figures.cracked >= 0.8 and figures.all_perform >= 0.8


@pytest.mark.slow
@pytest.mark.parametrize("teams", model.TEAM_COUNTS)
@pytest.mark.parametrize("preset", PRESETS)
def test_the_lobby_shows_about_the_length_of_a_game_with_all_at_once(preset, teams):
    shown = json.loads(at_once.AT_ONCE_LOBBY_FILE.read_text(encoding="utf-8"))[preset][str(teams)]
    assert at_once.measure_at_once(preset, teams, deals=60).minutes == pytest.approx(shown, rel=0.15)
