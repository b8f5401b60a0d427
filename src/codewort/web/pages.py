"""The built client. Every page is the same document; the client reads the path."""

import html
import re
from pathlib import Path

from aiohttp import web
from yarl import URL

from codewort.web.access import ACCESS

STATIC = Path(__file__).parent / "static"

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; img-src 'self' blob: data:;"
    " base-uri 'self'; form-action 'none'; frame-ancestors 'none'; connect-src 'self'"
)

# The build puts the client's version into the name of each file that changes with it.
_VERSIONED = re.compile(r"\.[0-9a-f]{10}\.\w+$")

_MOST_LANGUAGES = 10

routes = web.RouteTableDef()


@routes.get("/")
@routes.get("/rules")
@routes.get("/lists")
@routes.get("/tv")
@routes.get("/r/{code}")
@routes.get("/r/{code}/tv")
async def page(request: web.Request) -> web.Response:
    site = request.app[ACCESS].site
    document = _document(site.prefix, site.imprint_url, site.privacy_url)
    # Only a guest's page is outlined with a field for their name while it loads.
    is_guests = "code" in request.match_info and not request.path.endswith("/tv")
    document = document.replace("{{page}}", "guest" if is_guests else "")
    document = document.replace(
        "<!-- texts -->", _preload_of_texts(request.headers.get("Accept-Language", ""))
    )
    return web.Response(text=document, content_type="text/html")


@routes.get("/static/{name:[A-Za-z0-9][A-Za-z0-9._-]*}")
async def asset(request: web.Request) -> web.FileResponse:
    return web.FileResponse(STATIC / request.match_info["name"])


@routes.get("/healthz")
async def health(request: web.Request) -> web.Response:
    return web.json_response({"status": "ok"})


async def add_headers(request: web.Request, response: web.StreamResponse) -> None:
    policy = _POLICY
    if response.content_type == "text/html":
        # Safari before 15.4 does not count a page's own WebSocket as 'self'.
        public = request.app[ACCESS].site.public_url
        host = public.raw_authority if public else request.host
        if re.fullmatch(r"[A-Za-z0-9.:-]+", host):
            policy += f" ws://{host} wss://{host}"
    response.headers["Content-Security-Policy"] = policy
    response.headers["X-Content-Type-Options"] = "nosniff"
    response.headers["Referrer-Policy"] = "same-origin"
    response.headers["Cache-Control"] = _caching(request, response)


def _caching(request: web.Request, response: web.StreamResponse) -> str:
    if not isinstance(response, web.FileResponse):
        return "no-store"
    # A missing file may be back after a downgrade, so only one that was sent is kept.
    if _VERSIONED.search(request.path) and response.status < 400:
        return "max-age=31536000, immutable"
    return "no-cache"


def _document(prefix: str, imprint: URL | None, privacy: URL | None) -> str:
    """Read for each request, because a new build replaces the files that the document names."""
    document = (STATIC / "index.html").read_text(encoding="utf-8")
    for name, value in {"base": f"{prefix}/", "imprint": imprint, "privacy": privacy}.items():
        document = document.replace("{{" + name + "}}", html.escape(str(value or "")))
    return document


def _preload_of_texts(accepted: str) -> str:
    """Saves a round trip by naming the texts that a new device will choose. A wrong guess does no harm."""
    version = (STATIC / "version.txt").read_text(encoding="utf-8")
    preferred = re.findall(r"(?:^|,) *([a-z]{2})\b", accepted)[:_MOST_LANGUAGES]
    for language in (*preferred, "en"):
        name = f"text-{language}.{version}.js"
        if (STATIC / name).exists():
            return f'<link rel="preload" as="fetch" crossorigin href="static/{name}">'
    return ""
