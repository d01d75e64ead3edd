"""What a request must pass: a link that exists, within its rates, and a body of a fit size."""

import asyncio
import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from ipaddress import ip_address, ip_network

from starlette.requests import Request

from fitzit import Messages

from ..live.link import Denied, Link
from ..record import CODE_LENGTH
from . import limits

_ = Messages(__file__)

_CODE = re.compile(f"[A-Za-z]{{{CODE_LENGTH}}}")


class Gate:
    def __init__(self, links: Callable[[], Mapping[str, Link]]) -> None:
        self._links, self._rates = links, limits.Rates()
        self._proxied_paths: frozenset[str] = frozenset()

    def stand_behind_proxy(self, path: str) -> None:
        """A proxy passes on requests for this path, with or without it, and says whom each came from."""
        self._proxied_paths |= {path}

    def own_path(self, path: str) -> str:
        starts = [start for start in self._proxied_paths if path.startswith(f"{start}/")]
        return path.removeprefix(max(starts, key=len, default=""))

    def find(self, request: Request) -> tuple[str, Link]:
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

    async def body(self, request: Request, secret: str) -> tuple[bytes, int]:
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

    def refund(self, secret: str, cost: int) -> None:
        """A short move that the game asked for is free."""
        self._rates.posts.spend(secret, -min(cost, 2))

    def count_download(self, secret: str) -> None:
        if not self._rates.downloads.spend(secret):
            raise _too_fast()


def _too_fast() -> Denied:
    return Denied(429, "too_fast", _("That is too much at once. Wait a moment."))
