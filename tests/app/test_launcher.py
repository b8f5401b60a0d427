"""What a double click does, on the app's program before it is frozen."""

import asyncio
import sys
from pathlib import Path

import pytest

from codewort.cli import launcher
from codewort.serving.folder_lock import lock_folder
from codewort.storage.store import Store
from tests.app.double_click import desktop, last_words, quit_from, text_of
from tests.cli.process import eventually

PROGRAM = [sys.executable, Path(__file__).parents[2] / "scripts/app/entry.py"]

pytestmark = pytest.mark.skipif(
    sys.platform != "linux", reason="on macOS the program leaves its first process"
)


@pytest.fixture
async def computer(tmp_path):
    async with desktop(tmp_path, PROGRAM, CODEWORT_PORT="0") as computer:
        yield computer


async def test_two_clicks_at_once_start_one_server_which_either_page_can_quit(computer):
    clicks = [computer.start(), computer.start()]
    await eventually(lambda: len(computer.opened()) == 2)
    start_page, running_game = sorted(computer.opened(), key=lambda page: page.query_string)

    assert (start_page.path_qs, running_game.path_qs) == ("/", "/?running")
    assert start_page.origin() == running_game.origin()

    await quit_from(running_game)
    output = "".join([await last_words(click) for click in clicks])

    assert [click.returncode for click in clicks] == [0, 0]
    assert output.count("all rooms are saved") == 1 and "pass=" not in output


async def test_a_failure_to_start_is_shown_in_the_browser_as_text(computer):
    click, page = await computer.double_click(CODEWORT_DECK="<b>Tiere.txt")

    text = await text_of(page)

    assert "konnte nicht starten" in text and "&lt;b&gt;Tiere.txt" in text
    assert "neither a file nor a built-in deck" in await last_words(click)
    assert click.returncode == 1


async def test_a_server_that_holds_the_folder_and_never_answers_is_a_failure(tmp_path, monkeypatch):
    shown = []
    monkeypatch.setattr(launcher, "show_failure", shown.append)
    monkeypatch.setattr(launcher, "PATIENCE_SECONDS", 0)
    monkeypatch.setenv("CODEWORT_DATA_DIR", str(tmp_path))
    monkeypatch.setenv("CODEWORT_HOST", "127.0.0.1")
    held = Store(tmp_path, lock_folder)

    with pytest.raises(SystemExit):
        await asyncio.to_thread(launcher.launch)

    assert shown == [f"Another Codewort server is already using {tmp_path}."]
    held.close()
