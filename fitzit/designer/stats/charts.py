"""Charts as inline SVG. Across, they are measured in percentages, so that a narrow screen keeps the letters' size."""

from collections.abc import Sequence

from ...base.markup import Html, tag
from ...packs.faults import short
from .wording import percent

_ROW, _BAR = 32, 11
_LABELS, _BARS = 30, 53


def paired_bars(title: str, rows: Sequence[tuple[str, float, float]]) -> Html:
    """For each label, the pack's share above the base pack's."""
    most = max(share for _label, *shares in rows for share in shares) or 1
    shapes = [tag("title", title)]
    for at, (label, *shares) in enumerate(rows):
        shapes.append(tag("text.label", short(label, 13), x=f"{_LABELS - 2}%", y=at * _ROW + 18))
        for below, (whose, share) in enumerate(zip(("mine", "base"), shares, strict=True)):
            width, y = _BARS * share / most, at * _ROW + 2 + below * (_BAR + 2)
            shapes.append(tag(f"rect.{whose}", x=f"{_LABELS}%", y=y, width=f"{width:.1f}%", height=_BAR, rx=2))
            shapes.append(tag("text.value", percent(share), x=f"{_LABELS + width + 1:.1f}%", y=y + 10))
    return tag("svg", shapes, width="100%", height=len(rows) * _ROW, role="img")


def reach_bar(sure: float, maybe: float) -> Html:
    parts = (("track", 1), ("maybe", sure + maybe), ("mine", sure))
    shapes = [tag(f"rect.{name}", width=f"{share:.1%}", height=6) for name, share in parts]
    return tag("svg", shapes, width="100%", height=6, aria_hidden="true")
