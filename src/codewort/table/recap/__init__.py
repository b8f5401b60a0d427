"""The look back at a finished game."""
