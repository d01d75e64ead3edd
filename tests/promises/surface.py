"""Everything that a program can rely on, one line each. Run this file to add new lines to surface.txt."""

import inspect
import json
from importlib import import_module
from importlib.resources import files
from pathlib import Path

import click

from fitzit import hooks
from fitzit.cli.main import build

RECORD = Path(__file__).with_name("surface.txt")
MODULES = (
    "fitzit",
    "fitzit.commands",
    "fitzit.drawing",
    "fitzit.events",
    "fitzit.moves",
    "fitzit.lore",
    "fitzit.testing",
)
# Reached through public names, without being importable ones.
REACHED = {"fitzit.registry": ["Registry"]}


def arguments(name, function):
    """A place or a default is a promise too: callers count on both."""
    for place, parameter in enumerate(inspect.signature(function).parameters.values()):
        if parameter.name != "self":
            by_place = "" if parameter.kind is parameter.KEYWORD_ONLY else f" at {place}"
            yield f"{name}({parameter.name}{by_place}{'' if parameter.default is parameter.empty else ', optional'})"


def members(name, kind):
    fields = getattr(kind, "__struct_fields__", None) or getattr(kind, "_fields", ())
    yield from (f"{name}.{field} at {place}" for place, field in enumerate(fields) if not field.startswith("_"))
    for member, value in vars(kind).items():
        if member not in fields and not member.startswith("test_") and (member == "__init__" or member[0] != "_"):
            yield f"{name}.{member}"
            if inspect.isfunction(value):
                yield from arguments(f"{name}.{member}", value)


def names():
    for module_name in (*MODULES, *REACHED):
        module = import_module(module_name)
        own = [name for name, value in vars(module).items() if getattr(value, "__module__", "") == module_name]
        for name in REACHED.get(module_name) or getattr(module, "__all__", own):
            value, dotted = getattr(module, name), f"{module_name}.{name}"
            if not name.startswith("_"):
                yield dotted
                if inspect.isclass(value):
                    yield from members(dotted, value)
                elif inspect.isfunction(value):
                    yield from arguments(dotted, value)


def hook_arguments():
    for name, spec in vars(hooks).items():
        if name.startswith("fitzit_"):
            yield f"hook {name}"
            yield from (f"hook {name}({argument})" for argument in inspect.signature(spec).parameters)


def flags(command, words):
    yield words
    yield from (f"{words} {flag}" for one in command.params if isinstance(one, click.Option) for flag in one.opts)
    if isinstance(command, click.Group):
        context = click.Context(command)
        for name in command.list_commands(context):
            yield from flags(command.get_command(context, name), f"{words} {name}")


def keys(schema, where):
    if isinstance(schema, list):
        for item in schema:
            yield from keys(item, where)
    elif isinstance(schema, dict):
        if "const" in schema:
            yield f"{where} = {schema['const']}"
        for word, inner in schema.items():
            if word in ("properties", "definitions"):
                for key, value in inner.items():
                    yield from [f"{where}.{key}"] * (word == "properties")
                    yield from keys(value, f"{where}.{key}")
            else:
                yield from keys(inner, where)


def surface():
    found = {*names(), *hook_arguments(), *flags(build(), "$ fitzit")}
    for schema in files("fitzit_schemas").iterdir():
        if schema.name.endswith(".json"):
            found.update(keys(json.loads(schema.read_text(encoding="utf-8")), f"schema {schema.name.split('.')[0]}"))
    return found


def recorded():
    return set(RECORD.read_text(encoding="utf-8").splitlines()) if RECORD.exists() else set()


if __name__ == "__main__":
    RECORD.write_text("".join(f"{line}\n" for line in sorted(recorded() | surface())), encoding="utf-8")
