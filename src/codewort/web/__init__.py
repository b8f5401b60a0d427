"""HTTP and WebSocket in front of the rooms, and the built client."""
