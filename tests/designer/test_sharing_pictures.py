import shutil
import unicodedata
import zipfile
from pathlib import Path

import pytest

from fitzit.base.errors import FitzitError
from fitzit.designer import archives
from fitzit.designer.sharing import install_pack
from support.command import fitzit as command
from support.packs import HEADER, write_pack
from support.pictures import noisy_bytes, picture_bytes, put

PACK = HEADER + '[[cards]]\ntext = "Uno"\npicture = "Águila.png"\n'
FILES = ["base/base.toml", "base/x.png", "fotos/Ñu.png", "pack.toml", "reverso.jpg"]


def files_in(folder):
    return sorted(path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file())


def zipped(members):
    with zipfile.ZipFile("a.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return Path("a.zip")


@pytest.fixture
def zoo(tmp_path):
    folder = tmp_path / "mi zoo"
    put(folder / "fotos" / unicodedata.normalize("NFD", "Ñu.png"), picture_bytes("green"))
    for name in ("base/x.png", "reverso.jpg", "fotos/privada.png"):
        put(folder / name)
    write_pack(folder / "base" / "base.toml", {"text": "Uno", "icon": "x.png"})
    write_pack(
        folder / "zoo.toml", {"text": "Dos", "picture": "FOTOS/ñu.png"}, extends="base/base.toml", back="reverso.jpg"
    )
    return folder


@pytest.mark.parametrize("form", ["file", "folder", "zip", "shared"])
def test_the_pictures_that_are_used_are_installed(zoo, own_home, form):
    shutil.make_archive("a", "zip", zoo.parent, zoo.name)
    if form == "shared":
        assert "It has 3 pictures" in command("pack", "share", zoo / "zoo.toml").stdout
        with zipfile.ZipFile("zoo.zip") as archive:
            assert sorted(archive.namelist()) == [f"zoo/{name}" for name in FILES]
    pack = install_pack(
        {"file": zoo / "zoo.toml", "folder": zoo, "zip": Path("a.zip"), "shared": Path("zoo.zip")}[form]
    )
    shutil.rmtree(zoo)
    assert files_in(own_home / "packs" / "zoo") == FILES
    assert pack.entries["dos"].picture.path.read_bytes() == picture_bytes("green")


def test_share_replaces_nothing_unasked_and_names_what_else_is_needed(zoo, tmp_path):
    install_pack(zoo)
    child = write_pack(tmp_path / "hijo.toml", "Tres", extends="zoo")
    assert "fitzit pack share zoo" in command("pack", "share", child, "-o", "b").stdout
    assert "--force" in command("pack", "share", "zoo", "-o", "b.zip", status=1).stderr
    assert "everyone has" in command("pack", "share", "es-base", status=1).stderr
    assert install_pack(Path("b.zip")).back.path.name == "reverso.jpg"


def test_a_broken_picture_is_neither_shared_nor_installed(zoo, own_home):
    put(zoo / "base" / "x.png", noisy_bytes("PNG")[:-900])
    assert (
        "base.toml:7: «Uno»: The picture «x.png» is damaged"
        in command("pack", "share", zoo / "zoo.toml", status=1).stderr
    )
    with pytest.raises(FitzitError, match="cut short"):
        install_pack(zoo)
    assert (files_in(own_home), list(Path().glob("*.zip"))) == ([], [])


@pytest.mark.parametrize(
    ("members", "said"),
    [
        (dict, r"^a\.zip.pack\.toml:7: «Uno»: The picture «Águila.png» is not in"),
        (lambda: {"Águila.png": picture_bytes() + bytes(21_000_000)}, "«Águila.png» is over the limit of 20 MB"),
        (lambda: {"Águila.png": picture_bytes(), "../x.png": picture_bytes()}, "points outside"),
    ],
)
def test_bad_zips(members, said):
    with pytest.raises(FitzitError, match=said):
        install_pack(zipped({"pack.toml": PACK, **members()}))


def test_all_the_pictures_have_a_limit(zoo, monkeypatch):
    monkeypatch.setattr(archives, "ALL_PICTURES_MEGABYTES", 1)
    put(zoo / "reverso.jpg", picture_bytes() + bytes(1_000_000))
    for given in (zoo, Path(shutil.make_archive("a", "zip", zoo))):
        with pytest.raises(FitzitError, match="add up to over 1 MB"):
            install_pack(given)


def test_a_zip_from_windows_in_spanish():
    path = zipped({"pack.toml": PACK, "~guila.png": picture_bytes()})
    path.write_bytes(path.read_bytes().replace(b"~guila", "Águila".encode("cp850")))
    assert install_pack(path).entries["uno"].picture.path.name == "Águila.png"
