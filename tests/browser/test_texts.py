"""The tests' view of the client's texts. None of this needs a browser."""

import ast
import re
from pathlib import Path

import pytest

from tests.browser.texts import ANY, Group, UnknownText, either, en, exactly, t

TESTS = Path(__file__).parent.parent
CATALOGUES = {"t": t, "en": en}


def follow(node):
    """What a chain such as `t.lobby.sit` stands for, or None if the node is something else."""
    if isinstance(node, ast.Name):
        return CATALOGUES.get(node.id)
    if isinstance(node, ast.Attribute) and isinstance(group := follow(node.value), Group):
        return group[node.attr]
    return None


def test_every_text_that_a_test_names_exists():
    """A slow test would otherwise be the first to notice that a key was renamed."""
    sources = {path: path.read_text(encoding="utf-8") for path in TESTS.rglob("*.py")}
    users = {path: source for path, source in sources.items() if "tests.browser.texts import" in source}
    missing = []
    for path, source in users.items():
        for node in ast.walk(ast.parse(source)):
            try:
                follow(node)
            except UnknownText as error:
                missing.append(f"{path.name}:{node.lineno}: {error}")
    assert users
    assert missing == []


def test_a_text_is_filled_by_the_clients_own_function_in_each_language():
    assert t.teams[1] in t.privacy.weAre(1)
    assert en.teams[1] in en.privacy.weAre(1)
    assert t.privacy.weAre(1) != en.privacy.weAre(1)


def test_a_value_left_open_gives_a_pattern():
    assert exactly(t.privacy.iAm(ANY)).search(t.privacy.iAm("Anna (2)"))
    assert exactly(t.privacy.weAre(ANY)).search(t.privacy.weAre(2))
    assert not t.privacy.iAm(ANY).search(t.privacy.toPlayer("Anna"))
    assert either(t.close, en.close).fullmatch(en.close)


def test_an_unknown_key_or_a_missing_value_is_named():
    with pytest.raises(UnknownText, match=re.escape("has no text lobby.sitDown")):
        t.lobby["sitDown"]
    with pytest.raises(TypeError, match=re.escape("privacy.toTeam")):
        t.privacy.toTeam()
