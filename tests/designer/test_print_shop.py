"""Sizes, bleed, pictures and emoji, as pixels and as pages."""

import os
from pathlib import Path

import pdfplumber
import pypdfium2
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image, ImageChops

from fitzit.base.errors import FitzitError
from fitzit.designer.printing import art, spare_fonts
from fitzit.designer.printing.card_files import file_names
from fitzit.designer.printing.fonts import own_font
from fitzit.designer.printing.paper import paper_for
from fitzit.designer.printing.raster import png
from fitzit.designer.printing.shapes import Words, every_shape
from fitzit.designer.printing.sizes import SAFE, CardSize, read_size
from fitzit.packs.colours import contrast
from fitzit.packs.pictures import open_picture
from support.command import FITZIT, fitzit
from support.packs import write_pack

MM = 72 / 25.4
POKER = ("--size", "63.5x88.9", "--bleed", "3.175")
RED, BLUE = (200, 30, 30), (20, 40, 200)


def print_cards(*cards, flags=(), status=0, **header):
    return fitzit("pack", "print", write_pack(Path("mine.toml"), *cards, **header), *flags, status=status)


def pictures(folder="out"):
    return [Image.open(path).copy() for path in sorted(Path(folder).iterdir())]


def near(pixel, colour):
    return all(abs(one - other) < 12 for one, other in zip(pixel, colour, strict=True))


def two_halves(name, size, **how):
    """Red above and blue below."""
    image = Image.new("RGB", size, RED)
    image.paste(BLUE, (0, size[1] // 2, *size))
    image.save(name, **how)
    return name


@pytest.mark.parametrize(
    "text", ["63.5x88.9", "63,5x88,9", "63.5 × 88.9 mm", "63.5X88.9", "6,35x8,89cm", "2.5x3.5in", "poker", "Póquer"]
)
def test_sizes_are_read_as_people_write_them(text):
    assert read_size(text) == pytest.approx((63.5, 88.9))


@pytest.mark.parametrize("text", ["", "0", "-63", "2.5x3.5", "63x", "63x88x2", "nan", "1e9", "301", "grande"])
def test_a_wrong_size_is_refused(text):
    with pytest.raises(FitzitError, match=r"63[.,]5x88[.,]9"):
        read_size(text)


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (["--bleed", "11"], "not a bleed"),
        (["--size", "250"], "does not fit on the paper"),
        (["--png", "out", "--size", "300", "--dpi", "1200"], "lower --dpi"),
        (["--png", "mine.toml", "--force"], "is a file"),
        (["--png", "out", "--tabletop"], "does not go with"),
        (["--tabletop", "--bleed", "3"], "no bleed"),
    ],
)
def test_flags_that_cannot_work_write_nothing(flags, message):
    assert message in print_cards("Uno", flags=flags, status=None).stderr
    assert not [path for path in Path().iterdir() if path.suffix in (".pdf", ".png") or path.name == "out"]


def test_one_png_a_card_at_the_exact_size():
    print_cards({"text": "Papá", "copies": 2}, "PAPA!", "CON", "../a/b", "🌳", flags=[*POKER, "--png", "out"])
    names = ["001-papa.png", "002-papa.png", "003-papa.png", "004-con.png", "005-a-b.png", "006.png"]
    assert sorted(path.name for path in Path("out").iterdir()) == names
    assert {(image.size, round(image.info["dpi"][0])) for image in pictures()} == {((825, 1125), 300)}
    assert file_names(["a"] * 1000)[::999] == ["0001-a.png", "1000-a.png"]


def test_the_png_writer_loses_no_pixel():
    image = Image.frombytes("RGB", (33, 101), bytes(n * n % 251 for n in range(33 * 101 * 3)))
    Path("a.png").write_bytes(png(image))
    assert Image.open("a.png").tobytes() == image.tobytes()


def test_pictures_are_not_replaced_unasked_and_leftovers_are_named():
    flags = ["--png", "out", "--dpi", "50"]
    print_cards("Uno", "Dos", flags=flags)
    assert "--force" in print_cards("Uno", flags=flags, status=1).stderr
    assert "002-dos.png" in print_cards("Uno", flags=[*flags, "--force", "--backs"]).stderr
    assert sorted(path.name for path in Path("out").iterdir()) == ["001-uno.png", "002-dos.png", "back.png"]


def test_a_packs_own_picture_is_never_replaced():
    two_halves("back.png", (750, 1050))
    assert "would be lost" in print_cards("Uno", back="back.png", flags=["--png", ".", "--force"], status=1).stderr


