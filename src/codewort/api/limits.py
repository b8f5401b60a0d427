"""The limits of one request or message. docs/limits.md explains them."""

from codewort.decks.limits import MAX_BYTES
from codewort.storage.lists import MAX_BYTES_PER_HOST

MAX_MESSAGE_BYTES = 16 * 1024
MAX_DECK_BYTES = 3 * MAX_BYTES
"""The largest file that may be imported grows to about this much as JSON."""
BYTES_PER_LIST_REQUEST = 32 * 1024
"""Opening or previewing a list counts as one more request for every so many bytes of it."""
MAX_BACKUP_BYTES = MAX_BYTES_PER_HOST
"""A host's space also holds the cards, so their backup is always smaller than this."""
BYTES_PER_FILE_JOB = MAX_BYTES
"""Saving or reading a backup counts as one more file job for every so many bytes of it."""
