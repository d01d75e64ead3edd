"""Printing and measuring a whole base pack."""

import random

import tomli_w
from measure import FITZIT, Figure, cost
from PIL import Image, ImageChops

from fitzit.packs import load_pack

PHOTOS = {"1.7": (1500, 1125), "12": (4032, 3024)}


def illustrated(folder, size):
    """The base pack with a different JPEG on each card. Grain gives them a photo's weight: 3 MB for 12 megapixels."""
    chance = random.Random(1)
    grain = Image.effect_noise((size[0] // 2, size[1] // 2), 9).resize(size).convert("RGB")
    cards = []
    for number, card in enumerate(load_pack("es-base").cards):
        colours = Image.frombytes("RGB", (60, 45), chance.randbytes(60 * 45 * 3)).resize(size, Image.BILINEAR)
        ImageChops.add(colours, grain, 1, -128).save(folder / f"{number}.jpg", quality=92)
        cards.append({"text": card.text, "kind": card.kind, "picture": f"{number}.jpg"})
    pack = folder / "photos.toml"
    header = {"id": "photos", "name": "Fotos", "language": "es"}
    pack.write_text(tomli_w.dumps({"pack": header, "cards": cards}), encoding="utf-8")
    return pack


def run(folder):
    plain = cost(FITZIT, "pack", "print", "es-base", "-o", folder / "cards.pdf", "--force", runs=5)
    yield Figure("pack print, es-base", plain.seconds, "s")
    pdf = cost(FITZIT, "pack", "print", "es-base", "--backs", "-o", folder / "cards.pdf", "--force", runs=5)
    yield Figure("pack print, es-base with backs", pdf.seconds, "s", 3)
    yield Figure("pack print, es-base with backs, peak memory", pdf.megabytes, "MB")
    sheets = cost(FITZIT, "pack", "print", "es-base", "-o", folder / "cards.png", "--force", runs=3)
    yield Figure("pack print, es-base for Tabletop Simulator", sheets.seconds, "s")
    for megapixels, size in PHOTOS.items():
        shop = (FITZIT, "pack", "print", illustrated(folder, size), "--size", "poker", "--bleed", "3.175", "--force")
        pngs, title = (
            cost(*shop, "--png", folder / "png", "--dpi", 300, runs=3),
            f"265 photos of {megapixels} MP as PNGs",
        )
        yield Figure(f"pack print, {title}", pngs.seconds, "s")
        yield Figure(f"pack print, {title}, against the plain PDF", pngs.seconds / plain.seconds, "x", 30)
        yield Figure(f"pack print, {title}, peak memory", pngs.megabytes, "MB", 300)
    pages = cost(*shop, "--shop", "-o", folder / "shop.pdf", runs=1)
    yield Figure("pack print, 265 photos as a PDF", pages.seconds, "s")
    yield Figure("pack print, 265 photos as a PDF, peak memory", pages.megabytes, "MB", 300)
    lesson = cost(FITZIT, "pack", "worksheet", "es-base", "-o", folder / "lesson.pdf", "--force", runs=3)
    yield Figure("pack worksheet, es-base", lesson.seconds, "s")
    yield Figure("pack stats, es-base with 100 games", cost(FITZIT, "pack", "stats", "es-base", runs=3).seconds, "s")
