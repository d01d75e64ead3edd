import os
import struct
import subprocess
import sys
import unicodedata
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from fitzit.packs import PackError, examine_pack, load_pack
from fitzit.packs.picture_files import PictureError
from fitzit.packs.pictures import picture_from
from support.packs import write_pack
from support.pictures import noisy_bytes, picture_bytes, pictured_pack, put, vast_png

FORMATS = ["PNG", "JPEG", "GIF", "WEBP", "BMP"]


def refusal(folder, written, key="picture", **how):
    (fault,) = examine_pack(write_pack(folder / "a.toml", {"text": "Uno", key: written}), **how)[1]
    assert (fault.code, fault.place.line, fault.card) == ("picture", 7, "«Uno»")
    return fault.message


@pytest.mark.parametrize("key", ["picture", "icon"])
@pytest.mark.parametrize(
    "written",
    [
        "../x.png",
        "a/../../x.png",
        "..\\x.png",
        "C:\\x.png",
        "C:x.png",
        "~/x.png",
        "x.png:y",
        "link.png",
        "up/x.png",
        "",
    ],
)
def test_a_path_cannot_leave_the_folder(tmp_path, written, key):
    outside, folder = put(tmp_path / "x.png"), tmp_path / "pack"
    (folder / "a").mkdir(parents=True)
    (folder / "link.png").symlink_to(outside)
    (folder / "up").symlink_to(tmp_path)
    assert "outside the pack's folder" in refusal(folder, written or str(outside), key)


def test_what_is_no_file_of_the_folder(tmp_path):
    put(tmp_path / "fotos" / "rana.png")
    os.mkfifo(tmp_path / "pipe.png")
    (tmp_path / "loop.png").symlink_to("loop.png")
    assert "web address" in refusal(tmp_path, "https://example.invalid/rana.png")
    for slip in ("rana.png", "fotos/rana.jpg", "fotos/rama.png", "rana"):
        assert "Did you mean «fotos/rana.png»?" in refusal(tmp_path, slip)
    assert "folder or a device" in refusal(tmp_path, "fotos")
    assert "folder or a device" in refusal(tmp_path, "pipe.png")
    assert "cannot be read" in refusal(tmp_path, "loop.png")
    assert 'icon = "🐸"' in refusal(tmp_path, "🐸")
    assert "not an icon" in refusal(tmp_path, "rana", "icon")
    assert "not an icon" in refusal(tmp_path, "🐸🐸🐸🐸", "icon")


def test_names_are_found_as_on_any_system(tmp_path):
    path = put(tmp_path / unicodedata.normalize("NFD", "Imágenes") / unicodedata.normalize("NFD", "Ñandú.PNG"))
    pack = load_pack(write_pack(tmp_path / "a.toml", "Uno", back=".\\imágenes\\ñandú.png"))
    assert pack.back.path.samefile(path)


@pytest.mark.parametrize("icon", ["🐸", "👩🏽‍🔬", "👨‍👩‍👧‍👦", "🇪🇸🇲🇽", "1️⃣", "★★★", "❤️"])
def test_emoji(tmp_path, icon):
    assert load_pack(write_pack(tmp_path / "a.toml", {"text": "Uno", "icon": icon})).entries["uno"].icon == icon


@pytest.mark.parametrize(
    ("data", "said"),
    [
        (lambda: b'<?xml version="1.0"?>\n<svg/>', "SVG format, which fitzit cannot draw. Save it as PNG or JPEG"),
        (lambda: b"\0\0\0\x18ftypheic", "HEIC format"),
        (lambda: b"", "not a picture"),
        (lambda: b"<html>Not found</html>", "not a picture"),
        (lambda: picture_bytes() + bytes(20_000_000), "limit of 20 MB"),
        (lambda: vast_png(5001, 5000), "limit of 25 megapixels"),
        (lambda: vast_png(2**31, 2**31), "limit of 25 megapixels"),
        (lambda: vast_png(16_001, 1), "16000 pixels a side"),
    ],
)
def test_what_loading_refuses(tmp_path, data, said):
    put(tmp_path / "x.png", data())
    assert said in refusal(tmp_path, "x.png")


