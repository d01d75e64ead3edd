"""The routes. A GET changes no game, and no answer says more than its link may see."""

import asyncio
import os
import re
import traceback
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from ipaddress import ip_address, ip_network

from msgspec import json
from starlette.requests import ClientDisconnect, Request
from starlette.responses import RedirectResponse, Response
from starlette.routing import Route, Router
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from fitzit import FitzitError, Messages, TransportError, speaking
from fitzit.commands import LANGUAGES, cause_of, warn

from ..live import posting
from ..live.link import Denied, Link
from ..record import CODE_LENGTH
from . import limits
from .assets import Asset, assets
from .connections import Connections
from .streams import Streams

_ = Messages(__file__)

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; base-uri 'none'; "
    "form-action 'none'; frame-ancestors 'none'"
)
_ALWAYS = [
    (b"content-security-policy", _POLICY.encode()),
    (b"referrer-policy", b"no-referrer"),
    (b"x-content-type-options", b"nosniff"),
    (b"x-robots-tag", b"noindex"),
    (b"cross-origin-resource-policy", b"same-origin"),
]
_CODE = re.compile(f"[A-Za-z]{{{CODE_LENGTH}}}")
Handler = Callable[[Request, str, Link], Awaitable[ASGIApp]]


class Routes:
    """The ASGI application."""

    def __init__(
        self, links: Callable[[], Mapping[str, Link]], streams: Streams, connections: Connections, host_language: str
    ) -> None:
        self._links, self._streams, self._connections = links, streams, connections
        self._host_language = host_language
        self._rates, self._assets = limits.Rates(), assets()
        self._proxied_paths: frozenset[str] = frozenset()
        routes = [
            Route("/{secret}/moves", self._by_link(self._moves), methods=["POST"]),
            Route("/{secret}/events", self._by_link(self._events)),
            Route("/{secret}/view", self._by_link(self._view)),
            Route("/{secret}/orders", self._by_link(self._orders), methods=["POST"]),
            Route("/{secret}/{name}", self._by_link(self._download)),
            Route("/static/{version}/{name}", self._file),
            Route("/{secret}/", self._without_slash),
            Route("/{secret}", self._page),
            Route("/", self._page),
        ]
        self._router = Router(routes, redirect_slashes=False)

    def stand_behind_proxy(self, path: str) -> None:
        """A proxy passes on requests for this path, with or without it, and says whom each came from."""
        self._proxied_paths |= {path}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = [*message["headers"], *_ALWAYS]
                if not any(name == b"cache-control" for name, _value in headers):
                    headers.append((b"cache-control", b"no-store, no-transform"))
                message = {**message, "headers": headers}
            await send(message)

        for path in self._proxied_paths:
            if scope["path"].startswith(f"{path}/"):
                scope["path"] = scope["path"].removeprefix(path)
        with self._connections.answering(scope["client"]), suppress(ClientDisconnect):
            await self._router(scope, receive, send_guarded)

    def _by_link(self, handler: Handler) -> Callable[[Request], Awaitable[ASGIApp]]:
        async def endpoint(request: Request) -> ASGIApp:
            asked = _asked_language(request)
            try:
                with speaking(asked or self._host_language):
                    secret, link = self._find(request)
                with speaking(asked or link.language):
                    return await self._answer(handler, request, secret, link)
            except Denied as denied:
                headers = {"retry-after": "3"} if denied.status in (429, 503) else {}
                if denied.status in (408, 413):
                    headers["connection"] = "close"
                body = json.encode({"code": denied.code, "message": str(denied)})
                return Response(body, denied.status, headers, "application/json")

        return endpoint

    async def _answer(self, handler: Handler, request: Request, secret: str, link: Link) -> ASGIApp:
        try:
            return await handler(request, secret, link)
        except (Denied, ClientDisconnect):
            raise
        except Exception as error:
            # It may name a path or a card, so it is for the host alone.
            with speaking(self._host_language):
                warn(_("A request from a phone failed: {cause}", cause=cause_of(error)))
            if os.environ.get("FITZIT_DEBUG") and not isinstance(error, FitzitError | OSError):
                traceback.print_exc()
            raise _unavailable() from None

    def _find(self, request: Request) -> tuple[str, Link]:
        """A code is short enough to guess. Whoever has tried too many is refused even the right one for a while."""
        secret = request.path_params["secret"]
        if is_code := _CODE.fullmatch(secret):
            secret, asker = secret.upper(), self._asker(request)
            if self._rates.wrong_codes.left(asker) < 1:
                raise Denied(429, "too_fast", _("Too many wrong codes. Wait a moment, and try again."))
        link = self._links().get(secret)
        if not link or link.ended:
            if is_code:
                self._rates.wrong_codes.spend(asker)
            raise Denied(404, "no_link", _("There is no table at this address."))
        if not self._rates.looks.spend(secret):
            raise _too_fast()
        return secret, link

    def _asker(self, request: Request) -> str:
        """An address, or for IPv6 a whole network, since one phone has all of that."""
        address = ip_address(request.scope["client"][0])
        address = getattr(address, "ipv4_mapped", None) or address
        if self._proxied_paths and address.is_loopback:
            with suppress(ValueError):
                address = ip_address(",".join(request.headers.getlist("x-forwarded-for")).rpartition(",")[2].strip())
        return str(address if address.version == 4 else ip_network((int(address), 64), strict=False))

    async def _page(self, request: Request) -> Response:
        """The same for every link. For a wrong one it says so itself."""
        status = 200
        if "secret" in request.path_params:
            try:
                self._find(request)
            except Denied as denied:
                status = denied.status
        return _sent(request, self._assets.page, status)

    async def _without_slash(self, request: Request) -> Response:
        secret = request.path_params["secret"]
        return RedirectResponse(f"../{secret}") if secret.isalnum() else Response(status_code=404)

    async def _file(self, request: Request) -> Response:
        if not (asset := self._assets.files.get(request.scope["path"])):
            return Response(status_code=404)
        response = _sent(request, asset, 200)
        response.headers["cache-control"] = "max-age=31536000, immutable"
        return response

    async def _view(self, request: Request, secret: str, link: Link) -> ASGIApp:
        if "polling" in request.query_params:
            self._streams.note_poll(secret)
            await _arrive(link)
        return _json(link.view())

    async def _events(self, request: Request, secret: str, link: Link) -> ASGIApp:
        if link.is_door:
            raise Denied(403, "not_allowed", _("This link cannot do that."))
        if request.method == "HEAD":
            return Response(media_type="text/event-stream")
        if len(self._streams) >= limits.STREAMS:
            raise Denied(503, "full", _("Too many pages are open. Try again in a moment."))
        await _arrive(link)

        async def stream(scope: Scope, receive: Receive, send: Send) -> None:
            if not await self._streams.serve(secret, _asked_language(request), receive, send):
                self._connections.drop(scope["client"])

        return stream

    async def _moves(self, request: Request, secret: str, link: Link) -> ASGIApp:
        if link.name is None:
            raise Denied(403, "not_allowed", _("This link only watches, and cannot move."))
        body, cost = await self._body(request, secret)
        posted = posting.read(body)
        await _arrive(link)
        # The link may have ended, or moved to another table, while its body came.
        link = self._find(request)[1]
        if not (receipt := posting.refused_at_once(link, posted)):
            try:
                async with asyncio.timeout(limits.ANSWER_SECONDS):
                    receipt = await posting.receipt_for(link, posted)
            except (TimeoutError, TransportError):
                raise _unavailable() from None
        if posting.moved_the_game(receipt):
            self._rates.posts.spend(secret, -min(cost, 2))
        return _json(posting.answer(link, posted, receipt))

    async def _orders(self, request: Request, secret: str, link: Link) -> ASGIApp:
        body, _cost = await self._body(request, secret)
        return _json(await asyncio.to_thread(self._find(request)[1].order, body))

    async def _download(self, request: Request, secret: str, link: Link) -> ASGIApp:
        name = request.path_params["name"]
        if name in ("moves", "orders"):
            return Response(status_code=405, headers={"allow": "POST"})
        if not self._rates.downloads.spend(secret):
            raise _too_fast()
        if not (file := await asyncio.to_thread(link.download, name)):
            raise Denied(404, "no_file", _("There is no such file."))
        headers = {"content-disposition": f'attachment; filename="{file.file_name}"'} if file.file_name else None
        return Response(file.body, 200, headers, file.media_type)

    async def _body(self, request: Request, secret: str) -> tuple[bytes, int]:
        """The body, and what it has cost its link."""
        body, length = b"", int(request.headers.get("content-length", 0))
        try:
            async with asyncio.timeout(limits.PATIENCE_SECONDS):
                chunks = request.stream()
                while length <= limits.BODY_BYTES and (chunk := await anext(chunks, b"")):
                    body += chunk
                    length = max(length, len(body))
        except TimeoutError:
            raise Denied(408, "too_slow", _("The request took too long to arrive.")) from None
        if length > limits.BODY_BYTES:
            raise Denied(413, "too_large", _("A request takes at most {most} kB.", most=limits.BODY_BYTES // 1024))
        if not self._rates.posts.spend(secret, cost := 1 + len(body) // limits.BYTES_OF_A_POST):
            raise _too_fast()
        return body, cost


async def _arrive(link: Link) -> None:
    if link.awaited:
        await asyncio.to_thread(link.arrive)


def _asked_language(request: Request) -> str | None:
    code = request.query_params.get("lang")
    return code if code in LANGUAGES else None


def _json(value: object) -> Response:
    return Response(json.encode(value), media_type="application/json")


def _sent(request: Request, asset: Asset, status: int) -> Response:
    if "gzip" in request.headers.get("accept-encoding", ""):
        return Response(asset.zipped, status, {"content-encoding": "gzip", "vary": "accept-encoding"}, asset.media_type)
    return Response(asset.body, status, {"vary": "accept-encoding"}, asset.media_type)


def _too_fast() -> Denied:
    return Denied(429, "too_fast", _("That is too much at once. Wait a moment."))


def _unavailable() -> Denied:
    return Denied(503, "unavailable", _("The host's computer could not take that. Its terminal says why."))
