"""The routes. A GET changes no game, and no answer says more than its link may see."""

import asyncio
import os
import traceback
from collections.abc import Awaitable, Callable
from contextlib import suppress

from msgspec import json
from starlette.requests import ClientDisconnect, Request
from starlette.responses import RedirectResponse, Response
from starlette.routing import Route, Router
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from fitzit import FitzitError, Messages, TransportError, speaking
from fitzit.commands import LANGUAGES, cause_of, warn

from ..live import posting
from ..live.link import Denied, Link
from . import limits
from .assets import Asset, assets
from .connections import Connections
from .gate import Gate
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
Handler = Callable[[Request, str, Link], Awaitable[ASGIApp]]


class Routes:
    """The ASGI application."""

    def __init__(self, gate: Gate, streams: Streams, connections: Connections, host_language: str) -> None:
        self._gate, self._streams, self._connections = gate, streams, connections
        self._host_language = host_language
        self._assets = assets()
        routes = [
            Route("/{secret}/moves", self._by_link(self._moves), methods=["POST"]),
            Route("/{secret}/events", self._by_link(self._events)),
            Route("/{secret}/view", self._by_link(self._view)),
            Route("/{secret}/orders", self._by_link(self._orders), methods=["POST"]),
            Route("/{secret}/pictures/{name}.webp", self._by_link(self._picture)),
            Route("/{secret}/{name}", self._by_link(self._download)),
            Route("/static/{version}/{name}", self._file),
            Route("/{secret}/", self._without_slash),
            Route("/{secret}", self._page),
            Route("/", self._page),
        ]
        self._router = Router(routes, redirect_slashes=False)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = [*message["headers"], *_ALWAYS]
                if not any(name == b"cache-control" for name, _value in headers):
                    headers.append((b"cache-control", b"no-store, no-transform"))
                message = {**message, "headers": headers}
            await send(message)

        scope["path"] = self._gate.own_path(scope["path"])
        with self._connections.answering(scope["client"]), suppress(ClientDisconnect):
            await self._router(scope, receive, send_guarded)

    def _by_link(self, handler: Handler) -> Callable[[Request], Awaitable[ASGIApp]]:
        async def endpoint(request: Request) -> ASGIApp:
            asked = _asked_language(request)
            try:
                with speaking(asked or self._host_language):
                    secret, link = self._gate.find(request)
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

    async def _page(self, request: Request) -> Response:
        """The same for every link. For a wrong one it says so itself."""
        status = 200
        if "secret" in request.path_params:
            try:
                self._gate.find(request)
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
        body, cost = await self._gate.body(request, secret)
        posted = posting.read(body)
        await _arrive(link)
        # The link may have ended, or moved to another table, while its body came.
        link = self._gate.find(request)[1]
        if not (receipt := posting.refused_at_once(link, posted)):
            try:
                async with asyncio.timeout(limits.ANSWER_SECONDS):
                    receipt = await posting.receipt_for(link, posted)
            except (TimeoutError, TransportError):
                raise _unavailable() from None
        if posting.moved_the_game(receipt):
            self._gate.refund(secret, cost)
        return _json(posting.answer(link, posted, receipt))

    async def _orders(self, request: Request, secret: str, link: Link) -> ASGIApp:
        body, _cost = await self._gate.body(request, secret)
        return _json(await asyncio.to_thread(self._gate.find(request)[1].order, body))

    async def _picture(self, request: Request, secret: str, link: Link) -> ASGIApp:
        if not (file := await asyncio.to_thread(link.picture, request.path_params["name"])):
            raise Denied(404, "no_file", _("There is no such file."))
        return Response(file.body, 200, {"cache-control": "private, max-age=31536000, immutable"}, file.media_type)

    async def _download(self, request: Request, secret: str, link: Link) -> ASGIApp:
        name = request.path_params["name"]
        if name in ("moves", "orders"):
            return Response(status_code=405, headers={"allow": "POST"})
        self._gate.count_download(secret)
        if not (file := await asyncio.to_thread(link.download, name)):
            raise Denied(404, "no_file", _("There is no such file."))
        headers = {"content-disposition": f'attachment; filename="{file.file_name}"'} if file.file_name else None
        return Response(file.body, 200, headers, file.media_type)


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


def _unavailable() -> Denied:
    return Denied(503, "unavailable", _("The host's computer could not take that. Its terminal says why."))