def test_art_runs_through_the_bleed_and_an_own_back_comes_too():
    card = {"text": "Uno", "kind": "Dieta", "picture": two_halves("a.jpg", (1200, 900))}
    back, lore = two_halves("b.png", (825, 1125)), {"colours": {"dieta": "#008000"}}
    assert print_cards(card, back=back, lore=lore, flags=[*POKER, "--png", "out"]).stderr == ""
    face, back = pictures()
    assert near(face.getpixel((0, 0)), RED) and near(face.getpixel((824, 600)), BLUE)
    assert {face.getpixel((x, 1124)) for x in range(825)} >= {(0, 128, 0)}
    assert max(face.getpixel((x, 1124))[0] for x in range(825)) == 0
    assert near(back.getpixel((0, 555)), RED) and near(back.getpixel((824, 570)), BLUE)


def test_a_photo_is_turned_upright_and_a_drawing_is_shown_whole():
    exif = Image.Exif()
    exif[0x0112] = 3
    drawing = Image.new("RGBA", (600, 900))
    drawing.paste(RED, (100, 0, 500, 40))
    drawing.save("b.png")
    cards = {"text": "A", "picture": two_halves("a.jpg", (1200, 900), exif=exif)}, {"text": "B", "picture": "b.png"}
    print_cards(*cards, flags=[*POKER, "--png", "out"])
    photo, drawn = pictures()
    assert near(photo.getpixel((400, 10)), BLUE)
    assert near(drawn.getpixel((412, 92)), RED) and min(drawn.getpixel((412, 60))) > 200


def test_a_small_picture_is_warned_of_and_a_damaged_one_stops_the_print():
    done = print_cards({"text": "Uno", "picture": two_halves("a.png", (120, 90))})
    assert "«Uno»: warning: The picture «a.png» will look blurred: it prints at 52 dpi" in done.stderr
    Path("a.png").write_bytes(Path("a.png").read_bytes()[:70])
    done = print_cards("Cero", {"text": "Uno", "picture": "a.png"}, flags=["--png", "out"], status=1)
    assert "«Uno»" in done.stderr and "damaged" in done.stderr
    assert not list(Path().glob("out/*"))


@pytest.mark.parametrize("size", [CardSize(63, 44), CardSize(30, 30)])
def test_an_ordinary_word_is_never_split(size):
    drawing, _points = art.face(art.Content("Es un electrodoméstico", "USO", picture=Path("a.png")), size, own_font())
    assert any("electrodoméstico" in shape.text for shape in every_shape(drawing) if isinstance(shape, Words))


def test_a_cropped_back_and_a_cut_kind_are_warned_of():
    done = print_cards(
        {"text": "Uno", "kind": "Larguísimo " * 5}, back=two_halves("b.jpg", (900, 1260)), flags=["--backs"]
    )
    assert "its edges are cut off" in done.stderr
    assert "is cut short" in done.stderr


def test_white_art_on_nothing_is_laid_on_slate():
    for name, colour in (("white.png", "white"), ("black.png", "black")):
        image = Image.new("RGBA", (200, 200))
        image.paste(colour, (50, 50, 150, 150))
        image.save(name)
    assert open_picture(Path("white.png"), 200).getpixel((0, 0)) == (0x37, 0x47, 0x4F)
    assert open_picture(Path("black.png"), 200).getpixel((0, 0))[3] == 0


def test_saving_ink_leaves_no_colour():
    card = {"text": "Uno 🌳", "kind": "color", "picture": two_halves("a.jpg", (1200, 900)), "icon": "🐸"}
    print_cards(card, back="a.jpg", flags=["--png", "out", "--ink-saving", "--dpi", "100"])
    for image in pictures():
        assert ImageChops.difference(image.getchannel("R"), image.getchannel("B")).getextrema()[1] < 25


@pytest.mark.parametrize("colour", ["#ffffff", "#fbc02d", "#808080", "#000000"])
def test_the_labels_read_on_any_colour(colour):
    drawing, _points = art.face(art.Content("Uno", "TIPO", "Mío", colour), CardSize(), own_font())
    inks = {shape.text: shape.colour for shape in every_shape(drawing) if isinstance(shape, Words)}
    assert contrast(inks["TIPO"], colour) >= 4.4 and contrast(inks["Mío"], "#ffffff") >= 4.5


