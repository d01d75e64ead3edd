"""The entry point of the `linear` format, which a game that chose this plugin uses for all its plain text."""

from fitzit import Screen, View, hookimpl


@hookimpl
def fitzit_render(view: View, screen: Screen) -> str | None:
    if screen.format != "linear" and not ("linear" in view.plugins and screen.format in ("terminal", "text")):
        return None
    from .prose import tell

    return tell(view, screen)
