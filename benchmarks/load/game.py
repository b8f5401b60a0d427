"""`codewort serve`, with each room played through its public protocol up to a running Draw turn."""

import itertools
import json
import sys
from http.client import HTTPConnection
from ipaddress import ip_address
from pathlib import Path
from typing import Any

from codewort.table.messages import PROTOCOL
from load.network import PATIENCE_SECONDS, Failure, Network, frame
from load.server import DEVICES, Room, Server

# The longest hourglass there is. One turn has to outlast the measurement.
HOURGLASS_SECONDS = 600

# As many cards as a standard deck has, all of them Draw and none an open round.
_DECK = 'title = "Draw"\nlang = "de"\n' + "".join(
    f'[[card]]\ndraw = ["Haus {number}", "Baum {number}"]\n' for number in range(110)
)
# A word that only the dictionary knows, and so not one of our everyday words.
_LOOKED_UP = "Almanach"
# Building the index may take this long.
_FIRST_WORD_SECONDS = 120
_ids = itertools.count()


def command(action: dict[str, Any], **fields: int) -> dict[str, Any]:
    return {"type": "command", "id": f"{next(_ids):016}", "action": action, **fields}


class Codewort(Server):
    ink_prefix = b""
    ink_suffix = b""

    def __init__(self, network: Network, folder: Path) -> None:
        deck = folder / "draw.toml"
        deck.write_text(_DECK)
        serve = [sys.executable, "-m", "codewort", "serve", "--host", "127.0.0.1", "--port", "0"]
        options = ["--no-browser", "--data-dir", str(folder / "data"), "--deck", str(deck)]
        super().__init__(network, [*serve, *options, "--trusted-proxy", "127.0.0.1"], folder / "log")

    def open_room(self) -> Room:
        # The server's limits apply to each address, so each room names a different one, from the range that
        # is reserved for benchmarks.
        table = _Table(self.port, str(ip_address("198.18.0.1") + len(self.rooms)))
        performer, seat, round = table.play_to_drawing()
        table.close()
        path = f"{table.path}/socket?protocol={PROTOCOL}"
        links = [self.network.connect(self.port, path, pings=True) for _ in table.tokens]
        for link, token in zip(links, table.tokens, strict=True):
            link.send(frame(json.dumps({"type": "hello", "token": token}).encode()))
        for link in links:
            self.network.expect(link, b'{"type":"drawing"')
        return Room(links, links[performer], round, seat)

    def check_word(self) -> None:
        """Start a game in a room of its own, and have a code word looked up."""
        table = _Table(self.port, "198.19.0.1", _FIRST_WORD_SECONDS)
        table.start()
        table.choose_word(_LOOKED_UP)
        table.close()


class _Table:
    """A new room and its devices, over plain HTTP."""

    def __init__(self, port: int, address: str, patience: float = PATIENCE_SECONDS) -> None:
        self._http = HTTPConnection("127.0.0.1", port, timeout=patience)
        self._address = address
        host = self._request("/api/rooms", {})
        self.path = f"/api/rooms/{host['code']}"
        guests = [self._request(f"{self.path}/devices", {}) for _ in range(DEVICES - 1)]
        self.tokens: list[str] = [ticket["token"] for ticket in (host, *guests)]

    def start(self) -> None:
        for device in range(DEVICES):
            self._act(device, {"type": "sit", "name": f"Gast {device}"})
        self._act(0, {"type": "configure", "rules": {"hourglass": HOURGLASS_SECONDS}})
        self._act(0, {"type": "start"})

    def choose_word(self, text: str) -> None:
        view = self._view()
        seat = view["you"]["seats"][0]["id"]
        self._act(0, {"type": "choose_word", "text": text}, seat=seat, moment=view["game"]["moment"])

    def play_to_drawing(self) -> tuple[int, int, int]:
        """The performer's place among the devices, their seat, and the round."""
        self.start()
        for team in range(2):
            self._act(0, {"type": "deal_word", "team": team}, moment=self._view()["game"]["moment"])
        view = self._view()
        seat = view["game"]["turn"]["performer"]
        name = next(other["name"] for other in view["room"]["seats"] if other["id"] == seat)
        performer = int(name.removeprefix("Gast "))
        for action in ({"type": "roll"}, {"type": "pick_term", "index": 0}, {"type": "turn_hourglass"}):
            self._act(performer, action, seat=seat, moment=view["game"]["moment"])
            view = self._view()
        return performer, seat, view["game"]["round"]["id"]

    def close(self) -> None:
        self._http.close()

    def _act(self, device: int, action: dict[str, Any], **fields: int) -> None:
        self._request(f"{self.path}/commands", command(action, **fields), self.tokens[device])

    def _view(self) -> Any:
        return self._request(f"{self.path}/view", None, self.tokens[0])

    def _request(self, path: str, body: object, token: str = "") -> Any:
        headers = {"X-Forwarded-For": self._address, "Authorization": f"Bearer {token}"}
        if body is None:
            self._http.request("GET", path, headers=headers)
        else:
            self._http.request("POST", path, json.dumps(body).encode(), headers)
        response = self._http.getresponse()
        answer = response.read()
        if response.status >= 300:
            raise Failure(f"The server refused {body or path}: {answer.decode()}")
        return json.loads(answer)
