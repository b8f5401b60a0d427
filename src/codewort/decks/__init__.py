"""Built-in decks, and turning a host's list into one."""
