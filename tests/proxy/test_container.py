import asyncio
import io
import subprocess

import aiohttp
import pytest

from codewort.api.limits import MAX_DECK_BYTES
from codewort.table.messages import encode
from tests.cli.process import ServerProcess, environment
from tests.proxy.container import Image, caddy, service_variables
from tests.support.devices import Network
from tests.support.server import free_port
from tests.support.table import seat_table
from tests.web.wire import switch_to_polling

IMPRINT = "https://example.org/impressum"

pytestmark = [pytest.mark.slow, pytest.mark.timeout(900)]


async def test_the_image_s_server_behind_the_caddyfile(tmp_path):
    """One test, so that the image's steps run once."""
    domain = f"127.0.0.1:{free_port()}"
    image = Image(tmp_path / "image")
    variables = {**image.variables, **service_variables("codewort", DOMAIN=domain, IMPRINT_URL=IMPRINT)}
    # Loopback stands in for Docker's network.
    variables["CODEWORT_TRUSTED_PROXY"] += ",127.0.0.1"
    variables = environment(**variables, CODEWORT_HOST="127.0.0.1", CODEWORT_PORT="0")
    async with ServerProcess(image.command, env=variables) as server:
        assert server.printed_url.rstrip("/") == f"https://{domain}"
        await asyncio.to_thread(subprocess.run, image.health_check(server.port), env=variables, check=True)
        async with (
            caddy(tmp_path, domain, server.port) as trust,
            await guest_at("127.0.0.2", domain, trust) as guest,
            await guest_at("127.0.0.3", domain, trust) as neighbour,
        ):
            await play_on_both_transports(guest)
            await meet_the_limits(guest, neighbour)
            server.kill()
            assert (await guest.request("GET", "/")).status == 502

    assert "127.0.0.2" not in (tmp_path / "caddy.log").read_text()


async def guest_at(address, domain, trust):
    network = Network(f"https://{domain}")
    await network.http.close()
    connector = aiohttp.TCPConnector(ssl=trust, local_addr=(address, 0))
    network.http = aiohttp.ClientSession(connector=connector, headers={"Origin": network.url})
    return network


async def play_on_both_transports(network):
    assert IMPRINT in (await network.request("GET", "/")).body.decode()
    assert (await network.request("GET", "/static/version.txt")).status == 200
    table = await seat_table(network)
    assert (await table.host.request("GET", "")).json["join_url"] == f"{network.url}/r/{table.code}"

    await table.reach("performing")
    await switch_to_polling(table)

    assert (await table.reach("reveal")).game.last.outcome == "guessed"


async def meet_the_limits(guest, neighbour):
    host = await guest.create()
    read = await host.request("POST", "/lists", data="Igel\nReh\nHase\nFuchs\nDachs\nEule")
    largest = encode({"title": "Tiere", "lang": "de", "entries": read.json["entries"]}).ljust(MAX_DECK_BYTES)
    assert (await host.request("POST", "/decks", data=io.BytesIO(largest))).status == 201

    while (await guest.request("GET", "/api/rooms/AAAAA")).status != 429:
        pass
    # An allowance comes back with time, so that one of these may get through.
    claims = [{"X-Forwarded-For": f"192.0.2.{number}"} for number in range(10)]
    assert 429 in [(await guest.request("GET", "/api/rooms/AAAAA", headers=claim)).status for claim in claims]
    assert (await neighbour.request("GET", "/api/rooms/AAAAA")).status == 404
