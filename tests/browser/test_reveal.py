"""The reveal is large, but stays on the table screen's stage."""

import pytest

from tests.browser.party import TV

COMPUTER = {"computer": "hard", "preset": "quick", "size": 1}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "mode", "guessed", "settings"),
    [
        ("one-letter", "explain", True, {}),
        ("two-letters", "mime", True, {"preset": "quick", "teams": 4}),
        ("missed", "explain", False, {}),
        ("drawn", "draw", True, {"preset": "quick"}),
        ("missed-drawing", "draw", False, {}),
        ("computer", "explain", False, COMPUTER),
    ],
)
async def test_the_reveal_stays_on_the_stage(party, new_table, name, mode, guessed, settings):
    party.server.chance.die = [mode]
    table = await new_table(**settings)
    await table.play_turn(guessed=guessed)
    tv = await party.seated_as(await table.join(screen=True), TV, screen=True)
    phone = await party.seated_as(table.host)
    await phone.page.locator(".term-card").wait_for()
    await tv.page.locator(".term-card").wait_for()
    await tv.shot(f"reveal-{name}-tv")
    await phone.shot(f"reveal-{name}-phone")

    stage, heading, reveal = [
        await tv.page.locator(part).bounding_box() for part in (".stage", ".heading", ".lifting")
    ]
    assert stage["y"] <= heading["y"]
    assert reveal["y"] + reveal["height"] <= stage["y"] + stage["height"]
    assert reveal["width"] <= stage["width"]
