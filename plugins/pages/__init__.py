"""Whole pages for players who are away: the formats `text`, `html` and `replay`."""

from fitzit import Screen, View, hookimpl


@hookimpl
def fitzit_render(view: View, screen: Screen) -> str | None:
    if screen.format == "text":
        from .plain import text_page

        return text_page(view, screen)
    if screen.format == "html" and screen.medium == "file":
        from .tapped import tapped_page

        return tapped_page(view, screen)
    if screen.format == "html":
        from .web import html_page

        return html_page(view, screen)
    if screen.format == "replay":
        from .replay import replay_page

        return replay_page(view, screen)
    return None
