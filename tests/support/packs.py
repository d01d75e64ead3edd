"""Writing small packs for tests."""

from pathlib import Path

import tomli_w

FORMAT_1 = Path(__file__).parent.parent / "fixtures" / "format-1" / "pack"
HEADER = '[pack]\nid = "mine"\nname = "Mío"\nlanguage = "es"\n'


def write_pack(path, *cards, lore=None, **header):
    """Cards are texts or tables. The header takes lines 1 to 4, and one more for each extra key."""
    header = {"id": path.stem, "name": "Mío", "language": "es", **header}
    blocks = [tomli_w.dumps({"pack": header})]
    blocks += ["[[cards]]\n" + tomli_w.dumps({"text": card} if isinstance(card, str) else card) for card in cards]
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("".join([*blocks, tomli_w.dumps(lore or {})]), encoding="utf-8")
    return path
