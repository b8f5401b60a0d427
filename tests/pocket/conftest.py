import os

import pytest

from tests.browser.chromium import chromium
from tests.pocket.site import build_once


@pytest.fixture(scope="session")
def pocket_site(tmp_path_factory):
    """The folder of the built site. All tests share it, so one that changes it has to work on a copy."""
    folder = tmp_path_factory.getbasetemp()
    if "PYTEST_XDIST_WORKER" in os.environ:
        folder = folder.parent
    return build_once(folder / "pocket")


@pytest.fixture(scope="session")
async def browser():
    async with chromium() as browser:
        yield browser
