"""The server's log."""

import atexit
import errno
import logging
import time
from logging import LogRecord
from logging.handlers import QueueHandler, QueueListener
from queue import SimpleQueue

from aiohttp import web
from aiohttp.http import HttpProcessingError

QUIET_SECONDS = 60.0
OUT_OF_FILES = "too many open files: new devices have to wait until the system allows more (ulimit -n)"


def start_logging(level: str) -> None:
    """A thread does the writing, since Windows holds up every write while text is selected in its console."""
    lines: SimpleQueue[LogRecord] = SimpleQueue()
    writer = QueueListener(lines, logging.StreamHandler())
    writer.start()
    atexit.register(writer.stop)
    handler = QueueHandler(lines)
    handler.addFilter(OutOfFilesFilter())
    logging.basicConfig(
        level=level.upper(), format="%(asctime)s %(levelname)s %(message)s", handlers=[handler]
    )
    logging.getLogger("aiohttp.server").addFilter(worth_logging)
    if level.upper() != "DEBUG":
        # It reports each way of staying awake that it tries, and `hosting/awake.py` says what came of them.
        logging.getLogger("wakepy").setLevel(logging.ERROR)


def worth_logging(record: LogRecord) -> bool:
    """A broken request is its sender's fault, and aiohttp would log its raw bytes, which can hold a token."""
    error = record.exc_info[1] if record.exc_info else None
    return not isinstance(error, HttpProcessingError | web.RequestPayloadError)


class OutOfFilesFilter(logging.Filter):
    """One line a minute, in place of a traceback for each connection that cannot be accepted."""

    _quiet_until = 0.0

    def filter(self, record: LogRecord) -> bool:
        error = record.exc_info[1] if record.exc_info else None
        if not (isinstance(error, OSError) and error.errno in (errno.EMFILE, errno.ENFILE)):
            return True
        if time.monotonic() < self._quiet_until:
            return False
        self._quiet_until = time.monotonic() + QUIET_SECONDS
        record.msg = OUT_OF_FILES
        record.args = None
        record.exc_info = None
        return True
