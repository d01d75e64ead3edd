from pathlib import Path
from random import Random

import pdfplumber
import pytest

from fitzit.designer.printing.lessons.exercises import Grid, Match, Naming, OddOneOut, Setter
from fitzit.designer.printing.lessons.facts import Facts
from fitzit.lore import load_lore
from fitzit.packs import load_pack
from support.command import fitzit
from support.packs import write_pack

TRUTH = {
    "Es un mamífero": "perro, ballena, murciélago, vaca",
    "Vuela": "águila, murciélago, abeja, paloma",
    "Vive en el mar": "ballena, tiburón, pulpo, sardina",
    "Tiene plumas": "águila, paloma, gallina",
    "Es un insecto": "abeja, hormiga",
}
ANIMALS = list(dict.fromkeys(", ".join(TRUTH.values()).split(", ")))
TAUGHT = [
    {"text": text, "fits": fits.split(", "), "does_not_fit": [name for name in ANIMALS if name not in fits]}
    for text, fits in TRUTH.items()
]


def claims(pack, seed):
    """Each card and object of which the key says something, and what it says."""
    for exercise in Setter(Facts([pack], pack.cards), Random(seed)).exercises():
        match exercise:
            case Grid(cards, objects, ticks):
                for card, row in zip(cards, ticks, strict=True):
                    assert {True, False} <= set(row)
                    yield from ((card, name, tick) for name, tick in zip(objects, row, strict=True) if tick is not None)
            case Match(cards, objects, answers):
                for card, answer in zip(cards, answers, strict=True):
                    yield from ((card, name, place == answer) for place, name in enumerate(objects))
            case OddOneOut(rows):
                yield from ((card, name, n != odd) for card, names, odd in rows for n, name in enumerate(names))
            case Naming(rows):
                yield from ((card, name, True) for cards, names in rows for card in cards for name in names)


def pages(path):
    with pdfplumber.open(path) as pdf:
        return [" ".join(page.extract_text(y_tolerance=8).split()) for page in pdf.pages]


@pytest.mark.parametrize("seed", range(5))
def test_a_taught_packs_key_says_only_what_its_examples_do(seed):
    said = list(claims(load_pack(write_pack(Path("mine.toml"), *TAUGHT)), seed))
    assert len(said) > 35
    for card, name, fits in said:
        assert name in ANIMALS and fits == (name in TRUTH[card.text])


@pytest.mark.parametrize("pack", ["es-base", "en-base"])
def test_the_base_packs_key_is_sure(pack):
    pack, lore = load_pack(pack), load_lore()
    said = [claim for seed in range(2) for claim in claims(pack, seed)]
    assert len(said) > 100
    for card, name, fits in said:
        fit, thing = lore.fit(card.when), lore.find(name, pack.language)
        assert thing & (fit.yes & ~fit.usual if fits else fit.impossible) == thing != 0


def test_a_pack_keeps_to_its_theme():
    cards = [{"text": script, "when": script} for script in ("flies", "not flies", "alive")]
    pack, lore = load_pack(write_pack(Path("mine.toml"), *cards, keep_to="animal")), load_lore()
    names = {name for _card, name, _fits in claims(pack, 1)}
    assert names and all(lore.find(name, "es") & lore.fit("animal").yes for name in names)


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_sheets_differ_and_the_key_has_pages_of_its_own(paper, monkeypatch):
    monkeypatch.delenv("FITZIT_LANG")
    fitzit("pack", "worksheet", "es-base", "--sheets", 2, "--paper", paper, "--kind", "material,uso", "-o", "a")
    one, two, key, other_key = pages("a.pdf")
    assert one.startswith("Mazo base Ficha 1 Nombre: Fecha:") and one[20:] != two[20:]
    assert key.startswith("Mazo base Soluciones 1") and other_key.startswith("Mazo base Soluciones 2")
    assert "…" in key and "…" not in one


def test_the_seed_decides_the_exercises_by_either_way_in():
    write_pack(Path("mine.toml"), *TAUGHT)
    assert "starts on page 2" in fitzit("pack", "worksheet", "mine.toml").stdout
    assert "--force" in fitzit("pack", "worksheet", "mine.toml", status=1).stderr
    fitzit("pack", "print", "mine.toml", "--worksheet", "-o", "same")
    fitzit("pack", "worksheet", "mine.toml", "--seed", 2, "-o", "other")
    assert pages("mine-worksheet.pdf") == pages("same.pdf") != pages("other.pdf")


@pytest.mark.parametrize("cards", [["Uno"], ["Uno 🌳", "palabra " * 60, "Tres \ue000"]])
def test_a_pack_that_knows_nothing_gets_open_exercises(cards):
    done = fitzit("pack", "worksheet", write_pack(Path("mine.toml"), *cards))
    assert "fitzit pack teach mine.toml" in done.stdout
    assert ("U+E000" in done.stderr) == (len(cards) > 1)
    (page,) = pages("mine-worksheet.pdf")
    assert "Uno" in page and "one that does not" in page
