"""Keeping connections that say nothing from using up the server."""

import asyncio
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from uvicorn.protocols.http.h11_impl import H11Protocol

from . import limits

Peer = tuple[str, int]
_FULL = b"HTTP/1.1 503 Service Unavailable\r\nRetry-After: 5\r\nContent-Length: 0\r\nConnection: close\r\n\r\n"


class Connections:
    """uvicorn times a connection only between requests, and would wait for ever for half of one."""

    def __init__(self) -> None:
        self._open: dict[Peer, asyncio.Transport] = {}
        self._idle_since: dict[Peer, float] = {}  # The longest idle is first.

    def protocol(self) -> type[asyncio.Protocol]:
        connections = self

        class Counted(H11Protocol):
            def connection_made(self, transport: Any) -> None:
                super().connection_made(transport)
                connections._opened(self.client, transport)

            def connection_lost(self, exc: Exception | None) -> None:
                super().connection_lost(exc)
                connections._forget(self.client)

        return Counted

    @contextmanager
    def answering(self, peer: Peer) -> Iterator[None]:
        self._idle_since.pop(peer, None)
        try:
            yield
        finally:
            if peer in self._open:
                self._idle_since[peer] = time.monotonic()

    def drop(self, peer: Peer) -> None:
        if transport := self._forget(peer):
            transport.abort()

    def drop_idle(self) -> None:
        too_long_ago = time.monotonic() - limits.PATIENCE_SECONDS
        for peer in [peer for peer, since in self._idle_since.items() if since < too_long_ago]:
            self.drop(peer)

    def _opened(self, peer: Peer | None, transport: asyncio.Transport) -> None:
        if len(self._open) >= limits.CONNECTIONS and self._idle_since:
            self.drop(next(iter(self._idle_since)))
        if peer and len(self._open) < limits.CONNECTIONS:
            self._open[peer], self._idle_since[peer] = transport, time.monotonic()
        else:
            transport.write(_FULL)
            transport.close()

    def _forget(self, peer: Peer | None) -> asyncio.Transport | None:
        if not peer:
            return None
        self._idle_since.pop(peer, None)
        return self._open.pop(peer, None)
