"""The index on disk, made from a word list of three entries."""

import os
import sqlite3
import tempfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from simplemma.strategies.dictionaries import DefaultDictionaryFactory

from codewort.words import index
from codewort.words.lexicon import Lemma, Lexicon

HOUSE = {Lemma("HAUS", capitalised=True)}


@pytest.fixture(autouse=True)
def builds(monkeypatch, tmp_path):
    """A language for each time that the word list was read."""
    read = []

    def get_dictionary(_, lang):
        read.append(lang)
        return {"Häuser": "Haus", "Gebäude": "Gebäude", "Café": "Café"}

    monkeypatch.setattr(DefaultDictionaryFactory, "get_dictionary", get_dictionary)
    monkeypatch.setenv(index.CACHE_VARIABLE, str(tmp_path / "my cache #1?"))
    return read


def look_up():
    return Lexicon("de").lemmas("HAEUSER")


def test_it_is_keyed_by_the_games_spelling():
    lexicon = Lexicon("de")
    assert "CAFE" in lexicon
    assert "HAUSER" not in lexicon
    assert lexicon.code_words() == ["GEBAEUDE"]


def test_it_is_built_once(builds):
    assert look_up() == look_up() == HOUSE
    assert builds == ["de"]


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"",
        lambda data: data[: len(data) // 2],
        lambda data: b"no database" * 1000,
        lambda data: data.replace(b"HAUS", b"MAUS"),
    ],
    ids=["emptied", "cut short", "overwritten", "one letter changed"],
)
def test_a_damaged_one_is_built_anew(builds, damage):
    look_up()
    path = index.cached_path("de")
    path.write_bytes(damage(path.read_bytes()))

    assert look_up() == look_up() == HOUSE
    assert len(builds) == 2


def test_one_that_is_damaged_while_it_is_open_is_built_anew():
    lexicon = Lexicon("de")
    lexicon.open()
    index.cached_path("de").write_bytes(b"")

    assert lexicon.lemmas("HAEUSER") == HOUSE


def test_an_outdated_one_is_replaced(builds, monkeypatch):
    look_up()
    os.utime(index.cached_path("de"), (0, 0))
    monkeypatch.setattr("importlib.metadata.version", lambda _: "99")

    assert look_up() == HOUSE
    assert len(builds) == 2
    assert list(index.cached_path("de").parent.iterdir()) == [index.cached_path("de")]


@pytest.mark.parametrize("temporary", ["writable", "missing"])
def test_an_unwritable_cache_costs_only_time_and_leaves_no_file(monkeypatch, tmp_path, temporary):
    index.cached_path("de").parent.write_text("a file in the folder's place")
    (tmp_path / "writable").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / temporary))

    assert look_up() == HOUSE
    assert not list((tmp_path / "writable").iterdir())


def test_several_may_build_at_once():
    with ThreadPoolExecutor(4) as pool:
        paths = set(pool.map(index.build_index, ["de"] * 8))

    assert paths == set(index.cached_path("de").parent.iterdir()) == {index.cached_path("de")}
    assert look_up() == HOUSE


def test_a_file_that_another_server_puts_in_its_place_is_not_taken_for_damage(builds, monkeypatch):
    path = index.build_index("de")
    connect = sqlite3.connect

    def connect_after_the_other_server(*arguments, **options):
        monkeypatch.setattr(sqlite3, "connect", connect)
        with closing(index.derive_index("de")) as other:
            # Two builds hold the same words, but need not be equal byte for byte.
            other.executescript("CREATE TABLE padding (unused)")
            index.save_index(other, "de")
        return connect(*arguments, **options)

    monkeypatch.setattr(sqlite3, "connect", connect_after_the_other_server)
    lexicon = Lexicon("de")
    lexicon.adopt(path)

    assert lexicon.lemmas("HAEUSER") == HOUSE
    assert len(builds) == 2
