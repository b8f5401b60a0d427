"""What importing a package really loads. import-linter does not see what `codewort/__init__.py` brings."""

import subprocess
import sys

import pytest

IMPORT_ALL_OF = """
import importlib, pkgutil, sys
package = importlib.import_module(sys.argv[1])
for module in pkgutil.walk_packages(package.__path__, f"{package.__name__}."):
    importlib.import_module(module.name)
print(*sys.modules)
"""

ONLY_FOR_A_SERVER = {
    *("aiohttp", "yarl", "multiprocessing", "filelock", "segno", "typst"),
    *("codewort.web", "codewort.hosting", "codewort.printing", "codewort.serving"),
}
ONLY_WHEN_NEEDED = {"charset_normalizer", "python_calamine", "platformdirs", "simplemma", "rapidfuzz"}


def loaded_by(package):
    command = [sys.executable, "-c", IMPORT_ALL_OF, package]
    return set(subprocess.run(command, check=True, capture_output=True, text=True).stdout.split())


def test_the_rules_load_no_sql_and_no_asyncio():
    loaded = loaded_by("codewort.rules")

    assert "codewort.rules.engine" in loaded
    assert not loaded & {"sqlite3", "asyncio", "codewort.words", *ONLY_FOR_A_SERVER, *ONLY_WHEN_NEEDED}


@pytest.mark.parametrize("package", ["codewort.rooms", "codewort.api"])
def test_rooms_and_routes_load_nothing_that_a_browser_lacks_or_may_never_need(package):
    loaded = loaded_by(package)

    assert "codewort.rooms.room" in loaded
    assert not loaded & (ONLY_FOR_A_SERVER | ONLY_WHEN_NEEDED)


def test_the_function_that_loads_late_is_listed_and_can_be_imported_by_name():
    import codewort
    from codewort import is_correct_guess

    assert is_correct_guess("Hunde", "Hund", "de")
    assert "is_correct_guess" in dir(codewort)
    assert not hasattr(codewort, "is_wrong_guess")
