"""Reading a TOML file of settings, for any plugin that has one."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any

from ..base.errors import FitzitError
from ..base.files import decode_text
from ..base.i18n import Messages

if TYPE_CHECKING:
    from jsonschema import ValidationError

_ = Messages(__file__)

FILE_MEGABYTES = 1


def read_settings(path: Path, schema: Mapping[str, Any], advice: Mapping[str, str] | None = None) -> dict[str, Any]:
    """The file's data, checked against a Draft 7 schema. A `FitzitError` lists every fault, by line.

    `advice` is what to say when a key is wrong, in place of the usual. A file whose `format` is above
    the schema's is refused as too new. No message repeats a value, since that could be a password.
    """
    from jsonschema import Draft7Validator

    from .faults import Fault, PackError, Place
    from .lines import key_lines

    text, data = _parse(path)
    known, found = max(schema["properties"].get("format", {}).get("enum", [0])), data.get("format")
    if known and isinstance(found, int) and found > known:
        message = _(
            "{path} is in format {found}, and this fitzit reads up to format {known}. Upgrade fitzit.",
            path=path, found=found, known=known,
        )  # fmt: skip
        raise FitzitError(message)
    faults = dict(fault for error in Draft7Validator(schema).iter_errors(data) for fault in _explain(error))
    if not faults:
        return data
    lines = key_lines(text)
    listed = []
    for keys, message in faults.items():
        line = lines.get(keys) or lines.get(keys[:-1], 1)
        listed.append(Fault(Place(str(path), line), "schema", (advice or {}).get(keys[-1], message)))
    raise FitzitError(str(PackError(*listed)))


def _parse(path: Path) -> tuple[str, dict[str, Any]]:
    import tomli

    from .source import read_within
    from .syntax import settings_syntax_fault

    text = decode_text(read_within(path, FILE_MEGABYTES))
    try:
        return text, tomli.loads(text)
    except tomli.TOMLDecodeError as error:
        raise FitzitError(str(settings_syntax_fault(str(path), text, error))) from None
    except (RecursionError, ValueError):
        raise FitzitError(_("{path} has a number far too long, or lists nested far too deep.", path=path)) from None


def _explain(error: "ValidationError") -> Iterator[tuple[tuple[str, ...], str]]:
    from .faults import short, suggestion

    keys = tuple(part for part in error.absolute_path if isinstance(part, str))
    schema: Any = error.schema
    table: Any = error.instance
    if error.validator == "additionalProperties":
        known = list(schema["properties"])
        for key in (key for key in table if key not in known):
            cure = suggestion(key, known) or " " + _("Here there can be: {keys}.", keys=", ".join(known))
            yield (*keys, key), _("The key «{key}» is unknown.", key=short(key)) + cure
    elif error.validator == "required":
        for key in (key for key in schema["required"] if key not in table):
            yield (*keys, key), _("«{key}» is missing.", key=".".join((*keys, key)))
    elif keys:
        yield keys, _("«{key}» must be {what}.", key=".".join(keys), what=_wanted(schema))
    else:
        yield ("",), _("These settings do not go together: {cause}", cause=schema.get("description", error.validator))


def _wanted(schema: Mapping[str, Any]) -> str:
    if "enum" in schema:
        values = [f'"{value}"' if isinstance(value, str) else str(value) for value in schema["enum"]]
        return _("one of: {values}", values=", ".join(values))
    match schema.get("type"):
        case "integer" if "minimum" in schema and "maximum" in schema:
            return _(
                "a whole number from {low} to {high}, without quotes", low=schema["minimum"], high=schema["maximum"]
            )
        case "integer" | "number":
            return _("a number, without quotes")
        case "boolean":
            return _("true or false, without quotes")
        case "object":
            return _("a section, under its name in square brackets")
    examples = schema.get("examples")
    return (
        _('a text between quotes, such as "{example}"', example=examples[0]) if examples else _("a text between quotes")
    )
