"""Plugins made on the spot."""

from types import SimpleNamespace

from fitzit import hookimpl


def plugin(wrapper=False, **hooks):
    class Plugin(SimpleNamespace):
        __hash__, __eq__ = object.__hash__, object.__eq__

    return Plugin(**{f"fitzit_{name}": hookimpl(wrapper=wrapper)(function) for name, function in hooks.items()})


def supplying(*transports):
    return {"seats": plugin(transports=lambda: list(transports))}
