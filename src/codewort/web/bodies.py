"""Reading a request's body, within a size and a time."""

from aiohttp import web
from aiohttp.http import HttpProcessingError

from codewort.api.limits import MAX_MESSAGE_BYTES
from codewort.table.refusal import Refused
from codewort.web.heartbeat import HEARTBEAT

DROP_AFTER_TICKS = 11


class Upload:
    """A body that is arriving. The heartbeat ends it if it takes too long."""

    def __init__(self, request: web.Request) -> None:
        self.body = bytearray()
        self._request = request
        self._ticks = 0

    def tick(self) -> None:
        self._ticks += 1
        if self._ticks >= DROP_AFTER_TICKS:
            self.close()

    def close(self) -> None:
        if self._request.transport:
            self._request.transport.abort()


LARGE_UPLOADS = web.AppKey("large_uploads", set[Upload])
UPLOAD_BYTES = web.AppKey("upload_bytes", int)
"""How much all large uploads together may hold in memory."""


async def read_body(request: web.Request, limit: int = MAX_MESSAGE_BYTES) -> bytes:
    if (request.content_length or 0) > limit:
        raise Refused("too_large", str(limit))
    upload = Upload(request)
    watched = request.app[HEARTBEAT].watched
    watched.add(upload)
    try:
        async for chunk in request.content.iter_any():
            upload.body += chunk
            if len(upload.body) > limit:
                raise Refused("too_large", str(limit))
            if len(upload.body) > MAX_MESSAGE_BYTES:
                _require_memory_for(upload, request.app)
        return bytes(upload.body)
    except (web.RequestPayloadError, HttpProcessingError, ConnectionError):
        raise Refused("malformed", "the body is broken or incomplete") from None
    finally:
        watched.discard(upload)
        request.app[LARGE_UPLOADS].discard(upload)
        # A refusal's traceback would otherwise keep the body in memory for as long as the connection lingers.
        upload.body.clear()


def _require_memory_for(upload: Upload, app: web.Application) -> None:
    uploads = app[LARGE_UPLOADS]
    uploads.add(upload)
    if sum(len(other.body) for other in uploads) > app[UPLOAD_BYTES]:
        raise Refused("busy")
