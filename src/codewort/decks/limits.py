"""The limits of a deck, and of the file that it is read from. docs/decks.md explains them."""

MAX_BYTES = 2 * 1024 * 1024
MAX_UNPACKED_BYTES = 20 * 1024 * 1024
MAX_CELLS = 2_000_000
MAX_TERMS = 20_000
MAX_ROWS = 5 * MAX_TERMS
MAX_TERM_LENGTH = 60
MAX_HINT_LENGTH = 120
MAX_TITLE_LENGTH = 60
MIN_TERMS = 6
