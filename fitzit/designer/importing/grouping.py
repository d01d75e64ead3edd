"""Each row's kind: from its own cell, from the cell above, or from a heading merged across the table."""

from collections.abc import Iterator

from ...base.i18n import Messages
from .layout import Layout
from .titles import reads_as_card
from .wording import quoted_list

_ = Messages(__file__)


class Groups:
    """`kinds` and `headings` are by the row's number."""

    def __init__(self, layout: Layout, *, fill_down: bool) -> None:
        self.column = layout.columns.get("kind")
        banners = [row for row in layout.body if row.is_banner]
        # Where most rows are merged, that is only to widen the cards' column.
        banners = banners if len(banners) * 2 <= len(layout.body) else []
        self.headings = {row.number: row.filled[0] for row in banners if not reads_as_card(row.filled[0])}
        self.kinds: dict[int, str] = {}
        first = layout.above[-1] if layout.above else None
        kind = first.filled[0] if first and first.is_banner and self.headings and not layout.header else ""
        for row in layout.body:
            if row.number in self.headings:
                kind = self.headings[row.number] if self.column is None else ""
                continue
            if self.column is not None:
                kind = row.cell(self.column) or (kind if fill_down else "")
            self.kinds[row.number] = kind.rstrip(":")[:64] if self.column is None else kind

    def notes(self) -> Iterator[str]:
        kinds = list(self.kinds.values())
        given = list(filter(None, kinds))
        if self.column is None and given:
            yield _("Took the merged headings as kinds: {kinds}.", kinds=quoted_list(given))
        elif given and kinds[0] and len(set(given)) == len(given) <= len(kinds) / 2:
            # This is what merged cells become in a CSV file.
            yield _(
                "Only {n} of the rows have a kind. If each goes for the rows below it too, "
                "import again with: --fill-down --force",
                n=len(given),
            )
