"""Decks as files, coming and going. The work itself is done in another process."""

from collections.abc import Iterable

from aiohttp import web

from codewort.decks.deck import Deck
from codewort.decks.limits import MAX_BYTES
from codewort.printing.glyphs import unprintable
from codewort.printing.pdf import Paper, render_kit
from codewort.table.refusal import Refused
from codewort.web.access import ACCESS
from codewort.web.bodies import read_body
from codewort.web.limits import MAX_PRINTED_CARDS
from codewort.web.list_jobs import csv_of, reading_of
from codewort.web.replies import reply

_PAPERS: dict[str, Paper] = {"a4": "a4", "letter": "letter"}


async def reply_reading(request: web.Request) -> web.Response:
    body = await read_body(request, MAX_BYTES)
    worker = request.app[ACCESS].services.file_worker
    return reply(await worker.run(reading_of, body, request.query.get("column")))


async def reply_csv(request: web.Request, key: str) -> web.Response:
    services = request.app[ACCESS].services
    body = await services.file_worker.run(csv_of, await services.library.as_written(key))
    return web.Response(body=body, content_type="text/csv", charset="utf-8")


async def reply_kit(request: web.Request, deck: Deck) -> web.Response:
    if (paper := _PAPERS.get(request.query.get("paper", "a4"))) is None:
        raise Refused("malformed", "paper is a4 or letter")
    pdf = await request.app[ACCESS].services.file_worker.run(render_kit, deck, paper)
    return web.Response(body=pdf, content_type="application/pdf")


async def reply_unprintable(request: web.Request, deck: Deck) -> web.Response:
    return reply(await request.app[ACCESS].services.file_worker.run(unprintable, deck))


def require_printable(decks: Iterable[Deck]) -> None:
    if sum(len(deck.cards) for deck in decks) > MAX_PRINTED_CARDS:
        raise Refused("too_many_cards", str(MAX_PRINTED_CARDS))
