"""A room full of devices, and the way to any phase of its game."""

import asyncio

from codewort.rules.play.attempts import OPENING_SECONDS
from codewort.rules.play.rounds import DRUM_ROLL_SECONDS

NAMES = ("Anna", "Ben", "Cem", "Dana", "Emil", "Fee", "Gül", "Hans", "Ida", "Jan", "Kim", "Lea")
CODE_WORDS = ("FUSSBALL", "MAEDCHEN", "GEBAEUDE", "ERDBEERE")
"""By team."""


async def seat_table(
    network, teams=2, size=2, *, advance=None, setup="living_room", lang="de", owner=None, **settings
):
    """A lobby with a phone for each player. The first is the host, and player i is in team i % teams."""
    host = await network.create(setup=setup, lang=lang, **({"owner": owner} if owner else {}))
    await host.do("configure", teams=teams, **settings)
    table = RoomTable(network, host, advance)
    for place in range(teams * size):
        device = await table.join() if place else host
        await device.do("sit", name=NAMES[place], team=place % teams)
    await table.sync()
    return table


def _next_move(device, guessed):
    for _, offer in device.offers():
        match offer.type:
            case "roll" | "turn_hourglass" | "waive_attempt":
                return offer.type, {}
            case "pick_term":
                return offer.type, {"index": 0}
            case "pick_letter":
                return offer.type, {"letter": offer.choices[0]}
            case "guessed" if device.seat.terms:
                return (offer.type, {"team": offer.choices[0]}) if guessed else ("missed", {})
    return None


class RoomTable:
    def __init__(self, network, host, advance=None):
        """`advance` winds the server's clock. Without it, timers are waited out."""
        self.network, self.host, self.code, self._advance = network, host, host.code, advance
        self.devices = [host]

    @property
    def connected(self):
        return [device for device in self.devices if device.connected]

    @property
    def room(self):
        return self.connected[0].view.room

    @property
    def game(self):
        return self.connected[0].game

    @property
    def phase(self):
        return self.game.phase if self.game else "lobby"

    @property
    def performer(self):
        return self.device_of(self.game.turn.performer)

    @property
    def guesser(self):
        """A team-mate of the performer."""
        return next(device for device in self.team(self.game.turn.team) if device is not self.performer)

    def performer_of(self, team):
        """When all play at once."""
        return self.device_of(self.game.at_once.performances[team].performer)

    def device_of(self, seat):
        return next(d for d in self.devices if any(own.id == seat for own in d.view.you.seats))

    def team(self, team):
        return [d for d in self.devices if any(own.team == team for own in d.view.you.seats)]

    async def join(self, **wish):
        self.devices.append(await self.network.join(self.code, **wish))
        return self.devices[-1]

    async def sync(self):
        await asyncio.gather(*(device.sync() for device in self.connected))

    async def drop(self, *devices):
        """Disconnect devices that have seats, and wait until the others have been told."""
        for device in devices:
            await device.disconnect()
        gone = {own.id for device in devices for own in device.view.you.seats}
        for other in self.connected:
            await other.until(lambda o=other: not any(s.connected for s in o.view.room.seats if s.id in gone))

    async def advance(self, seconds):
        await self._advance(seconds)
        await self.sync()

    async def do(self, type, **fields):
        """Act by the first device that has the offer, a player before the host. All views are then fresh."""
        await self.sync()
        offered = [(seat is None, d) for d in self.connected for seat, o in d.offers() if o.type == type]
        assert offered, f"nobody is offered {type} in {self.phase}"
        await min(offered, key=lambda pair: pair[0])[1].do(type, **fields)
        await self.sync()

    async def reach(self, phase, *, open=False, guessed=True):
        """Play on until the phase is reached. Terms are starred if `open`, where the card allows it.

        Turns are guessed by the performing team, unless the goal is a steal or `guessed` is False."""
        await self.sync()
        for _ in range(200):
            if self.phase == phase:
                return self
            await self._step(phase, open or phase == "partnering", guessed and phase != "stealing")
        raise AssertionError(f"{phase} was not reached")

    async def play_turn(self, **how):
        """From wherever the game is to the reveal of the next term."""
        await self.reach("ready", **how)
        await self.reach("reveal", **how)

    async def _step_at_once(self, goal, guessed):
        """Every team takes the step that it is at. `phase` is that of the first device's team."""
        if self.phase == "opening":
            await self.advance(OPENING_SECONDS)
            return
        if goal == "finished" and any(offer.type == "attempt" for _, offer in self.team(0)[0].offers()):
            await self.team(0)[0].do("attempt", text=CODE_WORDS[self.game.teams[0].target])
            await self.sync()
        moves = [(device, move) for device in self.connected if (move := _next_move(device, guessed))]
        for device, (name, fields) in {device.seat.team: (device, move) for device, move in moves}.values():
            await device.do(name, **fields)
        await (self.sync() if moves else self.advance(DRUM_ROLL_SECONDS))

    async def _step(self, goal, open, guessed):
        game = self.game
        if game and game.at_once and self.phase not in ("choosing", "reveal", "finished"):
            await self._step_at_once(goal, guessed)
            return
        match self.phase:
            case "lobby" | "finished":
                await self.do("start")
            case "choosing":
                team = next(index for index, team in enumerate(game.teams) if not team.has_word)
                device = self.team(team)[0]
                seat = next(own.id for own in device.view.you.seats if own.team == team)
                await device.do("choose_word", by=seat, text=CODE_WORDS[team], overrule=True)
                await self.sync()
            case "preparing" if goal == "finished":
                await self.do("attempt", text=CODE_WORDS[game.teams[game.turn.team].target])
            case "preparing":
                await self.do("roll")
            case "picking":
                stars = [term.open for own in self.performer.view.you.seats for term in own.terms]
                await self.do("pick_term", index=stars.index(open) if open in stars else 0)
            case "partnering":
                await self.do("pick_partner", seat=self.performer.offer("pick_partner").choices[0])
            case "ready":
                await self.do("turn_hourglass")
            case "performing" | "stealing" if guessed:
                teams = game.round.guessing
                await self.do("guessed", team=game.turn.team if game.turn.team in teams else teams[0])
            case "performing" | "stealing":
                await self.do("missed")
            case "drum_roll" if self._advance:
                await self.advance(DRUM_ROLL_SECONDS)
            case "drum_roll":
                await self.connected[0].until(lambda: self.game.moment != game.moment)
                await self.sync()
            case "asking":
                asker = self.team(game.asking)[0]
                await self.do("pick_letter", letter=asker.offer("pick_letter").choices[0])
            case "reveal":
                await self.do("proceed")
