import os
from pathlib import Path

import pytest

pytest.register_assert_rewrite("tests.pocket.visits")

from tests.browser.chromium import chromium  # noqa: E402
from tests.pocket.site import build_once  # noqa: E402
from tests.pocket.visits import hosted, visitors  # noqa: E402


@pytest.fixture(scope="session")
def pocket_site(tmp_path_factory):
    """The folder of the built site. All tests share it, so one that changes it has to work on a copy.

    To save building it for each run, name a built one in CODEWORT_POCKET_SITE."""
    if built := os.environ.get("CODEWORT_POCKET_SITE"):
        return Path(built)
    folder = tmp_path_factory.getbasetemp()
    if "PYTEST_XDIST_WORKER" in os.environ:
        folder = folder.parent
    return build_once(folder / "pocket")


@pytest.fixture(scope="session")
async def browser():
    async with chromium() as browser:
        yield browser


@pytest.fixture
async def static_host(pocket_site):
    async with hosted(pocket_site) as host:
        yield host


@pytest.fixture
async def phones(browser, static_host):
    async with visitors(browser, static_host) as party:
        yield party
