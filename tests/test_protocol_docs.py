"""docs/protocol.md and the client's types are held to the code."""

import asyncio
import os
import re
import runpy
import sys
from pathlib import Path
from typing import get_args

import msgspec

from codewort.api.answers import status_of
from codewort.rules.moves import Move, Timeless
from codewort.rules.play.rounds import DRUM_ROLL_SECONDS
from codewort.table.actions import RoomAction
from codewort.table.messages import ClientMessage, Drawing, Refusal
from codewort.table.refusal import Reason
from codewort.table.views.view import View

ROOT = Path(__file__).parent.parent
PAGE = (ROOT / "docs/protocol.md").read_text(encoding="utf-8")


def section(title):
    return re.search(rf"^#+ {title}\n(.*?)(?=^#|\Z)", PAGE, re.M | re.S)[1]


def quoted(text):
    return re.findall(r"`([^`]+)`", text)


def rows(title):
    """The cells of each row in a section's tables that starts with a name."""
    return [line.split("|")[1:-1] for line in section(title).splitlines() if line.startswith("| `")]


def blocks(language):
    return re.findall(rf"^```{language}\n(.*?)^```", PAGE, re.M | re.S)


def signatures(actions):
    return {
        kind.__struct_config__.tag: [f.name + "?" * (not f.required) for f in msgspec.structs.fields(kind)]
        for kind in get_args(actions)
    }


def test_the_page_lists_every_action_with_its_fields_in_order():
    for title, actions in [("Room actions", RoomAction), ("Moves", Move)]:
        assert {quoted(row[0])[0]: quoted(row[1]) for row in rows(title)} == signatures(actions)


def test_the_page_marks_the_moves_that_need_no_moment():
    assert {quoted(row[0])[0] for row in rows("Moves") if "any moment" in row[2]} == set(signatures(Timeless))


async def test_the_page_lists_every_route(server):
    routes = {f"{route.method} {route.resource.canonical}" for route in server.app.router.routes()}
    served = {route for route in routes if not route.startswith("HEAD") and "/static" not in route}
    assert {route for row in rows("Routes") for route in quoted(row[0])} == served


def test_the_page_lists_every_refusal_with_its_status():
    listed = {reason: int(row[1]) for row in rows("Refusals") for reason in quoted(row[0])}
    assert listed == {reason: status_of(reason) for reason in get_args(Reason)}


def test_the_page_names_every_field_and_value_that_a_device_is_sent():
    _, schemas = msgspec.json.schema_components([View, Drawing, Refusal])

    def names(schema):
        if isinstance(schema, dict):
            yield from schema.get("properties", ())
            yield from (value for value in schema.get("enum", ()) if isinstance(value, str))
        if isinstance(schema, dict | list):
            for child in schema.values() if isinstance(schema, dict) else schema:
                yield from names(child)

    prose = re.sub(r"```.*?```", "", PAGE, flags=re.S)
    assert set(names(schemas)) - set(re.findall(r"\w+", " ".join(quoted(prose)))) == set()


def test_the_sample_messages_decode():
    decoded = [msgspec.json.decode(block, type=ClientMessage) for block in blocks("json")]
    assert [type(message).__name__ for message in decoded] == ["Command", "Ink"]


def test_the_clients_types_are_those_of_the_server():
    script = runpy.run_path(str(ROOT / "scripts/protocol_types.py"))
    assert script["TARGET"].read_text() == script["generate"](), "run scripts/protocol_types.py"


async def test_the_example_client_plays_to_a_win(server, network):
    [source] = blocks("python")
    client = await asyncio.create_subprocess_exec(
        *(sys.executable, "-c", source, server.url),
        stdout=asyncio.subprocess.PIPE,
        env=os.environ | {"no_proxy": "127.0.0.1"},
    )
    try:
        _, code = (await client.stdout.readline()).decode().split()
        screen = await network.join(code, screen=True)
        while True:
            await screen.until(lambda: screen.game and screen.game.phase in ("drum_roll", "finished"))
            if screen.game.phase == "finished":
                break
            await server.advance(DRUM_ROLL_SECONDS)
            await screen.sync()
        assert await client.communicate() == (f"Team {screen.game.winners[0]} wins\n".encode(), None)
        assert screen.game.cracked
        assert screen.game.played > 1
    finally:
        if client.returncode is None:
            client.kill()
            await client.wait()
