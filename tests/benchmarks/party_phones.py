"""A table's phones, as bare sockets: a client that did more would be timing itself."""

import asyncio
import json
import re
import time
from contextlib import closing
from urllib.parse import urlsplit
from uuid import uuid4

PATIENCE_SECONDS = 20


class Wire:
    """One kept-alive connection."""

    def __init__(self, reader, writer):
        self._reader, self._writer = reader, writer

    @classmethod
    async def to(cls, link):
        parts = urlsplit(link)
        assert parts.hostname == "127.0.0.1"
        return cls(*await asyncio.open_connection(parts.hostname, parts.port, limit=2**20))

    @classmethod
    async def events_of(cls, link):
        """A stream that has had its first view."""
        wire = await cls.to(link)
        wire.send(request(f"{link}/events"))
        await wire._head()
        await wire.event()
        return wire

    def send(self, data):
        self._writer.write(data)

    def close(self):
        self._writer.close()

    async def event(self):
        """The server writes each event as one chunk, so the chunks' own marks can stay in."""
        return await self._reader.readuntil(b"\n\n")

    async def answer(self):
        length = re.search(rb"content-length: (\d+)", await self._head())[1]
        return json.loads(await self._reader.readexactly(int(length)))

    async def _head(self):
        head = await self._reader.readuntil(b"\r\n\r\n")
        assert head.startswith(b"HTTP/1.1 200"), head
        return head


def request(url, body=b""):
    parts = urlsplit(url)
    lines = [f"{'POST' if body else 'GET'} {parts.path} HTTP/1.1", f"Host: {parts.netloc}"]
    lines += ["Content-Type: application/json", f"Content-Length: {len(body)}"] if body else []
    return "\r\n".join([*lines, "", ""]).encode() + body


class Phones:
    """`links` go by name. `sizes` has the bytes of every view that a move has brought."""

    def __init__(self, links):
        self.links, self.sizes = links, []

    async def __aenter__(self):
        self._streams = [await Wire.events_of(link) for link in self.links.values()]
        # The server closes a connection that is idle for long, so the table shares one for its moves.
        self._posts = await Wire.to(next(iter(self.links.values())))
        return self

    async def __aexit__(self, *error):
        for wire in (*self._streams, self._posts):
            wire.close()

    async def move(self, cue):
        """Seconds from the POST until every phone has the view that it brought about."""
        body = json.dumps({"key": uuid4().hex, "lines": [cue.line]}).encode()
        post, news = request(f"{self.links[cue.name]}/moves", body), b'"table":{"step":%d,' % cue.after.step
        try:
            async with asyncio.timeout(PATIENCE_SECONDS):
                start = time.perf_counter()
                self._posts.send(post)
                for stream in self._streams:
                    while news not in (event := await stream.event()):
                        pass
                    self.sizes.append(len(event))
                took = time.perf_counter() - start
        except TimeoutError:
            answer = await asyncio.wait_for(self._posts.answer(), 1)
            raise AssertionError(f"No view came of «{cue.line}»: {answer['outcomes']}") from None
        outcomes = (await self._posts.answer())["outcomes"]
        assert [outcome["status"] for outcome in outcomes] == ["done"], outcomes
        return took


async def watch(link):
    """Keep a page open until this is cancelled."""
    with closing(await Wire.events_of(link)) as stream:
        while True:
            await stream.event()


async def reconnect(link, times):
    for _ in range(times):
        (await Wire.events_of(link)).close()
