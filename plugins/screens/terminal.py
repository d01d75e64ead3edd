"""The entry point of the `terminal` format."""

from fitzit import Screen, View, hookimpl


@hookimpl
def fitzit_render(view: View, screen: Screen) -> str | None:
    if screen.format != "terminal":
        return None
    from .page import draw

    return draw(view, screen)
