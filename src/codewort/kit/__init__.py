"""The printable game."""
