"""What each route and socket message does. Nothing here knows a web framework."""
