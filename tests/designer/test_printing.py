import re
from collections import Counter
from importlib.resources import files
from pathlib import Path
from types import SimpleNamespace

import pdfplumber
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image, ImageChops

from fitzit.designer.printing import shapes, tabletop
from fitzit.designer.printing.fitting import fit, wrap
from fitzit.designer.printing.fonts import own_font
from fitzit.packs import KINDS, load_pack
from support.command import fitzit
from support.packs import write_pack

MM = 72 / 25.4
FONTS = files("font_source_sans_pro") / "files"
INK = tuple(round(part / 255, 2) for part in bytes.fromhex(shapes.INK[1:]))


def cells(page):
    """The pieces that cutting along the page's marks would give."""
    xs = sorted({round(line["x0"], 2) for line in page.lines if line["width"] == 0})
    ys = sorted({round(line["top"], 2) for line in page.lines if line["height"] == 0})
    return [(x0, y0, x1, y1) for y0, y1 in zip(ys, ys[1:]) for x0, x1 in zip(xs, xs[1:])]  # noqa: B905, RUF007


def is_card_text(item):
    return item["object_type"] == "char" and tuple(round(part, 2) for part in item["non_stroking_color"]) == INK


def printed(path):
    """Each cut card's text. It fails if a letter lies within 3 mm of a cut, or outside the cards."""
    texts = []
    with pdfplumber.open(path) as pdf:
        for page in (
            page.filter(lambda item: item["object_type"] == "line" or is_card_text(item)) for page in pdf.pages
        ):
            inside = [page.within_bbox((a + 3 * MM, b + 3 * MM, c - 3 * MM, d - 3 * MM)) for a, b, c, d in cells(page)]
            assert not inside or sum(len(card.chars) for card in inside) == len(page.chars)
            texts += [" ".join(card.extract_text().split()) for card in inside if card.chars]
    return texts


def grounds(page):
    """The rounded squares of colour, one a card."""
    return [shape for shape in page.curves if round(shape["width"] / MM) == 59 == round(shape["height"] / MM)]


def print_cards(*cards, flags=(), status=0, **header):
    return fitzit("pack", "print", write_pack(Path("mine.toml"), *cards, **header), *flags, status=status)


@pytest.mark.parametrize(("pack", "flags"), [("es-base", ()), ("en-base", ("--paper", "Letter", "--size", 45))])
def test_every_card_is_there_once_and_inside_its_cuts(pack, flags):
    done = fitzit("pack", "print", pack, "-o", "out.pdf", *flags)
    assert printed("out.pdf") == [card.text for card in load_pack(pack).cards]
    assert done.stderr == ""


@pytest.mark.parametrize(("paper", "size"), [("a4", (595, 842)), ("letter", (612, 792)), ("carta", (612, 792))])
def test_cards_are_square_and_marks_stay_outside_them(paper, size):
    print_cards("Uno", flags=["--paper", paper])
    with pdfplumber.open("mine.pdf") as pdf:
        page = pdf.pages[0]
        assert (round(page.width), round(page.height)) == size
        assert [(round((c - a) / MM), round((d - b) / MM)) for a, b, c, d in cells(page)] == [(63, 63)] * 12
        (left, top, *_), (*_, right, bottom) = cells(page)[0], cells(page)[-1]
        for mark in page.lines:
            assert mark["x1"] < left or mark["x0"] > right or mark["bottom"] < top or mark["top"] > bottom


def test_backs_lie_behind_their_cards_and_the_rules_come_last():
    print_cards(*(f"Carta {n}" for n in range(13)), flags=["--backs"])
    with pdfplumber.open("mine.pdf") as pdf:
        assert len(pdf.pages) == 5
        for front, back in (pdf.pages[:2], pdf.pages[2:4]):
            faces, backs = map(grounds, (front, back))
            turned = [(round(back.width - shape["x1"], 1), round(shape["top"], 1)) for shape in backs]
            assert turned == [(round(shape["x0"], 1), round(shape["top"], 1)) for shape in faces] != []


@pytest.mark.parametrize(("language", "title"), [("es", "Cómo se juega"), ("en", "How to play"), ("pt", "How to play")])
def test_the_rules_fit_one_page_in_the_language_of_the_pack(language, title, monkeypatch):
    monkeypatch.delenv("FITZIT_LANG")
    print_cards("Uno", language=language, flags=["--paper", "letter"])
    with pdfplumber.open("mine.pdf") as pdf:
        rules = pdf.pages[1]
        assert rules.extract_text().startswith(title)
        assert len(rules.within_bbox((40, 40, rules.width - 40, rules.height - 40)).chars) == len(rules.chars)


def test_each_kind_has_a_colour_unless_ink_is_saved():
    cards = [{"text": f"Carta {kind}", "kind": kind} for kind in KINDS]
    print_cards(*cards, flags=["--no-rules"])
    with pdfplumber.open("mine.pdf") as pdf:
        assert len({shape["non_stroking_color"] for page in pdf.pages for shape in grounds(page)}) == 15
        assert "TAMAÑO" in pdf.pages[0].extract_text()
    print_cards(*cards, flags=["--ink-saving", "--backs", "--force"])
    with pdfplumber.open("mine.pdf") as pdf:
        assert not any(shape["fill"] for shape in pdf.objects["curve"])


