"""`fitzit pack share`."""

from pathlib import Path
from tempfile import TemporaryDirectory

import click

from ...base.errors import FitzitError
from ...base.i18n import Messages
from ...base.quoting import quoted
from ...designer.parcels import checked_pack, files_of, own_links, unzipped, write_zip
from ...designer.writing import refuse_overwrite
from ...packs import Pack
from ...packs.finding import BUILT_IN, find_id
from ...packs.limits import MEGABYTE
from ..options import lang_option
from ..output import say
from .shared import PATH, counted, force_option, output_file

_ = Messages(__file__)


@click.command("share", help=_("Make one zip of a pack, with its pictures and the files that it extends, to send."))
@click.argument("ref", metavar=_("PACK"))
@click.option("-o", "--output", type=PATH, metavar=_("FILE"), help=_("The zip. By default, the pack's id and .zip."))
@force_option
@lang_option
def command(ref: str, output: Path | None, force: bool, lang: str | None) -> None:
    pack = checked_pack(ref)
    if (taken := find_id(pack.id)) and taken.origin == "built-in":
        raise FitzitError(_("«{id}» is the id of a pack that everyone has already. Give yours another.", id=pack.id))
    path = output_file(output, pack.id, ".zip")
    refuse_overwrite(path, force=force)
    _write(pack, path)
    say(_("Wrote «{name}» to {file}, with {cards}.", name=pack.name, file=path, cards=counted(pack)))
    if pictures := sum(not isinstance(content, str) for content in files_of(pack).values()):
        size = max(1, round(path.stat().st_size / MEGABYTE))
        say(
            _.plural(
                "It has {n} picture, and takes {size} MB.",
                "It has {n} pictures, and takes {size} MB.",
                pictures,
                size=size,
            )
        )
    if (needed := own_links(pack)[-1].parent) and needed.path.parent != BUILT_IN:
        say(_("It extends «{id}», which must be installed first. Send that too: fitzit pack share {id}", id=needed.id))
    say(_("Whoever gets it installs it with: fitzit pack install {file}", file=quoted(path.name)))


def _write(pack: Pack, path: Path) -> None:
    """The zip takes its name only once it is known to install."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(prefix=".", dir=path.parent) as folder:
        write_zip(pack, draft := Path(folder, "pack.zip"))
        with unzipped(draft, str(path)):
            draft.replace(path)
