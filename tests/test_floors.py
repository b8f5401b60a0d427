"""The lowest versions that `pyproject.toml` allows, under the tests that lean on each library most."""

import os
import subprocess
import sys
import tomllib
from importlib.metadata import distributions
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name
from packaging.version import Version

ROOT = Path(__file__).parents[1]
TELLING_TESTS = [
    "tests/cli/test_idle_connections.py",
    "tests/cli/test_serve.py::test_plain_codewort_takes_every_flag_from_the_environment",
    "tests/cli/test_serve.py::test_a_bad_value_names_its_flag_and_the_cause",
    "tests/decks/test_reading_text.py",
    "tests/decks/test_reading_workbooks.py",
    "tests/decks/test_refusals.py",
    "tests/hosting/test_addresses.py",
    "tests/printing/test_command.py",
    "tests/storage/test_data_folder.py",
    "tests/storage/test_format.py",
    "tests/web/test_bad_requests.py",
    "tests/web/test_site.py",
    "tests/words/test_guesses.py",
]


def floors():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    found = {}
    for requirement in map(Requirement, project["dependencies"]):
        [floor] = [limit.version for limit in requirement.specifier if limit.operator == ">="]
        found[canonicalize_name(requirement.name)] = Version(floor)
    return found


@pytest.mark.slow
@pytest.mark.timeout(900)
def test_the_lowest_versions_install_together_and_pass(tmp_path):
    packages = tmp_path / "packages"
    pins = [f"{name}=={floor}" for name, floor in floors().items()]
    pip = [sys.executable, "-m", "pip", "install", "--quiet", "--no-compile", "--only-binary", ":all:"]
    subprocess.run([*pip, "--target", packages, *pins], check=True)
    found = distributions(path=[str(packages)])
    installed = {canonicalize_name(package.name): Version(package.version) for package in found}
    assert installed.items() >= floors().items()

    # They come before the installed versions, in the servers that the tests start as well.
    environment = {**os.environ, "PYTHONPATH": str(packages), "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
    # A library's newer version may announce a plugin that its lowest one lacks.
    plugins = ["-p", "pytest_asyncio.plugin", "-p", "pytest_timeout"]
    tests = [
        sys.executable,
        "-m",
        "pytest",
        *plugins,
        "-q",
        "-m",
        "not slow",
        "--basetemp",
        tmp_path / "tests",
    ]
    assert subprocess.call([*tests, *TELLING_TESTS], cwd=ROOT, env=environment) == 0
