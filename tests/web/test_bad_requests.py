"""Whatever is sent, the answer is a refusal: no 500, no traceback in the log and no change."""

import logging

import pytest

from codewort.rooms.limits import Limits, Rate
from codewort.serving.logs import worth_logging
from tests.web.wire import open_raw, raw_request, raw_status

HUGE = b"9" * 5000
BODIES = [
    b"{",
    b"null",
    b"\xff\xfe\x00",
    b'{"\xff":1}',
    b'{"\\ud800":1}',
    b'{"setup":"\\udc00"}',
    b'{"device":%b}' % HUGE,
    b'{"type":"hello","token":"\\ud800"}',
    b'{"type":"\xed\xa0\x80"}',
    b'{"type":"command","id":"\\ud800","action":{"type":"start"}}',
    b'{"type":"command","id":"a","action":{"type":"sit","name":"\\ud83d"}}',
    b'{"type":"command","id":"a","action":{"type":"sit","name":"\xed\xa0\x80"}}',
    b'{"type":"command","id":"a","action":{"type":"sit","name":"Zoe","team":%b}}' % HUGE,
    b'{"type":"command","id":"a","action":{"type":"sit","name":"Zoe","team":%d}}' % 2**64,
    b'{"type":"command","id":"a","action":{"type":"sit","name":"Zoe","team":-1}}',
    b'{"type":"command","id":"a","action":{"type":"configure","teams":%d}}' % 2**64,
    b'{"type":"command","id":"a","action":{"type":"configure","decks":["\\u0000"]}}',
    b'{"type":"command","id":"a","seat":1e999,"action":{"type":"start"}}',
    b'{"type":"ink","round":%d,"seat":0,"n":%d}' % (2**64, 2**64),
    b'[{"type":"ink","round":0,"seat":0,"n":0,"points":[NaN]}]',
    b'{"title":"\\ud800","lang":"de","entries":[]}',
    b'{"title":"a","lang":"de","entries":[{"text":"a","x":' + b"[" * 16_000,
]
HOSTS = [
    b"",
    b":",
    b"[",
    b"[::1",
    b"a:b",
    b"a:99999",
    b"a b",
    b"a/b",
    b"a@b",
    b"\xff",
    b"xn--",
    b"a" * 300,
    b"[v1.x]",
]
PARTS = [b"%00", b"%ff", b"%ED%A0%80", b"%C3%9F" * 5, b"%2F", b"%2e%2e", b"'--", b"%", b"A" * 4000, b"1" * 30]


@pytest.fixture
def server_options():
    endless = Rate(1e9, 0)
    return {"limits": Limits(commands=endless, wrong_codes=endless, file_jobs=endless)}


@pytest.fixture
async def host(server, network, caplog):
    host = await network.create()
    before = await server.state(host.code)
    yield host
    assert await server.state(host.code) == before
    assert not [r for r in caplog.get_records("call") if r.levelno >= logging.ERROR and worth_logging(r)]


def authorised(device, method, path, *headers, **options):
    line = b"%b /api/rooms/%b%b" % (method, device.code.encode(), path)
    return raw_request(line, b"Authorization: Bearer " + device.token.encode(), *headers, **options)


@pytest.mark.parametrize("path", ["/devices", "/commands", "/ink", "/decks", "/recover"])
async def test_a_bad_body_is_refused_with_a_reason(host, path):
    for body in BODIES:
        reply = await host.request("POST", path, data=body)
        assert 400 <= reply.status < 500 and reply.json["type"] == "refusal", body


async def test_a_bad_wish_makes_no_room(server, network, host):
    for body in BODIES:
        assert (await network.request("POST", "/api/rooms", data=body)).json["reason"] == "malformed", body
    assert server.registry.loaded == 1


async def test_a_bad_message_is_refused_and_its_socket_carries_on(host):
    for body in BODIES:
        seen = len(host.messages)
        await host.socket.send_bytes(body)
        await host.sync()
        assert host.messages[seen].reason, body


async def test_a_bad_greeting_is_refused(server, network, host):
    for body in BODIES:
        async with network.http.ws_connect(f"{server.url}/api/rooms/{host.code}/socket") as socket:
            await socket.send_bytes(body)
            assert (await socket.receive_json())["reason"] == "malformed", body


@pytest.mark.parametrize("path", [b"", b"/qr.svg", b"/view"])
async def test_an_odd_host_header_is_no_server_error(server, host, path):
    for name in HOSTS:
        assert await raw_status(server, authorised(host, b"GET", path, host=name)) in (200, 400), name


@pytest.mark.parametrize(
    "line",
    [
        b"GET /api/rooms/%b",
        b"GET /api/rooms/%b/qr.svg",
        b"POST /api/rooms/%b/devices",
        b"GET /api/rooms/%b/poll",
        b"GET /api/rooms/CODE/drawings/%b",
        b"GET /api/rooms/CODE/decks/%b.csv",
        b"GET /api/rooms/CODE/kit.pdf?paper=%b",
        b"GET /api/rooms/CODE/poll?session=%b",
        b"POST /api/rooms/CODE/lists?column=%b",
        b"GET /static/%b",
        b"GET /r/%b",
    ],
)
async def test_an_odd_part_of_an_address_is_no_server_error(server, host, line):
    token = b"Authorization: Bearer " + host.token.encode()
    for part in [*PARTS, b"\xff", "ßßßßß".encode()]:
        body = b"Igel;Reh\nHase;Fuchs" if b"lists" in line else b""
        request = raw_request(line.replace(b"CODE", host.code.encode()) % part, token, body=body)
        assert await raw_status(server, request) < 500, part


@pytest.mark.parametrize("header", [b"Authorization", b"Origin", b"X-Forwarded-For", b"Range", b"Upgrade"])
async def test_an_odd_header_is_no_server_error(server, host, header):
    lines = [
        b"GET /static/version.txt",
        *(b"GET /api/rooms/%b/%b" % (host.code.encode(), p) for p in (b"view", b"socket")),
    ]
    for value in (b"", b"\xff", b"Bearer \xed\xa0\x80", b"bytes=9-1", b"websocket"):
        for line in lines:
            assert await raw_status(server, raw_request(line, header + b": " + value)) < 500, (line, value)


async def test_a_body_that_is_not_in_its_declared_encoding_is_refused(server, host):
    request = authorised(host, b"POST", b"/commands", b"Content-Encoding: gzip", body=b"not gzip at all")

    assert await raw_status(server, request) == 400


async def test_an_upload_that_breaks_off_is_no_error(server, network, host):
    _, writer = await open_raw(server, authorised(host, b"POST", b"/lists", body=b"Igel\nReh\n")[:-4])
    await network.request("GET", "/healthz")
    writer.close()

    assert (await host.request("POST", "/lists", data="Igel")).status == 200
