"""A host's own machine, as opposed to a public server. In code, `computer` is only ever the game's rival."""

from collections.abc import Callable
from dataclasses import dataclass

from yarl import URL

from codewort.hosting.awake import Awake
from codewort.hosting.lan import Lan
from codewort.hosting.link import Link
from codewort.hosting.link_guests import LinkGuests
from codewort.hosting.passes import Passes
from codewort.rooms.registry import Registry


@dataclass(frozen=True)
class Machine:
    local_url: URL
    """Where this computer reaches its own server, by IP address and not by name."""
    lan: Lan
    link: Link
    link_guests: LinkGuests
    awake: Awake
    passes: Passes
    quit: Callable[[], object]
    """Stops the server as Ctrl-C does, once the request that asked for it is answered."""
    share_at_start: bool = False
    only_host: str | None = None
    """The one address that the server was told to listen on, if it does not listen on all."""

    def start(self, registry: Registry) -> None:
        def stop_the_timers() -> None:
            registry.services.tasks.start(self.link_guests.interrupt_games(registry))

        self.link.on_loss = stop_the_timers
        self.awake.watch(registry)
        if self.share_at_start:
            self.link.open()

    async def stop(self) -> None:
        self.awake.stop()
        await self.link.close()

    def lan_urls(self) -> list[URL]:
        return [self.local_url.with_host(address.ip) for address in self.lan.addresses()]

    def is_tunnel(self, peer: str) -> bool:
        """Whether a connection from this address comes through the link. No other device has it."""
        return self.link.is_open and peer == self.local_url.host