def test_accents_and_other_alphabets_come_out_whole():
    texts = ["¿Un pingüino? ¡«Ñu»!", "Είναι από ξύλο", "Сделано из дерева", "<b>a</b> & (b) \\ 100%"]
    print_cards(*texts, "Cafe\u0301")
    assert printed("mine.pdf") == [*texts, "Café"]


def test_long_text_shrinks_to_fit_and_warns_when_unreadable():
    texts = ["Es " + "muy " * 25 + "largo", "palabra " * 62 + "fin", "W" * 500, "electroencefalografista"]
    done = print_cards(*texts, name="Nombre " * 28)
    assert [text.replace(" ", "") for text in printed("mine.pdf")] == [text.replace(" ", "") for text in texts]
    assert printed("mine.pdf")[3] == texts[3]
    assert re.findall(r"mine.toml:(\d+):.*hard to read", done.stderr) == ["8", "10"]


@given(st.lists(st.text("iWmñ.1🌳", min_size=1, max_size=40), min_size=1, max_size=12).map(" ".join))
def test_fitting_keeps_every_letter_within_the_box(text):
    fitted = fit(text, own_font(), 78, 58, largest=12, readable=5)
    assert "".join(fitted.lines).replace(" ", "") == text.replace(" ", "")
    assert fitted.height <= 58
    assert max(own_font().width(line, fitted.size) for line in fitted.lines) <= 78


def test_chinese_breaks_between_characters():
    squares = SimpleNamespace(width=len)
    assert wrap("它是金属。", squares, 3) == ["它是金", "属。"]


def test_a_missing_letter_is_a_warning_that_names_its_place():
    done = print_cards("Uno", "Es un \ue000", {"text": "Tres", "kind": "\U0010fffd"}, name="Mío \ue001")
    assert re.search(r"mine.toml:8: «Es un .*\(U\+E000\).*--font", done.stderr)
    assert sorted(re.findall(r"mine.toml:(\d+)", done.stderr), key=int) == ["3", "8", "11"]
    assert printed("mine.pdf") == ["Uno", "Es un", "Tres"]


def test_another_font_is_used_and_the_usual_one_fills_its_gaps():
    assert print_cards("Uno Ж", flags=["--font", FONTS / "SourceSansPro-It.ttf"]).stderr == ""
    with pdfplumber.open("mine.pdf") as pdf:
        fonts = {char["text"]: char["fontname"][7:] for char in filter(is_card_text, pdf.pages[0].chars)}
    assert (fonts["U"], fonts["Ж"]) == ("SourceSansPro-It", "SourceSansPro-Semibold")


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"", "not a TrueType font"),
        (b"hola", "not a TrueType font"),
        ((FONTS / "SourceSansPro-It.ttf").read_bytes()[:30_000], "damaged"),
        ((FONTS / "SourceSansPro-It.otf").read_bytes(), "Use its .ttf version"),
    ],
    ids=["empty", "text", "cut", "otf"],
)
def test_a_bad_font_is_refused(data, message):
    Path("font.ttf").write_bytes(data)
    assert message in print_cards("Uno", flags=["--font", "font.ttf"], status=1).stderr


def test_copies_mixing_kinds_and_own_cards():
    write_pack(Path("a.toml"), {"text": "Uno", "copies": 2}, {"text": "Dos", "kind": "color"})
    write_pack(Path("b.toml"), "DOS", "Tres")
    write_pack(Path("c.toml"), "Cuatro", extends="a.toml")
    for args, texts in {
        ("a.toml", "b.toml"): ["Uno", "Uno", "Dos", "Tres"],
        ("a.toml", "--kind", "colour"): ["Dos"],
        ("c.toml", "--own"): ["Cuatro"],
    }.items():
        fitzit("pack", "print", *args, "-o", "out", "--force")
        assert printed("out.pdf") == texts


def test_nothing_is_replaced_unasked_and_a_reprint_is_the_same():
    print_cards("Uno")
    first = Path("mine.pdf").read_bytes()
    assert "--force" in print_cards("Dos", status=1).stderr
    assert "one of: .pdf" in print_cards("Uno", flags=["-o", "mine.toml", "--force"], status=2).stderr
    print_cards("Uno", flags=["--force"])
    assert Path("mine.pdf").read_bytes() == first


@given(st.integers(1, 700))
def test_tabletop_sheets_hold_every_card_and_leave_the_last_slot(count):
    sheets = tabletop.sheets_of(list(range(count)))
    assert [face for sheet in sheets for face in sheet.faces] == list(range(count))
    for sheet in sheets:
        assert 2 <= sheet.columns <= 10 and 2 <= sheet.rows <= 7
        assert min(count, 2) <= len(sheet.faces) < sheet.columns * sheet.rows


def test_tabletop_images_match_what_is_said():
    done = print_cards({"text": "Papa", "copies": 68}, "papa", "Papá", flags=["--tabletop"])
    assert "Face mine-2.png, Back mine-back.png, Width 9, Height 4, Number 35" in done.stdout
    sheet = Image.open("mine-2.png")
    assert sheet.size == (3600, 1600)
    slots = [sheet.crop((x, y, x + 400, y + 400)) for y in range(0, 1600, 400) for x in range(0, 3600, 400)]
    assert list(Counter(slot.tobytes() for slot in slots).values()) == [33, 1, 1, 1]
    assert ImageChops.difference(slots[-1], Image.open("mine-back.png")).getbbox() is None
