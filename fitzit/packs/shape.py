"""Checking a file against the pack schema, and wording the faults for people."""

import json
from collections.abc import Iterator
from functools import cache
from importlib.resources import files
from itertools import islice
from typing import Any

from jsonschema import Draft7Validator, ValidationError

from ..base.i18n import Messages
from ..base.text import fold
from . import limits
from .faults import Fault, KeyPath, short
from .guesses import key_meant
from .source import Source

_ = Messages(__file__)


def schema_text() -> str:
    return files("fitzit_schemas").joinpath("pack.schema.json").read_text(encoding="utf-8")


@cache
def _validator() -> Draft7Validator:
    return Draft7Validator(json.loads(schema_text()))


def shape_faults(source: Source) -> Iterator[Fault]:
    # Two rules can fail for one slip, so only the first fault of each key is kept.
    seen: set[KeyPath] = set()
    for error in _validator().iter_errors(source.data):
        for path, message in _explain(error):
            if path not in seen:
                seen.add(path)
                yield source.fault(path, "schema", message)


def _explain(error: ValidationError) -> Iterator[tuple[KeyPath, str]]:
    path = tuple(error.absolute_path)
    table: Any = error.instance
    rule: Any = error.validator_value
    if error.validator == "additionalProperties":
        known = _keys_at(path)
        yield from (((*path, key), _unknown(key, known)) for key in table if key not in known)
    elif error.validator == "required":
        yield from (((*path, key), _missing(key)) for key in rule if _is_missing(key, table, path))
    elif error.validator == "anyOf":
        if _is_missing("text", table, path):
            yield (*path, "text"), _missing("text")
    elif path[0] == "colours":
        yield path, _how_to_colour()
    else:
        key = next((part for part in reversed(path) if isinstance(part, str)), "")
        yield path, _wrong_value(key, error, in_list=isinstance(path[-1], int))


def _keys_at(path: KeyPath) -> list[str]:
    schema: Any = _validator().schema
    for part in path:
        schema = schema["items"] if isinstance(part, int) else schema["properties"][part]
    return list(schema["properties"])


def _is_missing(key: str, table: dict[str, Any], path: KeyPath) -> bool:
    """Whether to report a key as missing. One that was misspelt is reported as misspelt instead."""
    known = _keys_at(path)
    return key not in table and all(key_meant(other, known) != key for other in islice(table, 20) if other not in known)


def _how_to_colour() -> str:
    return _('Colours go by kind, in a section of their own: a line [colours], and below it lines like size = "blue"')


def _unknown(key: str, known: list[str]) -> str:
    if "colours" not in known and fold(key) in ("colour", "colours", "color", "colores", "colors"):
        return _how_to_colour()
    if key in _keys_at(("pack",)) and (key != "description" or "text" not in known):
        return _("«{key}» belongs under [pack]. Move it there.", key=key)
    if key in _keys_at(("cards", 0)):
        return _("«{key}» belongs to a card. Put a line [[cards]] above it.", key=key)
    if meant := key_meant(key, known):
        return _("The key «{key}» is unknown. Did you mean «{word}»?", key=short(key), word=meant)
    if meant := key_meant(key, ["back", "keep_to"]):
        return _("The key «{key}» is unknown. Did you mean «{word}», under [pack]?", key=short(key), word=meant)
    return _("The key «{key}» is unknown. Delete it, or use one of: {keys}.", key=short(key), keys=", ".join(known))


def _missing(key: str) -> str:
    if key == "pack":
        return _("The [pack] section is missing. Add it at the top, with an id, a name and a language.")
    example = {"id": _("kitchen"), "name": _("In the kitchen"), "language": "es", "text": _("It has a handle")}[key]
    return _('«{key}» is missing. Add a line such as {key} = "{example}"', key=key, example=example)


def _wrong_value(key: str, error: ValidationError, *, in_list: bool) -> str:
    rule: Any = error.validator_value
    value: Any = error.instance
    match error.validator:
        case _ if key == "cards":
            return _('Each card starts with a line [[cards]], in double brackets, and has text = "…" below it.')
        case _ if key == "copies":
            return _("«copies» must be a whole number from 1 to {limit}, without quotes.", limit=limits.COPIES)
        case _ if key == "format":
            return _("«format» must be a number from 1 to {format}, without quotes.", format=limits.FORMAT)
        case "type" if "array" in rule or in_list:
            return _('«{key}» must be a list of texts: {key} = ["…", "…"]', key=key)
        case "type" if rule == "object":
            return _("«{key}» must be a section. Start it with the line [{key}], in single brackets.", key=key)
        case "type":
            return _('«{key}» must be one text between quotes: {key} = "…"', key=key)
        case "minLength":
            return _("«{key}» is empty. Fill it in.", key=key)
        case "maxLength":
            return _(
                "«{key}» has {n} characters, and the limit is {limit}. Shorten it.", key=key, n=len(value), limit=rule
            )
        case _ if key == "language":
            return _("«{value}» is not a language code. Use one such as es, en or pt-BR.", value=short(value))
        case _:
            return _("«{value}» cannot be a pack's id. Use only letters, digits and hyphens.", value=short(value))
