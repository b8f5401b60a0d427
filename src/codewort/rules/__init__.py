"""The game itself. Pure: no I/O, no clock and no chance of its own."""
