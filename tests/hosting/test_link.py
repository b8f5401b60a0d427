"""The link for the internet, against a stand-in for cloudflared."""

import asyncio
from pathlib import Path

import pytest
from aiohttp import ClientTimeout

from codewort.hosting.link import HOLD_BACK_SECONDS, INTERRUPTED_SECONDS, START_SECONDS
from codewort.rooms.limits import Limits, Rate
from tests.cli.process import eventually, has_ended
from tests.hosting.asking import ask, invitation, network_from


def with_options(**options):
    return pytest.mark.parametrize("server_options", [options])


async def gets_a_room(network, forwarded):
    reply = await network.request("POST", "/api/rooms", headers={"X-Forwarded-For": forwarded})
    return reply.status == 201


async def test_the_invitation_uses_the_link_only_while_it_works(laptop, cloudflared, network):
    host = await network.create()
    at_home = await invitation(host)
    assert (await ask(network, laptop.key)).json["link"]["state"] == "off"
    cloudflared.behave("unconnected")

    assert (await ask(network, laptop.key, "/link", open=True)).json["link"]["state"] == "starting"
    await eventually(lambda: cloudflared.runs)
    assert await invitation(host) == at_home

    cloudflared.behave("ready")
    url = (await laptop.link_is("ready")).url
    process = cloudflared.process
    assert await invitation(host) == (f"https://link-{process.pid}.test", "link")

    cloudflared.behave("unconnected")
    await laptop.link_clock.passes(INTERRUPTED_SECONDS)
    assert laptop.link.status.state == "interrupted"
    assert await invitation(host) == at_home
    cloudflared.behave("ready")
    assert (await laptop.link_is("ready")).url == url

    await ask(network, laptop.key, "/link", open=False)
    assert await invitation(host) == at_home
    await eventually(lambda: has_ended(process))


async def test_two_taps_start_one_tunnel_with_none_of_the_user_s_settings(
    laptop, cloudflared, network, monkeypatch
):
    monkeypatch.setenv("TUNNEL_NAME", "the user's own")

    await asyncio.gather(*(ask(network, laptop.key, "/link", open=True) for _ in range(2)))
    await laptop.link_is("ready")

    [run] = cloudflared.runs
    assert (run["url"], run["protocol"], run["no_autoupdate"]) == (network.url, "quic", True)
    assert Path(run["config"]).parent == laptop.server.folder
    assert run["variables"] == []


async def test_without_cloudflared_it_says_how_to_install_it_and_notices_when_that_is_done(
    laptop, cloudflared, network
):
    cloudflared.program.unlink()

    status = (await ask(network, laptop.key, "/link", open=True)).json
    assert status["link"]["state"] == "missing"
    assert "cloudflared" in status["install_command"]

    cloudflared.install()
    assert (await ask(network, laptop.key)).json["link"]["state"] == "off"


async def test_a_failure_has_its_cause_and_another_try_while_the_game_goes_on(laptop, cloudflared, table):
    cloudflared.behave("failing")
    laptop.link.open()

    assert "no route to host" in (await laptop.link_is("failed")).detail
    await table.reach("performing")

    cloudflared.behave("ready")
    await ask(table.network, laptop.key, "/link", open=True)
    await laptop.link_is("ready")


async def test_a_program_that_cannot_run_is_a_failure(laptop, cloudflared):
    cloudflared.program.write_bytes(b"\x7fELF\0for another processor")
    laptop.link.open()

    assert "cloudflared" in (await laptop.link_is("failed")).detail


async def test_a_start_that_hangs_is_given_up_and_the_next_one_tries_the_other_protocol(laptop, cloudflared):
    cloudflared.behave("unconnected")
    laptop.link.open()

    for protocols in (["quic"], ["quic", "http2"], ["quic", "http2", "quic"]):
        await laptop.link_is("starting")
        await eventually(lambda: [run["protocol"] for run in cloudflared.runs] == protocols)  # noqa: B023
        await laptop.link_clock.passes(START_SECONDS)
        assert laptop.link.status.state == "hung"


