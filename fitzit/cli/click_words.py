"""Spanish for click's own messages."""

from importlib import import_module

from ..i18n import Messages

_ = Messages(__file__)


def install() -> None:
    """click reads only compiled system catalogues, so hand its modules this package's instead."""
    for name in ("core", "decorators", "exceptions", "formatting", "parser", "types"):
        vars(import_module(f"click.{name}")).update(
            _=lambda text: _.forms(text, (text,))[0],
            ngettext=lambda one, many, n: _.forms(one, (one, many))[0 if n == 1 else -1],
        )
