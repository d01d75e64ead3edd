import json
from importlib.resources import files
from pathlib import Path

import jsonschema
import pytest
import tomli

from fitzit.packs import load_pack
from fitzit.packs.finding import BUILT_IN
from support.command import fitzit
from support.packs import FORMAT_1, write_pack


def conforming(text, schema):
    value = json.loads(text)
    jsonschema.validate(value, json.loads(files("fitzit_schemas").joinpath(f"{schema}.schema.json").read_bytes()))
    return value


@pytest.mark.parametrize("lang", ["es", "en"])
def test_the_starter_is_playable_clean_and_checked_by_its_schema_line(lang):
    fitzit("pack", "new", "mis mazos/Cocina_fácil", "--lang", lang)
    path = Path("mis mazos/Cocina_fácil.toml")
    text = path.read_text(encoding="utf-8")
    schema = path.parent / text.splitlines()[0].removeprefix("#:schema ")
    jsonschema.validate(tomli.loads(text), json.loads(schema.read_bytes()))
    # The lines that it offers as comments work too.
    path.write_text(text.replace("# leave_out", "leave_out"), encoding="utf-8")
    fitzit("pack", "check", "--strict", path)
    pack = load_pack(path)
    assert (pack.id, pack.name, pack.language, pack.parent.id) == ("cocina-facil", "Cocina fácil", lang, f"{lang}-base")


def test_a_starter_alone_says_how_to_mix():
    assert "--pack my-pack.toml --pack en-base" in fitzit("pack", "new", "--alone").stdout


@pytest.mark.parametrize(
    "args", [("new", "a.toml"), ("import", "t.txt", "-o", "a.toml"), ("export", "es-base", "-o", "a.csv")]
)
def test_nothing_is_overwritten_unasked(args):
    Path("t.txt").write_text("Es rojo")
    Path(args[-1]).write_text("mine")
    assert "--force" in fitzit("pack", *args, status=1).stderr
    assert Path(args[-1]).read_text() == "mine"
    fitzit("pack", *args, "--force")
    assert Path(args[-1]).read_bytes() != b"mine"


def test_import_has_defaults_and_takes_any_language():
    Path("En la cocina.txt").write_text("Es de metal\nTiene mango\n")
    assert "--pack es-base" in fitzit("pack", "import", "En la cocina.txt").stdout
    pack = load_pack("En la cocina.toml")
    assert (pack.id, pack.name, pack.language) == ("en-la-cocina", "En la cocina", "es")
    fitzit("pack", "import", "En la cocina.txt", "-o", "b.toml", "--id", "x", "--name", "Y", "--lang", "gl")
    assert load_pack("b.toml").source.header == {"format": 1, "id": "x", "name": "Y", "language": "gl"}


@pytest.mark.parametrize("flag", ["--id", "--lang", "--extends"])
@pytest.mark.parametrize("args", [("new", "a"), ("import", "t.txt")])
def test_a_bad_flag_is_wrong_usage(args, flag):
    Path("t.txt").write_text("Es rojo")
    assert "«_none»" in fitzit("pack", *args, flag, "_none", status=2).stderr
    assert not list(Path().glob("*.toml"))


@pytest.mark.parametrize("path", sorted(BUILT_IN.glob("*.toml")), ids=lambda path: path.stem)
def test_every_built_in_pack_passes_the_checks_that_loading_skips(path):
    assert json.loads(fitzit("pack", "check", "--strict", "--json", path.stem).stdout)["id"] == path.stem


def test_check_exits_by_its_findings(tmp_path):
    write_pack(tmp_path / "warned.toml", "Uno", "uno")
    write_pack(tmp_path / "bad.toml", {"text": "Uno", "copies": 0})
    assert "warned.toml: 2 cartas, sin errores, 1 aviso." in fitzit("pack", "check", "warned.toml", "--lang=es").stdout
    fitzit("pack", "check", "--strict", "warned.toml", status=1)
    lines = fitzit("pack", "check", "--json", "warned.toml", "bad.toml", "none.toml", status=1).stdout.splitlines()
    reports = [conforming(line, "pack-check") for line in lines]
    assert [(report["ok"], [(e["code"], e["line"]) for e in report["errors"]]) for report in reports] == [
        (True, []),
        (False, [("schema", 7)]),
        (False, [("not_found", None)]),
    ]


def test_export_writes_the_kind_that_the_name_ends_in():
    fitzit("pack", "export", FORMAT_1, "-o", "a.json")
    first = conforming(Path("a.json").read_bytes(), "pack-export")["cards"][0]
    assert first == {"id": "sticky", "text": "It's sticky", "kind": "textura", "when": "fair_sticky", "copies": 2}
    assert ".xlsx" in fitzit("pack", "export", "es-base", "-o", "a.doc", status=2).stderr
    assert "es-base.xlsx" in fitzit("pack", "export", "es-base", "-o", ".").stdout


def test_list_shows_where_each_pack_comes_from(tmp_path, own_home):
    site = tmp_path / "site"
    write_pack(site / "data" / "pack.toml", "Uno", id="granja")
    (site / "farm.py").write_text(
        "import pathlib, pluggy\n"
        "@pluggy.HookimplMarker('fitzit')\n"
        "def fitzit_packs(): return [pathlib.Path(__file__).with_name('data')]\n"
    )
    (site / "farm-1.dist-info").mkdir()
    (site / "farm-1.dist-info" / "METADATA").write_text("Metadata-Version: 2.1\nName: farm\nVersion: 1\n")
    (site / "farm-1.dist-info" / "entry_points.txt").write_text("[fitzit]\nfarm = farm\n")
    write_pack(own_home / "packs" / "broken" / "pack.toml")
    env = {"PYTHONPATH": str(site)}
    fitzit("pack", "install", FORMAT_1)
    packs = conforming(fitzit("pack", "list", "--json", env=env).stdout, "pack-list")["packs"]
    assert {(pack["id"], pack["origin"], pack["cards"]) for pack in packs} >= {
        ("es-base", "built-in", 265),
        ("feria", "installed", 6),
        ("broken", "installed", None),
        ("granja", "plugin", 1),
    }
    assert "plugin farm" in fitzit("pack", "list", env=env).stdout
    assert "granja: 1 card" in fitzit("pack", "check", "granja", env=env).stdout
    assert "plugin farm" in fitzit("pack", "remove", "granja", env=env, status=1).stderr
