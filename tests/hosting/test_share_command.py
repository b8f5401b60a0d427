"""`codewort serve --share` as a real process."""

import json
import signal
import sys

import pytest
from yarl import URL

from tests.cli.process import (
    CODEWORT,
    ServerProcess,
    environment,
    eventually,
    has_ended,
    local_flags,
    run,
    serving,
)
from tests.hosting.asking import ask
from tests.hosting.stand_in import printed_link, sharing
from tests.support.devices import Network


@pytest.mark.parametrize("stop", [signal.SIGKILL, signal.SIGINT], ids=lambda stop: stop.name)
async def test_the_link_is_printed_and_does_not_outlive_the_server(tmp_path, cloudflared, stop):
    async with sharing(tmp_path, cloudflared) as server:
        assert await printed_link(server) == f"https://link-{cloudflared.process.pid}.test"
        family = server.process.children(recursive=True)
        assert cloudflared.process in family

        await server.stop(stop)

    await eventually(lambda: all(map(has_ended, family)))
    assert "passes Cloudflare" in server.output
    assert "Traceback" not in server.log


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere it also looks outside of PATH")
async def test_without_cloudflared_it_says_how_to_get_it_and_serves(tmp_path):
    async with serving(tmp_path, "--share", env=environment(PATH=str(tmp_path))) as server:
        await eventually(lambda: "To install it: " in server.output)
        async with Network(server.url) as network:
            await network.create()


async def test_a_public_server_refuses_to_share(tmp_path):
    result = await run("serve", *local_flags(tmp_path), "--share", "--public-url", "https://party.test/")

    assert result.returncode == 2
    assert "needs no --share" in result.stderr


@pytest.fixture
def browser(tmp_path):
    """A program that notes the address it is given, in a file of its name with `.opened`."""
    if sys.platform != "linux":
        pytest.skip("elsewhere the system's own browser would open")
    browser = tmp_path / "browser"
    browser.write_text('#!/bin/sh\necho "$1" > "$0.new"; mv "$0.new" "$0.opened"\n')
    browser.chmod(0o755)
    return browser


@pytest.mark.slow
async def test_after_a_kill_during_a_call_the_browser_opens_the_running_game(tmp_path, cloudflared, browser):
    async with sharing(tmp_path / "data", cloudflared) as server, Network(server.url) as by_link:
        await printed_link(server)
        by_link.http.headers["X-Forwarded-For"] = "192.0.2.1"
        code = (await by_link.create(setup="call")).code
        await server.stop(signal.SIGKILL)
    flags = [flag for flag in local_flags(tmp_path / "data") if flag != "--no-browser"]

    async with ServerProcess([CODEWORT, "serve", *flags], env=environment(BROWSER=str(browser))) as server:
        await eventually(browser.with_suffix(".opened").exists)
        assert URL(browser.with_suffix(".opened").read_text()).path_qs == "/?running"
        key = json.loads((tmp_path / "data/server.json").read_text())["key"]
        async with Network(server.url) as network:
            assert (await ask(network, key)).json["cut_off"] == [{"code": code, "locked": False}]


async def test_the_opened_browser_can_quit_and_the_key_is_in_no_output_or_argument(tmp_path, browser):
    flags = [flag for flag in local_flags(tmp_path / "data") if flag != "--no-browser"]

    async with ServerProcess([CODEWORT, "serve", *flags], env=environment(BROWSER=str(browser))) as server:
        await eventually(browser.with_suffix(".opened").exists)
        opened = browser.with_suffix(".opened").read_text().strip()
        given = URL(opened).fragment.partition("pass=")[2]
        async with Network(server.url) as network:
            key = (await ask(network, given, "/key")).json["key"]
            assert key == json.loads((tmp_path / "data/server.json").read_text())["key"]
            assert (await ask(network, key, "/quit")).status == 204
        await eventually(lambda: has_ended(server.process) and "all rooms are saved" in server.log)

    assert key not in opened + server.output + server.log
    assert given not in server.output + server.log
