"""The designers' guide works as written, and makes the expansion that is shipped."""

import json
import re
import shlex
import shutil
from pathlib import Path

import pytest

from fitzit.packs import load_pack
from support.command import fitzit

DOCS = Path(__file__).parents[2] / "docs"


@pytest.mark.parametrize("guide", ["designing.md", "es/mazos.md"])
def test_the_guide_leads_to_the_shipped_packs(guide):
    shutil.copytree(DOCS / "examples", Path(), dirs_exist_ok=True)
    for block in re.findall(r"```console\n(.*?)```", (DOCS / guide).read_text(encoding="utf-8"), re.DOTALL):
        if "pack check" in block:
            with Path("piratas.toml").open("ab") as pack:
                pack.write(Path("piratas-rasgos.toml").read_bytes())
        for line in block.splitlines():
            fitzit(*shlex.split(line)[1:], *(["--games", 2] if "pack stats" in line else []))
    for made, shipped in (("piratas.toml", "es-piratas"), ("pirates", "en-pirates")):
        assert (load_pack(made).cards, load_pack(made).lore) == (load_pack(shipped).cards, load_pack(shipped).lore)
    assert Path("piratas.pdf").read_bytes().startswith(b"%PDF")


def test_the_walk_through_shows_what_happens():
    shutil.copy(DOCS / "examples" / "animales.csv", Path())
    guide, shown = (DOCS / "es" / "animales.md").read_text(encoding="utf-8"), ""
    for block in re.findall(r"```console\n(.*?)```", guide, re.DOTALL):
        for line in block.splitlines():
            shown += fitzit(*shlex.split(line)[1:], "--lang", "es", stdin="no\n" * ("teach" in line)).stdout
    for block in re.findall(r"```text\n(.*?)```", guide, re.DOTALL):
        assert block in shown


def test_the_expansion_is_clean_and_its_own_objects_are_known():
    fitzit("pack", "check", "--strict", "es-piratas", "en-pirates")
    for name, verdict in (("doubloons", "yes"), ("ruby", "yes"), ("whale", "no"), ("cloud", "no")):
        shown = fitzit("judge", "--pack", "en-pirates", "--card", "It belongs in a treasure chest", name).stdout
        assert shown.splitlines()[1].split()[0] == verdict


@pytest.mark.parametrize(
    ("card", "name"),
    [
        ("Aguantaría un siglo enterrado", "moneda"),
        ("Un tiburón se lo comería", "marinero"),
        ("Lo fundirías para hacer balas", "cañón"),
        ("Serviría para remendar una vela", "aguja"),
        ("Sirve para hacer señales de humo", "manta"),
        ("Lo traería la marea", "tronco"),
    ],
)
def test_the_expansion_rules_out_no_fair_answer(card, name):
    shown = fitzit("judge", "--pack", "es-piratas", "--card", card, "--json", name).stdout
    assert set(json.loads(shown)["cards"].values()) <= {"yes", "maybe"}
