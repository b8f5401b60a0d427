"""The routes that make QR codes and the printed game. They need libraries that only a server has."""

import io
from collections.abc import Iterable

import segno

from codewort.api.access import list_owner, own_list_key, room_for_file_job
from codewort.api.answers import Answer, as_json
from codewort.api.list_routes import private_link
from codewort.api.requests import Request
from codewort.api.routing import Routes
from codewort.decks.builtin import builtin_names
from codewort.decks.deck import Deck
from codewort.printing.glyphs import unprintable
from codewort.printing.pdf import Paper, render_kit
from codewort.rules.cards import ScreenLang
from codewort.table.refusal import Refused
from codewort.table.terms.card_set import cards_to_print

MAX_PRINTED_CARDS = 1000

_PAPERS: dict[str, Paper] = {"a4": "a4", "letter": "letter"}
_TEXTS: dict[str, ScreenLang] = {"de": "de", "en": "en"}

routes = Routes()


@routes.get("/api/rooms/{code}/qr.svg")
async def room_qr_code(request: Request) -> Answer:
    # The picture only repeats the code in the path. No room is looked up, so it tells nobody which exist.
    code = request.params["code"]
    if not (code.isalpha() and len(code) < 10):
        raise Refused("no_room")
    return _qr_code(request.caller.page_url(f"r/{code}"))


@routes.get("/api/lists/link.svg")
async def private_link_qr_code(request: Request) -> Answer:
    list_owner(request, "list_requests")
    return _qr_code(private_link(request))


@routes.get("/api/rooms/{code}/kit.pdf")
async def room_kit(request: Request) -> Answer:
    return await _kit(request, await _deck_of_room(request))


@routes.get("/api/rooms/{code}/unprintable")
async def room_kit_warning(request: Request) -> Answer:
    return await _warning(request, await _deck_of_room(request))


@routes.get("/api/lists/{key}/kit.pdf")
async def list_kit(request: Request) -> Answer:
    return await _kit(request, await _deck_of_list(request))


@routes.get("/api/lists/{key}/unprintable")
async def list_kit_warning(request: Request) -> Answer:
    return await _warning(request, await _deck_of_list(request))


def _qr_code(url: str) -> Answer:
    svg = io.BytesIO()
    segno.make_qr(url).save(svg, kind="svg", border=3, dark="#2b2233", light="#fff", omitsize=True)
    return Answer(200, svg.getvalue(), "image/svg+xml")


async def _kit(request: Request, deck: Deck) -> Answer:
    if (paper := _PAPERS.get(request.query.get("paper", "a4"))) is None:
        raise Refused("malformed", "paper is a4 or letter")
    if (texts := _TEXTS.get(request.query.get("texts", "de"))) is None:
        raise Refused("malformed", "texts is de or en")
    pdf = await request.services.file_worker.run(render_kit, deck, paper, texts)
    return Answer(200, pdf, "application/pdf")


async def _warning(request: Request, deck: Deck) -> Answer:
    return as_json(await request.services.file_worker.run(unprintable, deck))


async def _deck_of_room(request: Request) -> Deck:
    room = await room_for_file_job(request)
    state, held = room.state, room.cards
    decks = {key: await request.services.library.deck(key, held) for key in state.decks}
    if not decks:
        raise Refused("no_terms")
    # The cards are counted first, so that no time goes into dealing what will not be printed.
    _require_printable(decks.values())
    own = [deck for key, deck in decks.items() if key not in builtin_names()]
    builtin = [deck for key, deck in decks.items() if key in builtin_names()]
    title = " + ".join(deck.title for deck in decks.values())
    return Deck(title, state.settings.lang, cards_to_print(own, builtin, state.settings.mime))


async def _deck_of_list(request: Request) -> Deck:
    deck = await request.services.library.deck(await own_list_key(request))
    _require_printable([deck])
    return deck


def _require_printable(decks: Iterable[Deck]) -> None:
    if sum(len(deck.cards) for deck in decks) > MAX_PRINTED_CARDS:
        raise Refused("too_many_cards", str(MAX_PRINTED_CARDS))
