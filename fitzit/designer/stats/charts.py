"""Charts as inline SVG. Across, they are measured in percentages, so that a narrow screen keeps the letters' size."""

from collections.abc import Iterable, Sequence
from xml.etree.ElementTree import Element

from ...packs.faults import short
from .wording import percent

_ROW, _BAR = 32, 11
_LABELS, _BARS = 30, 53


def element(name: str, content: str | Iterable[Element] = (), /, **attributes: object) -> Element:
    """`element("p.note", text)` is `<p class="note">`. A string is always text, never markup."""
    name, _dot, classes = name.partition(".")
    made = Element(name, {key.replace("_", "-"): str(value) for key, value in attributes.items()})
    if classes:
        made.set("class", classes)
    if isinstance(content, str):
        made.text = content
    else:
        made.extend(list(content))
    return made


def paired_bars(title: str, rows: Sequence[tuple[str, float, float]]) -> Element:
    """For each label, the pack's share above the base pack's."""
    most = max(share for _label, *shares in rows for share in shares) or 1
    shapes = [element("title", title)]
    for at, (label, *shares) in enumerate(rows):
        shapes.append(element("text.label", short(label, 13), x=f"{_LABELS - 2}%", y=at * _ROW + 18))
        for below, (whose, share) in enumerate(zip(("mine", "base"), shares, strict=True)):
            width, y = _BARS * share / most, at * _ROW + 2 + below * (_BAR + 2)
            shapes.append(element(f"rect.{whose}", x=f"{_LABELS}%", y=y, width=f"{width:.1f}%", height=_BAR, rx=2))
            shapes.append(element("text.value", percent(share), x=f"{_LABELS + width + 1:.1f}%", y=y + 10))
    return element("svg", shapes, width="100%", height=len(rows) * _ROW, role="img")


def reach_bar(sure: float, maybe: float) -> Element:
    parts = (("track", 1), ("maybe", sure + maybe), ("mine", sure))
    shapes = [element(f"rect.{name}", width=f"{share:.1%}", height=6) for name, share in parts]
    return element("svg", shapes, width="100%", height=6, aria_hidden="true")
