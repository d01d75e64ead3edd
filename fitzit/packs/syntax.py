"""Saying why a line is not TOML, in terms of what a person probably did."""

import re

from tomli import TOMLDecodeError

from ..base.i18n import Messages
from .faults import Fault, Place, short
from .guesses import key_meant

_ = Messages(__file__)

_CURLY = "“”„‘’«»´`"
_CARD_KEYS = ["id", "text", "kind", "when", "copies", "fits", "does_not_fit", "picture", "icon"]


def syntax_fault(file: str, text: str, error: TOMLDecodeError) -> Fault:
    if text.lstrip().startswith("{\\rtf"):
        message = _("This file was saved as rich text (RTF). Save it as plain text (in TextEdit: Format menu).")
        return Fault(Place(file, 1), "syntax", message)
    if "\0" in text[:2000]:
        return Fault(Place(file), "syntax", _("This is not a text file. A pack is plain text, in TOML."))
    lines = text.rstrip("\n").split("\n")[: error.lineno]
    headers = [line.strip() for line in lines if line.lstrip().startswith("[")]
    is_card = [bool(re.match(r"\[\[\s*cards\s*\]\]", header)) for header in headers]
    card = _("card {number}", number=sum(is_card)) if is_card and is_card[-1] else None
    in_colours = bool(headers and re.match(r"\[\s*colours\s*\]", headers[-1]))
    cause = (in_colours and _unquoted_kind(lines[-1])) or _cause(lines[-1], error)
    return Fault(Place(file, len(lines)), "syntax", cause, card)


def settings_syntax_fault(file: str, text: str, error: TOMLDecodeError) -> Fault:
    """The same for a file that is no pack. It repeats no value, since that could be a password."""
    value = text.rstrip("\n").split("\n")[: error.lineno][-1].partition("=")[2].strip().strip('"')
    if "\0" in text[:2000]:
        return Fault(Place(file), "syntax", _("This is not a text file."))
    fault = syntax_fault(file, text, error)
    message = fault.message.replace(f'"{short(value)}"', '"…"')
    if "[[cards]]" in message:
        message = _('Each line is a [heading], a setting such as name = "…", or a # comment, and none is repeated.')
    return Fault(fault.place, "syntax", message)


def _unquoted_kind(line: str) -> str | None:
    found = re.match(r"([\w ]+)=", line.strip())
    if not found or re.fullmatch(r"\w+", kind := found[1].strip(), re.ASCII):
        return None
    return _('A kind with a space or an accent goes between quotes: "{kind}" = "…"', kind=short(kind))


def _cause(line: str, error: TOMLDecodeError) -> str:
    at = error.doc[error.pos : error.pos + 1] or "\n"
    key, equals, value = (part.strip() for part in line.partition("="))
    if value and (at in _CURLY or (value.count('"') == 1 and value[-1] in _CURLY)):
        return _('This line has curly quotes. Use straight ones ("), and turn off smart quotes in your editor.')
    if not at.isprintable() and at not in "\t\n":
        code = f"U+{ord(at):04X}"
        return _(
            "Column {column} has a no-break space or another invisible character ({code}). Delete it.",
            column=error.colno,
            code=code,
        )
    if error.msg.startswith(("Cannot", "Duplicate")):
        return _repeated(key)
    if key.startswith("["):
        return _("This heading is not well formed. Write [pack] or [[cards]], alone on its line.")
    if key.startswith(("//", ";")):
        return _("A comment starts with #.")
    if not equals and (colon := re.match(r"(\w+)\s*:", key)):
        return _('Use an equals sign, not a colon: {key} = "…"', key=short(colon[1]))
    if not equals:
        return _('Each line is a heading such as [[cards]], a setting such as text = "…", or a # comment.')
    if not re.fullmatch(r"""[\w.-]+|["'{].*""", key, re.ASCII):
        if (key.isalpha() or key.lower().startswith(("no ", "does "))) and (meant := key_meant(key, _CARD_KEYS)):
            return _("The key «{key}» is unknown. Did you mean «{word}»?", key=short(key), word=meant)
        return _("The key «{key}» has a space, an accent or a sign. Remove it, or quote the key.", key=short(key))
    return _bad_value(short(key), value, error)


def _repeated(key: str) -> str:
    if re.match(r"\[\s*cards\s*\]", key):
        return _("Each card starts with [[cards]], in double brackets.")
    if key in _CARD_KEYS:
        return _("«{key}» is given twice. Delete one, or put [[cards]] above it to start another card.", key=key)
    return _("«{key}» clashes with something written above. Keep only one of them.", key=short(key))


def _bad_value(key: str, value: str, error: TOMLDecodeError) -> str:
    if not value:
        return _("«{key}» has no value. Write one after the equals sign, or delete the line.", key=key)
    if value[0] not in "\"'[{":
        return _('Text goes between straight quotes: {key} = "{value}"', key=key, value=short(value.strip('"')))
    if "\\" in value and re.search("escape|hex", error.msg, re.IGNORECASE):
        if key in ("picture", "icon", "back"):
            return _("Write a picture's path from the pack's folder, with / and no backslash: pictures/frog.png")
        return _("A backslash inside quotes must be written twice.")
    if value[0] in "\"'" and value.count(value[0]) == 1:
        return _("The closing quote is missing. Add {quote} at the end of the line.", quote=value[0])
    if re.fullmatch(r'"[^"]*"\s*[,;.]', value):
        return _("Delete the «{sign}» after the closing quote.", sign=value[-1])
    if re.match(r'"[^"]*"[\s,;]*\w+\s*=', value):
        return _("There are two settings on this line. Give each a line of its own.")
    if value[0] == "'" and value.count("'") > 2:
        return _('A text with an apostrophe goes between double quotes: {key} = "…"', key=key)
    if value[0] == '"' and value.count('"') > 2:
        return _("There are quotes inside the quotes. Change the inner ones to « and ».")
    return _(
        "This is not valid TOML at column {column}. Check the quotes, commas and brackets here and just above.",
        column=error.colno,
    )
