"""The table of all routes that need no server. `codewort.web` adds those that do."""

from codewort.api import backup_routes, deck_routes, game_routes, list_routes, owner_routes, room_routes

ROUTES = (
    *room_routes.routes,
    *game_routes.routes,
    *deck_routes.routes,
    # These come first, or `backup` would be taken for the key of a list.
    *backup_routes.routes,
    *list_routes.routes,
    *owner_routes.routes,
)