@pytest.mark.parametrize("kind", FORMATS)
def test_a_check_finds_a_picture_that_is_cut_short(tmp_path, kind):
    whole = noisy_bytes(kind)
    assert picture_from(whole, "x", 32).size == (32, 32)
    put(tmp_path / "x.png", whole[: len(whole) * 3 // 4])
    assert "«x.png» is damaged or cut short" in refusal(tmp_path, "x.png", thorough=True)


@pytest.mark.parametrize("side", [9000, 60_000])
def test_a_check_finds_a_vast_jpeg(tmp_path, side):
    small = picture_bytes(kind="JPEG")
    at = small.index(b"\xff\xc0") + 5
    put(tmp_path / "x.jpg", small[:at] + struct.pack(">HH", side, side) + small[at + 4 :])
    assert "limit of 64 megapixels" in refusal(tmp_path, "x.jpg", thorough=True)


def test_a_photo_is_upright_and_loses_its_notes():
    notes = Image.Exif()
    notes[0x0112], notes[0x010F] = 6, "Camera"
    image = picture_from(picture_bytes(size=(600, 400), kind="JPEG", exif=notes), "x", 150)
    assert (image.size, image.info) == ((100, 150), {})


@pytest.mark.parametrize(
    ("options", "pixel"),
    [
        ({"mode": "I;16", "colour": 0x8000}, (128, 128, 128)),
        ({"mode": "LA", "colour": (9, 255)}, (9, 9, 9, 255)),
        ({"mode": "P", "colour": 0, "transparency": 0}, (0, 0, 0, 0)),
        ({"mode": "1", "colour": 1}, (255, 255, 255)),
        ({"mode": "CMYK", "colour": (0, 0, 0, 0), "kind": "JPEG"}, (255, 255, 255)),
    ],
)
def test_every_mode_comes_out_as_rgb(options, pixel):
    assert picture_from(picture_bytes(**options), "x", 30).getpixel((5, 5)) == pixel


@given(st.sampled_from(FORMATS), st.lists(st.tuples(st.integers(0, 200), st.integers(0, 255)), min_size=1, max_size=4))
def test_fuzzed_pictures(kind, edits):
    data = bytearray(noisy_bytes(kind, (16, 16)))
    for at, byte in edits:
        data[at] = byte
    with suppress(PictureError):
        assert max(picture_from(bytes(data), "x", 8).size) <= 8


def test_inherited_cards_keep_the_pictures_of_the_file_that_wrote_them(tmp_path):
    inner, outer = put(tmp_path / "base" / "x.png"), put(tmp_path / "x.png")
    cards = [{"id": name, "text": name, "picture": "x.png", "icon": "🐸"} for name in "abc"]
    write_pack(tmp_path / "base" / "base.toml", *cards, back="x.png")
    changes = {"id": "a", "text": "Otra"}, {"id": "b", "picture": "x.png"}, {"id": "c", "picture": "", "icon": ""}
    pack = load_pack(write_pack(tmp_path / "a.toml", *changes, extends="base/base.toml"))
    looks = [(entry.picture and entry.picture.path, entry.icon) for entry in pack.entries.values()]
    assert (looks, pack.back.path) == ([(inner, "🐸"), (outer, "🐸"), (None, None)], inner)
    inner.unlink()
    with pytest.raises(PackError, match=r"base\.toml:5: The picture «x\.png» is not in"):
        load_pack(tmp_path / "a.toml")


def test_a_game_starts_without_pillow(tmp_path):
    code = (
        "import fitzit, sys; fitzit.new_game('AB', packs=[sys.argv[1]], save='g.fitzit'); print('PIL' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", code, pictured_pack(tmp_path)], cwd=tmp_path) == b"False\n"
