"""Sound is rendered and measured, in decibels below full scale. Nobody listens."""

import os
import subprocess
from pathlib import Path

import pytest
from playwright.async_api import expect

from tests.browser.party import LAPTOP
from tests.browser.texts import t

LOBBY_SECONDS = int(os.environ.get("CODEWORT_LOBBY_SECONDS", "20"))
BUNDLE = """
    import { build, stop } from "esbuild";
    const { outputFiles } = await build({ entryPoints: [Deno.args[0]], bundle: true, write: false });
    console.log(outputFiles[0].text);
    await stop();
"""
# As a browser that allows no sound before a key or a click. It counts the notes that are started.
STRICT_BROWSER = """
    window.notes = 0;
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (at) { notes++; start.call(this, at) };
    let pressed = false;
    addEventListener("keydown", () => pressed = true, true);
    window.AudioContext = class extends OfflineAudioContext {
        constructor() { super(1, 1, 44100) }
        get state() { return pressed ? "running" : "suspended" }
        async resume() { this.dispatchEvent(new Event("statechange")) }
    };
"""


@pytest.fixture
def listening_script():
    script = Path(__file__).with_name("listening.js")
    client = script.parents[2] / "client"
    return subprocess.check_output(["deno", "eval", BUNDLE, script], cwd=client, text=True)


@pytest.fixture
async def studio(browser, listening_script):
    page = await browser.new_page()
    await page.add_script_tag(content=listening_script)
    yield page
    await page.close()


async def test_music_keeps_time_stays_below_the_tunes_and_never_clips(studio):
    lobby = await studio.evaluate(f"measurePiece('lobby', {LOBBY_SECONDS})")
    calm = await studio.evaluate("measurePiece('calm', 10)")
    hurried = await studio.evaluate("measurePiece('hurried', 15)")
    tunes = await studio.evaluate("measureTunes()")
    print(f"{lobby=}\n{calm=}\n{hurried=}\n{tunes=}")

    for piece, tempo in ((lobby, 96), (calm, 100), (hurried, 150)):
        assert piece["tempo"] == pytest.approx(tempo, abs=1)
        assert piece["loudestSecond"] - piece["quietestSecond"] < 10
        assert piece["above200"] > 0.15, "a TV's loudspeakers have no bass"
        assert piece["above4000"] < 0.01, "it would be shrill"
        assert piece["afterFade"] < -90
        assert piece["peak"] < -10
    assert -45 < calm["level"] < hurried["level"] < lobby["level"] < -25
    assert all(hurried["peak"] < tune["peak"] < -4 for tune in tunes.values())


@pytest.mark.slow
async def test_the_table_screen_asks_for_a_key_and_then_plays_until_music_is_switched_off(party, table):
    screen = await party.seated_as(
        await table.join(screen=True),
        LAPTOP,
        screen=True,
        prepare=lambda page: page.add_init_script(STRICT_BROWSER),
    )
    await screen.sees(t.menu.allowSound)
    await screen.shot("tv-asks-for-sound")
    assert await screen.page.evaluate("notes") == 0
    await screen.page.keyboard.press("Enter")
    await expect(screen.button(t.menu.allowSound)).to_have_count(0)
    await screen.page.wait_for_function("() => notes > 0")

    await screen.tap(t.menu.title)
    await screen.flip(t.menu.music)
    await expect(screen.front.get_by_role("switch", name=t.menu.sound)).to_be_checked()
    await screen.page.reload()
    await screen.sees(t.menu.allowSound)
    await screen.page.keyboard.press("Enter")
    await screen.tap(t.menu.title)
    await expect(screen.front.get_by_role("switch", name=t.menu.music)).not_to_be_checked()
    assert await screen.page.evaluate("notes") == 0
