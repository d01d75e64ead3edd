"""Writing each form that `pack print` has, and saying what to do with it."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from math import ceil
from pathlib import Path

import click

from ...base.i18n import Messages, language, speaking
from ...designer.printing import pdf
from ...designer.printing.faces import Faces, has_emoji, listed
from ...designer.printing.painting import Painter
from ...designer.printing.paper import paper_for
from ...designer.printing.photos import Photos
from ...designer.printing.sizes import INCH
from ...designer.printing.workers import Progress
from ...designer.writing import refuse_overwrite, write_file
from ...packs import Pack
from ..output import say, warn
from .print_options import page_language

_ = Messages(__file__)

_BAR = 30


class Job:
    def __init__(self, packs: list[Pack], faces: Faces, path: Path, dpi: int, *, backs: bool, force: bool) -> None:
        self.packs, self.faces, self.path, self.dpi, self.backs, self.force = packs, faces, path, dpi, backs, force
        self.size = faces.style.size
        self.photos = Photos(faces.blame, dpi, grey=faces.style.ink_saving)
        self.cards = _.plural("{n} card", "{n} cards", len(faces.cards))

    def write_for_home(self, paper_name: str, *, rules: bool) -> None:
        paper, painter = paper_for(paper_name, self.size), self._painter()
        with speaking(page_language(self.packs)):
            data = pdf.home_pdf(painter, self.faces, paper, backs=self.backs, rules=rules)
        write_file(self.path, data, force=self.force)
        sheets = ceil(len(self.faces.cards) / paper.holds) + rules
        file, cards = self.path, self.cards
        say(
            _.plural(
                "Wrote {file}: {cards}, {n} sheet.",
                "Wrote {file}: {cards}, {n} sheets.",
                sheets,
                file=file,
                cards=cards,
            )
        )
        if self.backs:
            say(_("Print it at actual size, on both sides, flipping on the long edge."))
        else:
            say(_("Print it at actual size."))

    def write_for_shop(self) -> None:
        write_file(self.path, pdf.shop_pdf(self._painter(), self.faces, backs=self.backs), force=self.force)
        if self.backs:
            say(_("Wrote {file}: {cards}, one a page, each followed by its back.", file=self.path, cards=self.cards))
        else:
            say(_("Wrote {file}: {cards}, one a page.", file=self.path, cards=self.cards))
        self._say_measures()

    def write_pictures(self) -> None:
        from ...designer.printing.card_files import BACK, other_pictures, write_cards

        back = self.backs or self.faces.own_back
        with _progress() as progress:
            names = write_cards(self.path, self.faces, self.photos, self.dpi, progress, back=back, force=self.force)
        width, height = self.size.pixels(self.dpi)
        say(
            _(
                "Wrote {cards} in {folder}, of {width} × {height} pixels at {dpi} dpi.",
                cards=self.cards,
                folder=self.path,
                width=width,
                height=height,
                dpi=self.dpi,
            )
        )
        say(_("The back is {file}.", file=self.path / BACK) if back else _("For a picture of the back, add --backs."))
        self._say_measures()
        if others := other_pictures(self.path, names):
            message = _.plural(
                "The folder still has {n} picture that is not of this print, {file}. Keep it from the print shop.",
                "The folder still has {n} pictures that are not of this print, such as {file}. "
                "Keep them from the print shop.",
                len(others),
                file=others[0],
            )
            warn(message)

    def write_tabletop(self) -> None:
        from ...designer.printing import tabletop

        faces, path = self.faces, self.path
        photos = Photos(faces.blame, tabletop.slot_pixels(self.size)[0] / self.size.width * INCH, grey=self.photos.grey)
        back_file = path.with_stem(_("{name}-back", name=path.stem))
        sheets = {path.with_stem(f"{path.stem}-{n}"): s for n, s in enumerate(tabletop.sheets_of(faces.drawings), 1)}
        for file in (*sheets, back_file):
            refuse_overwrite(file, force=self.force)
        done, slots = count(1), len(faces.cards) + len(sheets)
        files = {back_file: tabletop.card_png(faces.back, self.size, photos)}
        with _progress() as progress:
            for file, sheet in sheets.items():
                files[file] = tabletop.sheet_png(
                    sheet, faces.back, self.size, photos, lambda: progress(next(done), slots)
                )
        for file, data in files.items():
            write_file(file, data, force=self.force)
        say(_("In Tabletop Simulator, add a custom deck for each sheet, with these values:"))
        for file, sheet in sheets.items():
            # These are the names of its own fields.
            say(
                f"  Face {file}, Back {back_file}, "
                f"Width {sheet.columns}, Height {sheet.rows}, Number {len(sheet.faces)}"
            )

    def close(self) -> None:
        for line in listed(self.photos.warnings):
            warn(line)
        if self.faces.own_back and not self.backs and self.path.suffix.lower() == ".pdf":
            say(_("The pack has a back of its own. To print it, add --backs."))
        if self.faces.style.guides:
            say(_("This is a proof: the red line is the cut, and the blue one the safe zone. Print without --guides."))
        if has_emoji(self.faces.drawings):
            say(_("The emoji are by OpenMoji (CC BY-SA 4.0). Say so if you share or sell the cards."))

    def _painter(self) -> Painter:
        refuse_overwrite(self.path, force=self.force)
        title = " + ".join(pack.name for pack in self.packs)
        with _progress() as progress:
            return pdf.painter_for(self.faces, self.photos, title, progress, backs=self.backs)

    def _say_measures(self) -> None:
        point = "," if language() == "es" else "."
        width, height, bleed = (f"{length:g}".replace(".", point) for length in self.size[:3])
        if self.size.bleed:
            say(
                _("Cut size: {width} × {height} mm, with {bleed} mm of bleed.", width=width, height=height, bleed=bleed)
            )
        else:
            say(
                _("Cut size: {width} × {height} mm. Print shops ask for a bleed: --bleed 3", width=width, height=height)
            )


@contextmanager
def _progress() -> Iterator[Progress]:
    """A bar on a terminal, which is wiped at the end so that a message starts on a clean line."""
    shown = ""

    def show(done: int, total: int) -> None:
        nonlocal shown
        if sys.stderr.isatty():
            shown = f"[{'#' * (_BAR * done // total):-<{_BAR}}] {done}/{total}"
            click.echo(f"\r{shown}", nl=False, err=True)

    try:
        yield show
    finally:
        if shown:
            click.echo(f"\r{' ' * len(shown)}\r", nl=False, err=True)
