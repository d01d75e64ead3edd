"""Small pictures, and a pack that has some."""

import io
import random
import struct
import zlib

from PIL import Image

from support.packs import write_pack


def picture_bytes(colour="red", size=(60, 40), kind="PNG", mode="RGB", **options):
    Image.new(mode, size, colour).save(out := io.BytesIO(), kind, **options)
    return out.getvalue()


def noisy_bytes(kind, size=(64, 64)):
    Image.frombytes("RGB", size, random.Random(1).randbytes(size[0] * size[1] * 3)).save(out := io.BytesIO(), kind)
    return out.getvalue()


def vast_png(width, height):
    """A few bytes that claim this size."""
    small = picture_bytes()
    header = b"IHDR" + struct.pack(">II", width, height) + small[24:29]
    return small[:12] + header + struct.pack(">I", zlib.crc32(header)) + small[33:]


def put(path, data=None):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(picture_bytes() if data is None else data)
    return path


def pictured_pack(folder):
    """Card n has a picture whose red is 6n. The odd ones are yellow frogs, and the even ones navy. The back is blue."""
    cards = []
    for n in range(1, 41):
        put(folder / "fotos" / f"{n}.png", picture_bytes((6 * n, 0, 0), (600, 400)))
        odd = {"kind": "Anfibio", "icon": "🐸"} if n % 2 else {"kind": "Hábitat"}
        cards.append({"id": f"c{n:03}", "text": f"Carta número {n}", "picture": f"fotos/{n}.png", **odd})
    put(folder / "reverso.jpg", picture_bytes("blue", kind="JPEG"))
    colours = {"colours": {"anfibio": "amarillo", "habitat": "#000080"}}
    return write_pack(folder / "pack.toml", *cards, id="zoo", back="reverso.jpg", lore=colours)
