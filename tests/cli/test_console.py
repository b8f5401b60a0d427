"""What the host reads in the terminal."""

import subprocess
import sys

import pytest
from yarl import URL

from codewort.serving.console import print_address
from codewort.serving.listening import listen
from codewort.serving.own_machine import own_machine


@pytest.mark.parametrize(
    ("host", "phones_can_come"), [("127.0.0.1", False), ("::1", False), ("192.0.2.7", True)]
)
def test_the_wi_fi_is_mentioned_only_where_phones_can_come(capsys, host, phones_can_come):
    print_address([URL.build(scheme="http", host=host, port=8000)])

    assert ("Wi-Fi" in capsys.readouterr().out) == phones_can_come


def test_a_server_that_listens_on_one_address_says_so_and_offers_no_other(tmp_path):
    with listen("127.0.0.1", 0) as listener:
        machine = own_machine(listener, tmp_path, share=False)

    assert (machine.only_host, machine.lan_urls()) == ("127.0.0.1", [])


@pytest.mark.parametrize(("level", "shown"), [("info", False), ("debug", True)])
def test_wakepy_s_own_lines_are_only_for_debugging(level, shown):
    program = (
        f"import logging; from codewort.serving.logs import start_logging; start_logging({level!r})\n"
        "logging.getLogger('wakepy.core.method').info('no D-Bus'); logging.info('ours')"
    )

    log = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True).stderr

    assert "ours" in log
    assert ("no D-Bus" in log) == shown
