"""The app as a host gets it. `scripts/test-windows` runs this on the Windows app, under Wine."""

import os
import shutil
import socket
import subprocess
import sys
from importlib.metadata import requires, version
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from xlsxwriter import Workbook

from codewort.serving.listening import PORT_FILE
from codewort.words.index import cached_path
from tests.app.double_click import WINE, desktop, last_words, quit_from, text_of
from tests.cli.process import eventually
from tests.support.devices import Network
from tests.support.table import seat_table

SCRIPTS = Path(__file__).parents[2] / "scripts"
INDEX_SECONDS = 300
ANIMALS = ["Igel", "Reh", "Hase", "Fuchs", "Dachs", "Käuzchen"]

pytestmark = [
    pytest.mark.slow,
    pytest.mark.timeout(900),
    pytest.mark.skipif(sys.platform != "linux", reason="the stand-in for a desktop is made for Linux"),
]


@pytest.fixture
def archive(tmp_path):
    if WINE:
        return Path(os.environ["CODEWORT_WINDOWS_APP"])
    subprocess.run([sys.executable, SCRIPTS / "app_archive.py", tmp_path / "dist"], check=True)
    [built] = (tmp_path / "dist").iterdir()
    return built


@pytest.fixture
def app(tmp_path, archive):
    shutil.unpack_archive(archive, tmp_path / "Für später")
    [folder] = (tmp_path / "Für später").iterdir()
    return folder


async def test_the_app_from_its_archive_to_a_win(tmp_path, archive, app):
    """One test, so that the app is built once however many processes run the tests."""
    assert archive.stat().st_size <= 90e6
    check_what_it_carries(app)
    program = [WINE, app / "Codewort.exe"] if WINE else [app / "Codewort"]
    async with desktop(tmp_path, program, CODEWORT_CACHE_DIR="cache") as computer:
        await use_the_command_line(computer)
        server, start_page = await start_beside_another_program(computer)
        async with Network(str(start_page.origin())) as network:
            await play_with_a_list_and_print_it(network, tmp_path)
        await click_again_and_quit(computer, server, start_page)
        await fail_to_start(computer)


def check_what_it_carries(app):
    needed = [Requirement(line) for line in requires("codewort")]
    licensed = {folder.name for folder in (app / "licences/packages").iterdir() if any(folder.iterdir())}

    assert licensed >= {
        "codewort",
        "pyinstaller",
        *(package.name for package in needed if not package.marker),
    }
    assert not licensed & {"pytest", "mypy", "pillow", "playwright"}
    assert "Open Database License" in (app / "licences/word-lists.txt").read_text()
    assert sorted(path.stem for path in app.rglob("*.plzma")) == ["de", "en", "es", "fr"]


async def use_the_command_line(computer):
    assert version("codewort") in await last_words(computer.start("--version"))
    assert "MOUNTAIN" in await last_words(computer.start("solve", "--lang", "en", "--has", "N=2,M=1,U=1"))


async def start_beside_another_program(computer):
    computer.data_dir.mkdir()
    with socket.create_server(("127.0.0.1", 0)) as other:
        taken = other.getsockname()[1]
        (computer.data_dir / PORT_FILE).write_text(str(taken))
        server, page = await computer.double_click()

    assert page.port != taken and page.port == int((computer.data_dir / PORT_FILE).read_text())
    assert page.path_qs == "/" and "static/main." in await text_of(page)
    return server, page


async def play_with_a_list_and_print_it(network, folder):
    with Workbook(folder / "Tiere.xlsx") as workbook:
        workbook.add_worksheet().write_column(0, 0, ANIMALS)
    table = await seat_table(network)
    host = table.host

    read = await host.request("POST", "/lists", data=(folder / "Tiere.xlsx").read_bytes())
    wish = {"title": "Tiere", "lang": "de", "entries": read.json["entries"]}
    saved = await host.request("POST", "/decks", json=wish)
    await table.do("configure", decks=[saved.json["key"]])
    assert (await host.request("GET", "/kit.pdf")).body.startswith(b"%PDF")

    await eventually(lambda: (folder / "cache" / cached_path("de").name).exists(), INDEX_SECONDS)
    await table.reach("choosing")
    assert await host.refused("choose_word", text="Blorbung") == "unknown_word"
    await table.reach("ready")
    assert table.performer.seat.terms[0].text in ANIMALS
    await table.reach("reveal")
    await table.reach("finished")


async def click_again_and_quit(computer, server, start_page):
    second, page = await computer.double_click()
    assert (page.origin(), page.path_qs) == (start_page.origin(), "/?running")
    assert await last_words(second) == ""

    await quit_from(page)

    log = await last_words(server)
    assert server.returncode == 0 and log.endswith("all rooms are saved\n"), log
    assert "Traceback" not in log and "WARNING" not in log, log


async def fail_to_start(computer):
    _, page = await computer.double_click(CODEWORT_DATA_DIR="Tiere.xlsx/data")

    assert "Cannot use the data folder" in await text_of(page)
