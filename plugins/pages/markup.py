"""The frame of every page: its style sheet, and a script if it has one."""

from importlib.resources import files

from fitzit import drawing


def document(title: str, *body: drawing.Child, script: str = "") -> str:
    """`script` names a file of this package."""
    page = drawing.tag("div.page", body)
    return drawing.document(title, page, style=_asset("page.css"), script=script and _asset(script))


def _asset(name: str) -> str:
    return files(__package__).joinpath(name).read_text(encoding="utf-8")
