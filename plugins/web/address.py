"""Where the host has asked for the table to be served."""

import re
from collections.abc import Mapping
from ipaddress import ip_address
from urllib.parse import urlsplit

from msgspec import Struct

from fitzit import Messages, SetupError, clean

_ = Messages(__file__)

HOME_NETWORK = "0.0.0.0"
_PUBLIC_URL = re.compile(r"https?://[\w.:\[\]-]+(/[\w./~%-]*)?", re.IGNORECASE)


class Address(Struct, frozen=True):
    """`port` is None for the usual one, and 0 for any that is free."""

    listen: str = HOME_NETWORK
    port: int | None = None
    public_url: str = ""


def asked_address(options: Mapping[str, str], earlier: Address | None = None) -> Address:
    """The address in these options. What they leave out stays as it was."""
    earlier = earlier or Address()
    return Address(
        _listen(options["listen"]) if "listen" in options else earlier.listen,
        _port(options["port"]) if "port" in options else earlier.port,
        _public_url(options["public-url"]) if "public-url" in options else earlier.public_url,
    )


def _listen(text: str) -> str:
    try:
        return str(ip_address("127.0.0.1" if text.lower() == "localhost" else text.strip("[] ")))
    except ValueError:
        message = _(
            "--listen takes an address of this computer, such as 127.0.0.1, and not «{text}».", text=clean(text)
        )
        raise SetupError(message) from None


def _port(text: str) -> int:
    if not (re.fullmatch("[0-9]{1,5}", text) and int(text) <= 65535):
        raise SetupError(_("--port takes a number up to 65535, and not «{text}».", text=clean(text)))
    return int(text)


def _public_url(text: str) -> str:
    if text in ("", "off"):
        return ""
    try:
        if _PUBLIC_URL.fullmatch(text) and urlsplit(text).hostname and urlsplit(text).port != 0:
            return text.rstrip("/")
    except ValueError:
        pass
    raise SetupError(
        _("--public-url takes an address such as https://example.org/fitzit, and not «{text}».", text=clean(text))
    )
