"""A moving picture of a page."""

import asyncio
import base64
import io
import time

from PIL import Image

WIDTH = 960
SHORTEST_FRAME_MS = 80


class Film:
    def __init__(self, page):
        self._page = page
        self._frames = []
        """Pairs of an encoded picture and its milliseconds."""

    async def add_still(self, milliseconds):
        self._frames.append((await self._page.screenshot(), milliseconds))

    async def record(self, start, seconds):
        """What the page paints once `start` has been awaited, at its own speed."""
        painted = []
        devtools = await self._page.context.new_cdp_session(self._page)

        async def note(frame):
            painted.append((base64.b64decode(frame["data"]), frame["metadata"]["timestamp"]))
            await devtools.send("Page.screencastFrameAck", {"sessionId": frame["sessionId"]})

        devtools.on("Page.screencastFrame", note)
        await devtools.send("Page.startScreencast", {"format": "jpeg", "quality": 95})
        await start
        await asyncio.sleep(seconds)
        await devtools.send("Page.stopScreencast")

        shown, since = painted[0]
        for picture, at in [*painted[1:], (None, time.time() + SHORTEST_FRAME_MS / 1000)]:
            if (milliseconds := round((at - since) * 1000)) >= SHORTEST_FRAME_MS:
                self._frames.append((shown, milliseconds))
                since = at
            shown = picture

    def save(self, path):
        pictures = [Image.open(io.BytesIO(data)).convert("RGB") for data, _ in self._frames]
        for picture in pictures:
            picture.thumbnail((WIDTH, WIDTH), Image.Resampling.LANCZOS)
        durations = [milliseconds for _, milliseconds in self._frames]
        pictures[0].save(
            path, save_all=True, append_images=pictures[1:], duration=durations, loop=0, quality=55
        )