@pytest.mark.parametrize(("mood", "protocol"), [("without_edge", "http2"), ("failing", "quic")])
async def test_a_start_that_ends_changes_the_protocol_only_if_it_found_no_edge(
    laptop, cloudflared, mood, protocol
):
    cloudflared.behave(mood)
    laptop.link.open()
    await laptop.link_is("failed")

    cloudflared.behave("ready")
    await laptop.link_is("ready")

    assert cloudflared.runs[-1]["protocol"] == protocol


async def test_a_rate_limit_is_named_and_waited_out(laptop, cloudflared, network):
    cloudflared.behave("rate_limited")
    laptop.link.open()
    await laptop.link_is("failed")
    cloudflared.behave("ready")

    await laptop.link_clock.passes(299)
    link = (await ask(network, laptop.key)).json["link"]
    assert link == {"state": "failed", "url": None, "detail": "", "rate_limited": True}
    await laptop.link_clock.passes(1)
    assert laptop.link.status.state == "starting"


async def test_a_new_name_is_kept_from_everyone_at_first(laptop, network):
    host = await network.create()
    clock = laptop.link_clock
    laptop.link.open()
    await eventually(
        lambda: (clock.alarm and clock.alarm.due == clock.now() + HOLD_BACK_SECONDS) or clock.hurry()
    )

    await clock.passes(19)
    assert [(report.state, report.url) for report in laptop.reports] == [("starting", None)]
    assert (await invitation(host))[1] == "network"
    await clock.passes(1)
    assert (await invitation(host))[1] == "link"


async def test_the_host_can_have_a_new_link_for_one_that_seems_to_work(laptop, cloudflared, network):
    laptop.link.open()
    first = (await laptop.link_is("ready")).url
    process = cloudflared.process
    assert (await ask(network, laptop.key, "/link", open=True)).json["link"]["url"] == first

    await asyncio.gather(*(ask(network, laptop.key, "/link", open=True, renew=True) for _ in range(2)))

    assert (await laptop.link_is("ready")).url != first
    assert len(cloudflared.runs) == 2
    await eventually(lambda: has_ended(process))


@pytest.mark.parametrize(("outage", "keeps_its_name"), [(45, True), (299, True), (300, False)])
async def test_an_outage_is_waited_out_for_five_minutes(laptop, cloudflared, outage, keeps_its_name):
    laptop.link.open()
    first = (await laptop.link_is("ready")).url

    cloudflared.behave("unconnected")
    await laptop.link_clock.passes(outage)
    cloudflared.behave("ready")

    assert ((await laptop.link_is("ready")).url == first) == keeps_its_name


@pytest.mark.parametrize(("blow", "state"), [("kill", "died"), ("suspend", "hung")])
async def test_a_tunnel_that_dies_or_hangs_is_replaced_unasked(laptop, cloudflared, monkeypatch, blow, state):
    laptop.link.open()
    first = (await laptop.link_is("ready")).url
    process = cloudflared.process

    getattr(process, blow)()
    await eventually(lambda: has_ended(process) or process.status() == "stopped")
    with monkeypatch.context() as patch:
        patch.setattr("codewort.hosting.cloudflared._ANSWER_TIMEOUT", ClientTimeout(total=0.01))
        await laptop.link_clock.passes(300)

    assert laptop.link.status.state == state
    assert (await laptop.link_is("ready")).url != first
    await eventually(lambda: has_ended(process))


@with_options(limits=Limits(new_rooms=Rate(1, 0)))
async def test_only_the_tunnel_is_believed_about_a_guest_s_address(laptop, network):
    assert [await gets_a_room(network, ip) for ip in ("192.0.2.1", "192.0.2.2")] == [True, False]
    laptop.link.open()
    await laptop.link_is("ready")

    assert [await gets_a_room(network, ip) for ip in ("192.0.2.1", "192.0.2.2")] == [True, True]
    assert not await gets_a_room(network, "192.0.2.3, 192.0.2.1")
    async with await network_from("127.0.0.2", network.url) as on_the_lan:
        assert [await gets_a_room(on_the_lan, ip) for ip in ("192.0.2.4", "192.0.2.5")] == [True, False]
    assert await gets_a_room(network, "192.0.2.4")