@settings(deadline=None)
@given(
    st.builds(CardSize, st.integers(25, 300), st.integers(25, 300), st.sampled_from([0, 3]), st.just(0)),
    st.builds(
        art.Content,
        st.sampled_from(["Sí", "Cabe en el bolsillo de un abrigo 🧥", "palabra " * 40 + "fin"]),
        st.sampled_from(["", "ÁREA", "MUY LARGO " * 6]),
        st.sampled_from(["Mío", "Nombre " * 20]),
        st.sampled_from([None, "#1565c0"]),
        st.sampled_from([None, Path("a.png")]),
        st.sampled_from([None, "🐸", "🐔🦆🦜", Path("a.png")]),
    ),
    st.booleans(),
)
def test_words_stay_in_the_safe_zone(size, content, at_home):
    drawing, _points = art.face(content, size.with_rim() if at_home else size, own_font())
    safe = size.trim.inset(SAFE)
    for words in (shape for shape in every_shape(drawing) if isinstance(shape, Words)):
        half = (words.font.width(words.text) + words.spacing * len(words.text)) * words.size / 2
        assert safe.x <= words.x - half and words.x + half <= safe.right
        assert safe.y <= words.y - 0.9 * words.size and words.y + 0.25 * words.size <= safe.bottom


def test_a_shops_pdf_has_a_card_a_page_and_says_where_to_cut():
    print_cards("Uno", "Dos", flags=[*POKER, "--shop", "--backs"])
    pdf = pypdfium2.PdfDocument("mine.pdf")
    assert [page.get_textpage().get_text_range().split()[-1] for page in pdf] == ["Uno", "fitzit", "Dos", "fitzit"]
    assert pdf[0].get_mediabox() == pdf[0].get_bleedbox() == (0, 0, 198, 270)
    assert pdf[0].get_trimbox() == (9, 9, 189, 261)


def test_a_proof_shows_the_cut():
    print_cards("Uno", flags=[*POKER, "--png", "out", "--guides"])
    assert near(pictures()[0].getpixel((37, 500)), (229, 0, 43))


def test_cut_marks_stay_clear_of_the_bleed():
    print_cards(*"ABCDEFGH", flags=[*POKER, "--no-rules"])
    with pdfplumber.open("mine.pdf") as pdf:
        (page,) = pdf.pages
        xs = sorted({line["x0"] / MM for line in page.lines if line["width"] == 0 and line["top"] < 8 * MM})
    assert xs == pytest.approx([12.925, 101.825, 108.175, 197.075], abs=0.01)
    for mark in paper_for("a4", CardSize(63.5, 88.9, 3.175)).cut_marks():
        assert all(not (9.7 < x / MM < 200.3 and 8.7 < y / MM < 288.3) for x, y in mark)


def test_a_sideways_back_has_its_top_where_its_face_has():
    paper = paper_for("a4", CardSize(63.5, 88.9, 3.175))
    for slot in range(paper.holds):
        (x, y, turn), (back_x, back_y, back_turn) = paper.slot(slot), paper.slot(slot, mirrored=True)
        assert (turn, back_turn) == (90, -90)
        assert (paper.width - back_x, back_y) == pytest.approx((x, y - 63.5 * MM))


def test_emoji_print_in_colour():
    done = print_cards("Te hace reír 😂", {"text": "Ríe", "icon": "😂"}, "Te hace reír", flags=["--png", "out"])
    assert done.stderr == "" and "OpenMoji" in done.stdout
    yellow = [sum(n for n, pixel in image.getcolors(99_999) if near(pixel, (252, 234, 43))) for image in pictures()]
    assert yellow[1] > yellow[0] > 1000 and yellow[2] == 0


@pytest.mark.parametrize("emoji", ["❤️", "❤", "👍🏽", "👨‍👩‍👧", "🇪🇸", "1️⃣", "1⃣", "❤‍🔥", "🏳️‍🌈", "🧑🏽‍🚀"])
def test_an_emoji_of_several_characters_is_one_glyph(emoji):
    (run,) = own_font().runs(emoji)
    assert run.font.name == "emoji" and len(run.font.shape(run.text)[0]) == 1


def test_letters_stay_text_and_neighbouring_flags_stay_apart():
    assert [run.font for run in own_font().runs("O₂ a 20 °C → 1 #")] == [own_font()]
    assert [run.text for run in own_font().runs("🇪🇸🇲🇽")] == ["🇪🇸", "🇲🇽"]


def test_a_system_font_stands_in_and_a_damaged_one_is_passed_over(monkeypatch):
    import reportlab

    Path("a.ttf").write_bytes(b"hola")
    vera = Path(reportlab.__file__).parent / "fonts" / "Vera.ttf"
    monkeypatch.setattr(spare_fonts, "_system_files", lambda: [Path("a.ttf").resolve(), vera])
    assert spare_fonts.system_font.__wrapped__("Ω").name == "system1"
    assert spare_fonts.system_font.__wrapped__("漢") is None


@pytest.mark.skipif(os.name != "posix", reason="needs a pseudo-terminal")
def test_a_terminal_sees_a_progress_bar():
    import pexpect

    shown = pexpect.run(f"{FITZIT} pack print {write_pack(Path('mine.toml'), 'Uno', 'Dos')} --png out --dpi 50")
    assert b"[###############---------------] 1/2" in shown
