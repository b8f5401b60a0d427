import json

import pytest
from click.testing import CliRunner

from codewort.cli.solve import solve


def run(*arguments):
    return CliRunner().invoke(solve, arguments)


def words(*arguments):
    result = run(*arguments, "--json")
    assert result.exit_code == 0
    return json.loads(result.stdout)


def test_counts_are_exact():
    found = words("--has", "E=2,N=1", "--not", "ABC")
    assert found
    assert all(word.count("E") == 2 and word.count("N") == 1 and not set(word) & set("ABC") for word in found)


@pytest.mark.parametrize(
    "arguments",
    [
        ("--has", " e = 2, n ", "--not", "a, b c"),
        ("--has", "E=2", "--has", "N=1", "--has", "E=2", "--not", "A", "--not", "BCA"),
        ("--has", "E2 N:1,A=0,", "--not", "BCQXY"),
        ("--has", "ene", "--not", "abc", "--lang", "DE"),
    ],
)
def test_the_way_a_sheet_is_typed_does_not_matter(arguments):
    assert words(*arguments) == words("--has", "E=2,N=1", "--not", "ABC")


def test_words_are_printed_one_a_line_in_the_chosen_language():
    assert "FUSSBALL" in run("--has", "S=2,L=2,F").stdout.splitlines()
    assert "ELEPHANT" in run("--has", "E=2,P,H", "--lang", "en").stdout.splitlines()


def test_no_match_is_no_error():
    assert words("--has", "Z=8") == []
    result = run("--has", "Z=8")
    assert (result.exit_code, result.stdout) == (0, "")
    assert "No word" in result.stderr


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("--has", "E=5,N=4"), "9 letters"),
        (("--has", "E", "--not", "e"), "both"),
        (("--has", "E=two"), "cannot read 'E=two'"),
        (("--has", "E=-1"), "cannot read"),
        (("--has", "Ä=1"), "AE, OE, UE"),
        (("--not", "A=1"), "--not ABC"),
    ],
)
def test_an_impossible_sheet_gets_one_line_and_a_failing_exit(arguments, cause):
    result = run(*arguments, "--json")
    assert (result.exit_code, result.stdout) == (1, "")
    assert cause in result.stderr
    assert len(result.stderr.splitlines()) == 1
