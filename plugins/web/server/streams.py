"""Server-sent events. Every push is a whole view, so a slow phone just skips to the latest."""

import asyncio
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress

from msgspec import json
from starlette.types import Receive, Send

from fitzit import speaking

from ..live.link import Link
from ..live.table import LiveTable
from . import limits

# A page that polls counts as here for so long after each look.
_POLLING_SECONDS = 8
_HEARTBEAT = b"event: heartbeat\ndata: {}\n\n"
_HEADERS = [(b"content-type", b"text/event-stream; charset=utf-8"), (b"x-accel-buffering", b"no")]


class _Stream:
    def __init__(self) -> None:
        self.stirred = asyncio.Event()
        self.ended = False

    def end(self) -> None:
        self.ended = True
        self.stirred.set()


class Streams:
    """The open streams of a site, by their links' secrets. Only the server's thread may change it."""

    def __init__(self, links: Callable[[], Mapping[str, Link]]) -> None:
        self._links = links
        self._open: dict[str, list[_Stream]] = {}
        self._polled: dict[str, float] = {}

    def __len__(self) -> int:
        return sum(map(len, self._open.values()))

    def is_here(self, secret: str) -> bool:
        return secret in self._open or time.monotonic() < self._polled.get(secret, 0)

    def note_poll(self, secret: str) -> None:
        was_here = self.is_here(secret)
        self._polled[secret] = time.monotonic() + _POLLING_SECONDS
        if not was_here:
            self._stir(lambda link: link.sees_who_is_here)

    def table_changed(self, live: LiveTable) -> None:
        self._stir(lambda link: live in link.tables)

    def links_changed(self) -> None:
        self._polled = {secret: until for secret, until in self._polled.items() if secret in self._links()}
        self._stir(lambda link: True)

    def end_all(self) -> None:
        for streams in self._open.values():
            for stream in streams:
                stream.end()

    def _stir(self, concerns: Callable[[Link], bool]) -> None:
        links = self._links()
        for secret, streams in self._open.items():
            if secret not in links or concerns(links[secret]):
                for stream in streams:
                    stream.stirred.set()

    async def serve(self, secret: str, language: str | None, receive: Receive, send: Send) -> bool:
        """Push until the phone or the link goes. False if the phone has stalled, and its connection must be dropped."""
        with self._opened(secret) as stream:
            leaving = asyncio.create_task(_until_gone(receive, stream))
            try:
                await send({"type": "http.response.start", "status": 200, "headers": _HEADERS})
                await self._push(secret, language, stream, send)
            except TimeoutError:
                return False
            finally:
                leaving.cancel()
        return True

    async def _push(self, secret: str, language: str | None, stream: _Stream, send: Send) -> None:
        async def write(body: bytes) -> None:
            async with asyncio.timeout(limits.PATIENCE_SECONDS):
                await send({"type": "http.response.body", "body": body, "more_body": bool(body)})

        shown, heard_at = b"", time.monotonic()
        while (link := self._links().get(secret)) and not link.ended:
            stream.stirred.clear()
            last = stream.ended
            with speaking(language or link.language):
                view = json.encode(link.view())
            if view != shown or time.monotonic() >= heard_at + limits.HEARTBEAT_SECONDS:
                await write(_HEARTBEAT if view == shown else b"data: %s\n\n" % view)
                shown, heard_at = view, time.monotonic()
            if last:
                break
            with suppress(TimeoutError):
                async with asyncio.timeout(heard_at + limits.HEARTBEAT_SECONDS - time.monotonic()):
                    await stream.stirred.wait()
        await write(b"")

    @contextmanager
    def _opened(self, secret: str) -> Iterator[_Stream]:
        """The oldest gives way, since a phone that reconnects may have left dead streams behind."""
        streams = self._open.setdefault(secret, [])
        streams.append(stream := _Stream())
        for old in streams[: -limits.STREAMS_OF_A_LINK]:
            old.end()
        if len(streams) == 1:
            self._stir(lambda link: link.sees_who_is_here)
        try:
            yield stream
        finally:
            streams.remove(stream)
            if not streams:
                del self._open[secret]
                self._stir(lambda link: link.sees_who_is_here)


async def _until_gone(receive: Receive, stream: _Stream) -> None:
    while (await receive())["type"] != "http.disconnect":
        pass
    stream.end()
