"""Addresses, in the one spelling in which they are sent to and compared."""

import re
from contextlib import suppress

_ADDRESS = re.compile(r"[\w!#$%&'*+/=?^`{|}~-]+(\.[\w!#$%&'*+/=?^`{|}~-]+)*@[a-z0-9-]+(\.[a-z0-9-]+)*", re.ASCII)


def plain_address(text: str) -> str | None:
    """The bare address, however it was pasted, or None if it is not one that every server takes."""
    named = re.fullmatch(r"[^<>@]*<([^<>]*)>", text.strip())
    local, _at, domain = (named[1] if named else text).strip().removeprefix("mailto:").rpartition("@")
    with suppress(UnicodeError):
        domain = domain.encode("idna").decode()
    address = f"{local}@{domain.lower()}"
    return address if len(address) <= 254 and "=?" not in address and _ADDRESS.fullmatch(address) else None


def same_address(one: str, other: str) -> bool:
    return (plain_address(one) or one).lower() == (plain_address(other) or other).lower()
