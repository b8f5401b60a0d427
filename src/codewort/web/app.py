"""The web application, put together."""

from aiohttp import web

from codewort.clock import Clock
from codewort.rooms.registry import Registry
from codewort.web import (
    deck_routes,
    game_routes,
    hosting_routes,
    list_routes,
    owner_routes,
    pages,
    polling,
    recovery_routes,
    room_routes,
    sockets,
)
from codewort.web.access import ACCESS, Access
from codewort.web.bodies import LARGE_UPLOADS
from codewort.web.heartbeat import HEARTBEAT, Heartbeat
from codewort.web.outbox import OUTBOX, Outbox
from codewort.web.replies import refusals
from codewort.web.site import Site

_WITH_ROUTES = (
    pages,
    room_routes,
    game_routes,
    recovery_routes,
    deck_routes,
    list_routes,
    owner_routes,
    hosting_routes,
    sockets,
    polling,
)


def make_app(registry: Registry, site: Site, network_clock: Clock) -> web.Application:
    """`network_clock` times connections. It is apart from the games' clock, which a test may wind on."""
    app = web.Application(middlewares=[refusals, hosting_routes.note_arrivals])
    app[ACCESS] = Access(registry, site)
    app[HEARTBEAT] = Heartbeat(network_clock)
    app[OUTBOX] = Outbox(registry.services.tasks)
    app[polling.SESSIONS] = {}
    app[LARGE_UPLOADS] = set()
    # A proxy may pass a sub-path on or strip it, so both forms are served.
    for prefix in {"", site.prefix}:
        for module in _WITH_ROUTES:
            for route in module.routes:
                assert isinstance(route, web.RouteDef)
                app.add_routes([web.route(route.method, prefix + route.path, route.handler, **route.kwargs)])
    if site.prefix:
        app.router.add_get(site.prefix, pages.page)
    app.on_response_prepare.append(pages.add_headers)

    async def start(_: web.Application) -> None:
        app[HEARTBEAT].start()
        await registry.sweep()
        if site.machine:
            site.machine.start(registry)

    async def close_connections(_: web.Application) -> None:
        registry.close_rooms()
        app[HEARTBEAT].stop()
        if site.machine:
            await site.machine.stop()

    async def close_services(_: web.Application) -> None:
        await registry.services.close()

    app.on_startup.append(start)
    app.on_shutdown.append(close_connections)
    app.on_cleanup.append(close_services)
    return app
