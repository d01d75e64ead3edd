"""Letting another command take over from the menu."""

from collections.abc import Mapping
from typing import NamedTuple

import click


def command_named(name: str) -> click.Command | None:
    """None if its plugin is missing or broken."""
    root = click.get_current_context().find_root()
    assert isinstance(root.command, click.Group)
    return root.command.get_command(root, name)


class HandOver(NamedTuple):
    command: str
    args: tuple[str, ...] = ()

    def run(self, given: Mapping[str, str]) -> object:
        """It gets the transports' options that were `given`, and those of this command's options that it has too."""
        here, command = click.get_current_context(), command_named(self.command)
        assert command
        args = [*self.args, *(f"--{name}={value}" for name, value in given.items())]
        with command.make_context(self.command, args, here.parent) as there:
            shared = there.params.keys() & here.params.keys()
            # A game that goes on has its setup already.
            there.params |= {name: here.params[name] for name in (shared & {"screen"} if self.args else shared)}
            return command.invoke(there)
