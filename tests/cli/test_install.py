"""The working tree, installed as a stranger would install a clone of it."""

import gzip
import re
import shutil
import subprocess
import sys
from pathlib import Path
from typing import get_args

import pytest

from codewort.rules.cards import ScreenLang
from tests.cli.process import environment, serving
from tests.support.devices import Network
from tests.support.table import seat_table

ROOT = Path(__file__).parents[2]
FIRST_LOAD_BYTES = 100_000

pytestmark = pytest.mark.slow


@pytest.fixture
def clone(tmp_path):
    """What a clone would hold if the working tree were committed now: nothing that git ignores."""
    listing = ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"]
    clone = tmp_path / "clone"
    for name in subprocess.check_output(listing, cwd=ROOT, text=True).split("\0"):
        # Git still lists a file whose deletion is not staged.
        if (ROOT / name).is_file():
            (clone / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, clone / name)
    return clone


@pytest.fixture
def bare(tmp_path):
    """An environment whose PATH has a shell and little else, so no node."""
    tools = tmp_path / "tools"
    tools.mkdir()
    for tool in ("sh", "uname", "sed", "basename"):
        (tools / tool).symlink_to(shutil.which(tool))
    return environment(PATH=str(tools), PYTHONPATH="")


@pytest.fixture
def installed(tmp_path, bare, clone):
    venv = tmp_path / "venv"
    subprocess.run([sys.executable, "-m", "venv", venv], check=True)
    pip = [venv / "bin/pip", "install", "--quiet", "--no-compile", "-c", ROOT / "constraints.txt"]
    subprocess.run([*pip, clone], env=bare, cwd=tmp_path, check=True)
    return venv / "bin/codewort"


@pytest.mark.skipif(not (ROOT / ".git").exists(), reason="this is not a git checkout")
async def test_an_install_from_a_clone_with_no_node_serves_the_built_client(tmp_path, bare, installed):
    async with (
        serving(tmp_path / "data", command=[installed], env=bare, cwd=tmp_path) as server,
        Network(server.url) as network,
    ):
        page = (await network.request("GET", "/")).body.decode()
        # tests/browser/test_parts.py shows that a guest needs no more than these and one language's texts.
        paths = set(re.findall(r'"(static/(?!text-)[^"]+\.(?:js|css))"', page))
        version = (await network.request("GET", "/static/version.txt")).body.decode()
        assets = [await network.request("GET", f"/{path}") for path in paths]
        text_paths = [f"/static/text-{lang}.{version}.js" for lang in get_args(ScreenLang)]
        texts = [await network.request("GET", path) for path in text_paths]
        table = await (await seat_table(network)).reach("performing")

        assert (await table.host.request("GET", "")).json["presets"]
        assert (await table.host.request("GET", "/kit.pdf")).body.startswith(b"%PDF")
    assert {Path(path).suffix for path in paths} == {".js", ".css"}
    assert all(asset.status == 200 and asset.body for asset in assets + texts)
    for language in texts:
        assert sum(len(gzip.compress(asset.body)) for asset in (*assets, language)) <= FIRST_LOAD_BYTES
