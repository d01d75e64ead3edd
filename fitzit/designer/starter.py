"""The commented pack that `pack new` writes."""

import textwrap
from pathlib import Path

import tomli_w

from ..base.files import write_atomically
from ..base.i18n import Messages, speaking
from ..packs import KINDS, Pack, kind_name
from ..packs.limits import FORMAT, FORMAT_ALONE
from ..packs.loading import examine_source, sound
from ..packs.shape import schema_text
from ..packs.source import Source
from .playing import base_pack
from .writing import card_toml, refuse_bad_flags, write_file

_ = Messages(__file__)

# A copy beside the pack works offline, travels with its folder, and names no path of the author's.
SCHEMA_FILE = "fitzit-pack.schema.json"


def write_starter(path: Path, pack_id: str, name: str, language: str, extends: str | None, *, force: bool) -> Pack:
    """Write a starter, and its schema beside it unless one is there."""
    header = {"id": pack_id, "name": name, "language": language}
    refuse_bad_flags(path, header | ({"extends": extends} if extends else {}))
    with speaking(base_pack(language)[:2]):
        version = FORMAT if extends else FORMAT_ALONE
        text = _starter(tomli_w.dumps({"pack": {"format": version, **header}}), extends, base_pack(language))
    pack = sound(*examine_source(Source(path, text)))
    write_file(path, text.encode(), force=force)
    if force or not path.with_name(SCHEMA_FILE).exists():
        write_atomically(path.with_name(SCHEMA_FILE), schema_text().encode())
    return pack


def _comment(text: str) -> str:
    return "".join(f"# {line}\n" for line in textwrap.wrap(text, 76))


def _starter(header: str, extends: str | None, base: str) -> str:
    kinds = ", ".join(map(kind_name, KINDS))
    blocks = [
        f"#:schema ./{SCHEMA_FILE}\n",
        _comment(
            _(
                "A pack of FitzIt cards. Edit it as plain text, with straight quotes, and look for mistakes with "
                "«fitzit pack check». Lines that start with # are comments."
            )
        ),
        header,
        _comment(_("With «extends», your cards are added to another pack's. Without it, only yours are played."))
        + (tomli_w.dumps({"extends": extends}) if extends else f'# extends = "{base}"\n'),
        _comment(_("Cards of that pack can be left out, by id or by kind:"))
        + f'# leave_out = ["dangerous", "sharp"]\n# leave_out_kinds = ["{kind_name("opinion")}"]\n',
        _comment(_("A card needs only its text. The best are short, and a little arguable."))
        + card_toml({"text": _("You would hide it before a party")}),
        _comment(_("A kind lets you pick cards with --kind. Make up your own, or use: {kinds}.", kinds=kinds))
        + _comment(_("«copies» puts a card in the box more than once."))
        + card_toml({"text": _("It fits inside a sock"), "kind": kind_name("size"), "copies": 2}),
        _comment(
            _(
                "A script, in «when», tells the referee and the bots which objects fit. "
                "«fitzit pack traits» lists the words that it can use."
            )
        )
        + card_toml(
            {
                "id": "unplugged-metal",
                "text": _("It has metal but needs no electricity"),
                "kind": kind_name("material"),
                "when": "metal and not electric",
            }
        ),
    ]
    return "\n".join(blocks)
