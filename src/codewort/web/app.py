"""The web application, put together."""

from aiohttp import web

from codewort.api.routes import ROUTES
from codewort.clock import Clock
from codewort.rooms.registry import Registry
from codewort.web import hosting_routes, pages, polling, print_routes, recovery_routes, sockets
from codewort.web.access import ACCESS, Access, handler_of, refusals
from codewort.web.bodies import LARGE_UPLOADS, UPLOAD_BYTES
from codewort.web.heartbeat import HEARTBEAT, Heartbeat
from codewort.web.outbox import OUTBOX, Outbox
from codewort.web.site import Site


def make_app(registry: Registry, site: Site, network_clock: Clock) -> web.Application:
    """`network_clock` times connections. It is not the games' clock, so a test can advance either alone."""
    app = web.Application(middlewares=[refusals, hosting_routes.note_arrivals])
    app[ACCESS] = Access(registry, site)
    app[HEARTBEAT] = Heartbeat(network_clock)
    app[OUTBOX] = Outbox(registry.services.tasks)
    app[polling.SESSIONS] = {}
    app[LARGE_UPLOADS] = set()
    app[UPLOAD_BYTES] = registry.services.limits.upload_bytes
    # A proxy may pass a sub-path on or strip it, so both forms are served.
    for prefix in {"", site.prefix}:
        for route in _routes():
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


def _routes() -> list[web.RouteDef]:
    routes = []
    for module in (pages, recovery_routes, hosting_routes, sockets, polling):
        routes += [route for route in module.routes if isinstance(route, web.RouteDef)]
    # The print routes come first, or `/api/lists/link.svg` would be taken for the key of a list.
    for route in (*print_routes.routes, *ROUTES):
        routes.append(web.route(route.method, route.path, handler_of(route)))
    return routes
