"""`fitzit pack stats`."""

import sys
from pathlib import Path

import click
import msgspec

from ...base.i18n import Messages
from ...base.quoting import quoted
from ...designer.writing import refuse_overwrite, write_file
from ...packs import load_pack
from ..options import json_option, lang_option
from ..output import say, say_json
from .shared import PATH, force_option, output_file

_ = Messages(__file__)


@click.command("stats", help=_("See how a pack plays beside the base pack, and what to change in it."))
@click.argument("ref", metavar=_("PACK"))
@click.option("-o", "--output", "--html", type=PATH, metavar=_("FILE"), help=_("Also write a web page with charts."))
@click.option(
    "--games",
    type=click.IntRange(0, 1_000_000),
    default=100,
    metavar="N",
    help=_("Bot games to play. By default, 100."),
)
@click.option("--seed", type=int, default=1, metavar="N", help=_("Deal other hands and games."))
@json_option
@force_option
@lang_option
def command(ref: str, output: Path | None, games: int, seed: int, as_json: bool, force: bool, lang: str | None) -> None:
    from ...designer.stats import measure
    from ...designer.stats.page import page
    from ...designer.stats.summary import summary

    pack = load_pack(ref)
    if output:
        output = output_file(output, pack.id, ".html", ".htm")
        refuse_overwrite(output, force=force)
    stats = measure(pack, games, seed, lambda done: _progress(_("Bots are playing: game {n}…", n=done)))
    _progress("")
    if output:
        write_file(output, page(stats).encode(), force=force)
    if as_json:
        say_json(msgspec.json.decode(msgspec.json.encode(stats)))
        return
    if output:
        say(_("Wrote {file}. Open it in a browser.", file=output))
    else:
        say(_("For charts and every card: fitzit pack stats {pack} -o {id}.html", pack=quoted(ref), id=pack.id))
    say("\n".join(["", *summary(stats)]))


def _progress(line: str) -> None:
    if sys.stderr.isatty():
        click.echo(f"\r{line:<50}\r", nl=False, err=True)
