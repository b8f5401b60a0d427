"""`codewort serve`, with each room played through its public protocol up to a running Draw turn."""

import itertools
import json
import sys
from http.client import HTTPConnection
from ipaddress import ip_address
from pathlib import Path
from typing import Any

from codewort.table.limits import MAX_PLAYERS
from codewort.table.messages import PROTOCOL
from load.network import PATIENCE_SECONDS, Failure, Link, Network, frame
from load.server import DEVICES, Room, Server

# The longest hourglass there is. One turn has to outlast the measurement.
HOURGLASS_SECONDS = 600
CLASS_TEAMS = 4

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
        table = _Table(self.port, self._next_address())
        performer, seat, round = table.play_to_drawing()
        links = self._connect(table)
        return Room(links, links[performer], round, seat)

    def _next_address(self) -> str:
        # The server's limits apply to each address, so each room names a different one, from the range that
        # is reserved for benchmarks.
        return str(ip_address("198.18.0.1") + len(self.rooms))

    def _connect(self, table: "_Table") -> list[Link]:
        table.close()
        path = f"{table.path}/socket?protocol={PROTOCOL}"
        links = [self.network.connect(self.port, path, pings=True) for _ in table.tokens]
        for link, token in zip(links, table.tokens, strict=True):
            link.send(frame(json.dumps({"type": "hello", "token": token}).encode()))
        for link in links:
            self.network.expect(link, b'{"type":"drawing"')
        return links

    def check_word(self) -> None:
        """Start a game in a room of its own, and have a code word looked up."""
        table = _Table(self.port, "198.19.0.1", _FIRST_WORD_SECONDS)
        table.start()
        table.choose_word(_LOOKED_UP)
        table.close()


class Classroom(Codewort):
    """Full rooms in which all teams draw at once. Each team's pen and viewers count as one `Room`."""

    def grow(self, rooms: int, deadline: float = float("inf")) -> None:
        """`rooms` counts pens."""
        self.await_port()
        while len(self.rooms) < rooms:
            self.rooms += self._open_classroom()
        self._find_family()

    def _open_classroom(self) -> list[Room]:
        # One more device is the table screen, which is sent the ink of all teams.
        table = _Table(self.port, self._next_address(), devices=MAX_PLAYERS + 1)
        pens = table.play_to_drawing_at_once(MAX_PLAYERS, CLASS_TEAMS)
        *links, screen = self._connect(table)
        return [
            Room([*links[team::CLASS_TEAMS], screen], links[performer], round, seat)
            for team, (performer, seat, round) in enumerate(pens)
        ]


class _Table:
    """A new room and its devices, over plain HTTP."""

    def __init__(
        self, port: int, address: str, patience: float = PATIENCE_SECONDS, devices: int = DEVICES
    ) -> None:
        self._http = HTTPConnection("127.0.0.1", port, timeout=patience)
        self._address = address
        host = self._request("/api/rooms", {})
        self.path = f"/api/rooms/{host['code']}"
        guests = [self._request(f"{self.path}/devices", {}) for _ in range(devices - 1)]
        self.tokens: list[str] = [ticket["token"] for ticket in (host, *guests)]

    def start(self, players: int = DEVICES, teams: int = 2, at_once: bool = False) -> None:
        rules = {"hourglass": HOURGLASS_SECONDS}
        self._act(0, {"type": "configure", "rules": rules, "teams": teams, "at_once": at_once})
        for device in range(players):
            self._act(device, {"type": "sit", "name": f"Gast {device}", "team": device % teams})
        self._act(0, {"type": "start"})

    def choose_word(self, text: str) -> None:
        view = self._view()
        seat = view["you"]["seats"][0]["id"]
        self._act(0, {"type": "choose_word", "text": text}, seat=seat, moment=view["game"]["moment"])

    def play_to_drawing(self) -> tuple[int, int, int]:
        """The performer's place among the devices, their seat, and the round."""
        self.start()
        self._deal_words(teams=2)
        seat = self._view()["game"]["turn"]["performer"]
        [performer] = self._begin_to_draw([seat])
        return performer, seat, self._view()["game"]["round"]["id"]

    def play_to_drawing_at_once(self, players: int, teams: int) -> list[tuple[int, int, int]]:
        """The same for each team."""
        self.start(players, teams, at_once=True)
        self._deal_words(teams)
        seats = [each["performer"] for each in self._view()["game"]["at_once"]["performances"]]
        performers = self._begin_to_draw(seats)
        rounds = [each["round_id"] for each in self._view()["game"]["at_once"]["performances"]]
        return list(zip(performers, seats, rounds, strict=True))

    def _deal_words(self, teams: int) -> None:
        for team in range(teams):
            self._act(0, {"type": "deal_word", "team": team}, moment=self._view()["game"]["moment"])

    def _begin_to_draw(self, seats: list[int]) -> list[int]:
        """Returns the performers' places among the devices."""
        names = {seat["id"]: seat["name"] for seat in self._view()["room"]["seats"]}
        devices = {seat: int(names[seat].removeprefix("Gast ")) for seat in seats}
        for action in ({"type": "roll"}, {"type": "pick_term", "index": 0}, {"type": "turn_hourglass"}):
            for seat, device in devices.items():
                # Nobody is connected yet, so the game waits for no team and may have taken the step for it.
                view = self._view(device)
                if any(offer["type"] == action["type"] for offer in view["you"]["seats"][0]["offers"]):
                    self._act(device, action, seat=seat, moment=view["game"]["moment"])
        return list(devices.values())

    def close(self) -> None:
        self._http.close()

    def _act(self, device: int, action: dict[str, Any], **fields: int) -> None:
        self._request(f"{self.path}/commands", command(action, **fields), self.tokens[device])

    def _view(self, device: int = 0) -> Any:
        return self._request(f"{self.path}/view", None, self.tokens[device])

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
