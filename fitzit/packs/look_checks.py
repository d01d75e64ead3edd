"""The checks of a pack's looks that a game's start has no time for, or that need not stop one."""

from collections.abc import Iterator
from functools import cache

from ..base.i18n import Messages
from .faults import Fault, short, suggestion
from .kinds import kind_key, kind_name
from .looks import read_colour, written_colours
from .pack import Pack
from .picture_files import Picture, PictureError

_ = Messages(__file__)

_SUGGESTIONS = 20


def picture_faults(pack: Pack) -> Iterator[Fault]:
    """Decode each picture that the pack names, and each of the packs that it extends."""

    @cache
    def problem(picture: Picture) -> str | None:
        from .pictures import check_whole

        try:
            check_whole(picture)
        except PictureError as error:
            return str(error)
        return None

    for link in pack.lineage:
        for key, picture in link.pictures.items():
            if message := problem(picture):
                yield link.source.fault(key, "picture", message)


def colour_warnings(pack: Pack) -> Iterator[Fault]:
    there = {kind_key(entry.card.kind): entry.card.kind for entry in pack.entries.values() if entry.card.kind}
    owners: dict[str, str] = {}
    for number, (kind, written) in enumerate(written_colours(pack.source)):
        if not (colour := read_colour(written)):
            continue
        if kind_key(kind) not in there:
            message = _("No card is of the kind «{kind}», so its colour is not used.", kind=short(kind))
            message += suggestion(kind, map(kind_name, there.values())) if number < _SUGGESTIONS else ""
        elif kind_key(owner := owners.setdefault(colour, kind)) != kind_key(kind):
            message = _(
                "«{kind}» has the same colour as «{other}». Give it another.", kind=short(kind), other=short(owner)
            )
        else:
            continue
        yield pack.source.fault(("colours", kind), "colour", message, warning=True)
