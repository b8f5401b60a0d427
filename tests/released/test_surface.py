"""What releases 1.0.0 and 1.1.0 offered to programs is still there. These lists only ever grow."""

import inspect
import json

import click
import msgspec
import pytest

import codewort
from codewort.cli import main
from tests.released.reading import read_message

ROOM = "/api/rooms/{code}"
ROUTES = {
    *("GET /", "GET /rules", "GET /tv", "GET /r/{code}", "GET /r/{code}/tv", "GET /healthz"),
    "POST /api/rooms",
    *(f"POST {ROOM}/{path}" for path in ("devices", "commands", "ink", "lists", "decks", "recover")),
    *(f"GET {ROOM}/{path}" for path in ("socket", "poll", "view", "drawings/{round}", "qr.svg")),
    *(f"GET {ROOM}/{path}" for path in ("suggestion", "hints", "recap", "decks/{key}.csv", "kit.pdf")),
    f"GET {ROOM}",
    # These came with 1.1.0.
    *("GET /lists", "GET /api/hosting", "GET /api/lists", "GET /api/lists/link.svg", "POST /api/lists"),
    *(f"GET {ROOM}/{path}" for path in ("terms", "terms.csv", "unprintable", "recovery")),
    *(f"POST /api/hosting/{path}" for path in ("key", "address", "link", "quit")),
    *(f"POST /api/lists/{path}" for path in ("reading", "preview", "copies")),
    *(f"POST /api/lists/{{key}}/{path}" for path in ("revisions/{revision}", "delete")),
    *(f"GET /api/lists/{{key}}{path}" for path in ("", "/terms.csv", "/kit.pdf", "/unprintable")),
}
FLAGS = {
    "serve": "--host --port --data-dir --no-browser --public-url --trusted-proxy --deck --column --log-level",
    "deck check": "--json --column --lang",
    "deck list": "",
    "print": "-o --output --deck --paper --column --lang",
    "solve": "--has --not --lang --json",
    "recover": "--data-dir",
}
FUNCTIONS = {
    "is_correct_guess": ["guess", "term", "lang"],
    "next_letter": ["term", "asked"],
    "parse_code_word": ["text"],
    "spell": ["text"],
}


async def test_every_route_is_served(server):
    served = {f"{route.method} {route.resource.canonical}" for route in server.app.router.routes()}
    assert ROUTES - served == set()


@pytest.mark.parametrize("name", FLAGS)
def test_every_command_takes_its_flags(name):
    command = main
    for word in name.split():
        command = command.get_command(click.Context(command), word)

    assert set(FLAGS[name].split()) <= {flag for parameter in command.params for flag in parameter.opts}


@pytest.mark.parametrize("name", FUNCTIONS)
def test_every_function_takes_its_arguments(name):
    parameters = list(inspect.signature(getattr(codewort, name)).parameters.values())
    released = FUNCTIONS[name]

    assert [parameter.name for parameter in parameters[: len(released)]] == released
    assert all(parameter.default is not parameter.empty for parameter in parameters[len(released) :])


async def test_a_room_made_with_no_wishes_plays_as_printed(network):
    host = await network.create()
    room = read_message(host.received[0]).room

    assert (room.settings.setup, room.settings.lang, room.settings.teams) == ("living_room", "de", 2)
    assert room.preset == "classic"


async def test_a_value_that_is_new_to_an_old_client_would_be_noticed(network):
    view = json.loads((await network.create()).received[0])
    view["room"]["new_field"] = 1
    assert read_message(json.dumps(view))

    view["room"]["settings"]["setup"] = "garden"
    with pytest.raises(msgspec.ValidationError):
        read_message(json.dumps(view))
