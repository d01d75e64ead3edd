"""Bytes to text, when the declared charset may be wrong."""

import codecs
from contextlib import suppress

from fitzit import decode_text

# Guessing does as well for these, and the last few are no charsets, whatever Python can do with them.
_GUESSED = ("ascii", "iso8859-1", "cp1252", "utf-8", "utf-16", "utf-32", "unicode", "raw", "idna", "punycode")


def decoded(data: bytes, charset: str | None) -> str:
    """Decode a part of a message. Valid UTF-8 is read as UTF-8, whatever charset it declares."""
    if charset and b"\0" not in data and (data.isascii() or not _is_utf8(data)):
        with suppress(LookupError, ValueError):
            name = codecs.lookup(charset).name
            if name == "iso8859-15" or not name.startswith(_GUESSED):
                return data.decode(name).replace("\r\n", "\n").replace("\r", "\n")
    return decode_text(data)


def _is_utf8(data: bytes) -> bool:
    try:
        data.decode()
    except UnicodeDecodeError:
        return False
    return True
