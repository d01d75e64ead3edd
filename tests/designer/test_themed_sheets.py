import json
from pathlib import Path

import pytest

from fitzit.base.errors import FitzitError
from fitzit.designer.checking import warnings_for
from fitzit.designer.exporting import export_pack
from fitzit.designer.importing.measures import read_span
from fitzit.designer.writing import card_fields
from fitzit.lore import load_lore
from fitzit.packs import Place, load_pack
from support.command import fitzit
from support.packs import FORMAT_1, write_pack
from support.pictures import picture_bytes, put
from support.schemas import check_against
from support.sheets import SAVED, imported, workbook

ALL = {"keep_to": "all"}
TICKED = {"Vuela": (("águila",), ("rana", "zorblax")), "Tiene patas": (("águila", "rana"), ())}
ROWS = "Carta;águila;rana;zorblax\nVuela;x;;no\nTiene patas;✓;TRUE;?"
COLUMNS = "Objeto;Vuela;Tiene patas\náguila;Sí;1\nrana;0;yes\nzorblax;;?"


def examples(pack):
    return {e.card.text: (e.examples.fits, e.examples.does_not_fit) for e in pack.entries.values()}


def verdict(pack, script, name):
    lore = load_lore(pack.lore)
    fit, thing = lore.fit(script), lore.find(name, pack.language)
    assert thing
    return "yes" if fit.yes & thing else "no" if fit.no & thing else "maybe" if fit.maybe & thing else "unknown"


@pytest.mark.parametrize(
    "headings", ["fits;does not fit", "Encajan;No encajan", "Sí;No", "Ejemplos;Contraejemplos", "Fits;Doesn’t fit"]
)
def test_columns_of_examples(headings):
    pack, _notes = imported(f'Texto;{headings}\nEs un anfibio;"rana, sapo;\ntritón.";perro\nEs rojo;;\n')
    assert examples(pack) == {"Es un anfibio": (("rana", "sapo", "tritón"), ("perro",)), "Es rojo": ((), ())}
    assert pack.source.header["format"] == 2


@pytest.mark.parametrize(
    "table",
    [
        "Texto;Ejemplo 1;Ejemplo 2;Contraejemplo 1;Contraejemplo 2\nEs fruta;pera;uva;pan;queso\n",
        "Texto;Encaja;No encaja\nEs fruta;pera;pan\n;uva;queso\n",
        "Objeto;Es fruta\npera;✓\npan;x\nuva;✓\nqueso;X\n",
    ],
)
def test_examples_in_several_cells(table):
    assert examples(imported(table)[0]) == {"Es fruta": (("pera", "uva"), ("pan", "queso"))}


@pytest.mark.parametrize(
    ("scale", "cell", "language", "span"),
    [
        ("size", "5 metros", "es", "car"),
        ("size", "10-30 cm", "es", "hand..shoe"),
        ("size", "6 feet", "en", "person"),
        ("weight", "1.500 kg", "es", "car"),
        ("weight", "1,500 kg", "es", "brick"),
        ("weight", "1,500 kg", "en", "car"),
        ("weight", "2 toneladas", "es", "car"),
    ],
)
def test_measures_as_people_write_them(scale, cell, language, span):
    lore = load_lore()
    assert read_span(cell, lore.vocabulary.scales[scale], lore, language, Place("a")) == span
    with pytest.raises(FitzitError, match=r"^a: .*«30»"):
        read_span("30", lore.vocabulary.scales[scale], lore, language, Place("a"))


@pytest.mark.parametrize(
    ("column", "cell", "message"), [("Imagen", "a.png", "damaged"), ("Icono", "🐸🐸🐸🐸", "up to 3")]
)
def test_a_broken_picture_or_icon_is_refused_at_its_cell(column, cell, message):
    put(Path("a.png"), picture_bytes()[:70])
    with pytest.raises(FitzitError, match=rf"t\.csv:B2.*{message}"):
        imported(f"Texto;{column}\nEs rojo;{cell}\n")


def test_an_unknown_example_is_reported_at_its_cell_and_can_be_explained():
    Path("a.csv").write_text('Texto;Encaja\n"Es\nrojo";tomate\n' + "".join(f"Es el {n};zorbl{n}x\n" for n in range(8)))
    said = fitzit("pack", "import", "a.csv").stdout
    assert all(f"a.csv:B{row}:" in said for row in range(3, 11))
    pack, _notes = imported("Texto;Encaja\nEs un anfibio;rana, zorblax = salamandra\n")
    assert examples(pack)["Es un anfibio"][0] == ("rana", "zorblax")
    assert pack.source.lore == {"objects": {"zorblax": {"es": "zorblax", "like": "salamandra"}}}
    assert "unknown_example" not in [warning.code for warning in warnings_for(pack)]
    with pytest.raises(FitzitError, match=r"t\.csv:B2"):
        imported("Texto;Encaja\nEs un anfibio;zorblax = qwertyu\n")


@pytest.mark.parametrize(
    "grid", [ROWS, COLUMNS, ROWS.removeprefix("Carta"), "Mi tabla\n" + COLUMNS.removeprefix("Objeto")]
)
def test_a_grid_either_way_round(grid):
    beside = workbook(Cartas="Texto;Tipo\nVuela;acción\nTiene patas.;partes", Hoja2=grid)
    for content, name in (
        (grid, "t.csv"),
        (workbook(Hoja=grid), "t.xlsx"),
        (workbook(Objetos=grid), "t.xlsx"),
        (beside, "t.xlsx"),
    ):
        Path("out.toml").unlink(missing_ok=True)
        pack, _notes = imported(content, name)
        assert {text.rstrip("."): lists for text, lists in examples(pack).items()} == TICKED
        assert pack.source.lore == {"objects": {"zorblax": {"es": "zorblax"}}}
    assert [card.kind for card in pack.cards] == ["acción", "partes"]


def test_a_grid_keeps_the_columns_beside_its_ticks():
    pack, _notes = imported("Tipo;Texto;Copias;rana;vaca\nacción;Salta;1;x;\nsonido;Muge;1;;x\n")
    assert [card.kind for card in pack.cards] == ["acción", "sonido"]
    assert examples(pack)["Muge"] == (("vaca",), ("rana",))
    pack, _notes = imported("Objeto;Es como;Da saltos;Muge\nzorblax;rana;x;\nvaca;;;x\n", output="b.toml")
    assert pack.source.lore == {"objects": {"zorblax": {"es": "zorblax", "like": "rana"}}}


def test_ticks_that_are_no_grid_or_no_ticks():
    pack, _notes = imported("Texto;Revisada;Plastificada;Usada\nEs rojo;x;x;\nEs azul;;x;x\n")
    assert examples(pack) == {"Es rojo": ((), ()), "Es azul": ((), ())}
    with pytest.raises(FitzitError, match=r"t\.csv:B4: «xs» is not a tick"):
        imported(COLUMNS.replace("zorblax;", "zorblax;xs"))
    with pytest.raises(FitzitError, match="--grid rows"):
        imported(";Zorb;Blax\nFrumioso;x;\nBrilloso;;x\n")
    assert examples(imported(";Zorb;Blax\nFrumioso;x;\nBrilloso;;x\n", grid="rows")[0])["Brilloso"] == (
        ("Blax",),
        ("Zorb",),
    )


def test_a_sheet_of_objects():
    objects = (
        "Nombre;Clase;Es como;Sí;No;Tamaño;Es mágico;Vuela\n"
        "rana;;;;;;;\n"
        "pan;;;;;;;\n"
        "zorblax, zorbi;;salamandra;es de metal, maldito;;grande;x;x\n"
        "Mercurio;planetoide;;;líquido;5000 km;?;\n"
        "quimbo;anfibio;;;;como un gato;;"
    )
    cards = "Texto;Guion\nTiene magia;magico\nTrae mala suerte;maldito\nVuela;"
    pack, notes = imported(workbook(Cartas=cards, Objetos=objects), "t.xlsx", header={"keep_to": "propios"})
    assert pack.keep_to == "own"
    assert examples(pack)["Vuela"] == (("zorblax",), ("rana", "pan", "Mercurio", "quimbo"))
    assert "magico, maldito" in notes
    for script, name, expected in [
        ("animal", "rana", "yes"),
        ("edible", "pan", "yes"),
        ("metal", "sartén", "yes"),
        ("magico and maldito and metal and animal and size >= chair", "zorbi", "yes"),
        ("magico or maldito", "rana", "no"),
        ("magico", "Mercurio", "maybe"),
        ("planetoide and size >= house and not liquid", "Mercurio", "yes"),
        ("anfibio and size <= chair", "quimbo", "yes"),
    ]:
        assert verdict(pack, script, name) == expected, script


@pytest.mark.parametrize(("row", "cell"), [("zorb;anfivio;;", "B2"), ("zorb;;metall;", "C2"), ("zorb;;;regular", "D2")])
def test_a_slip_in_an_object_names_its_cell(row, cell):
    with pytest.raises(FitzitError, match=rf"t\.xlsx\[Objects\]:{cell}"):
        imported(workbook(Cards="Es rojo", Objects=f"name;kind;yes;size\n{row}"), "t.xlsx")


def test_pictures_icons_and_colours_go_with_the_pack():
    put(Path("in/fotos/rana.png"))
    put(Path("in/sol.png"), picture_bytes("yellow"))
    put(Path("to/sol.png"), picture_bytes("blue"))
    put(Path("dorso.png"))
    table = "Texto;Tipo;Imagen;Icono;Color\nSalta;acción;fotos\\rana.png;🐸;verde\n"
    table += "Brilla;color;sol;;#ff0000\nEs azul;color;un dibujo;;\n"
    pack, notes = imported(table, "in/t.csv", "to/p.toml", {"back": "dorso.png"})
    assert [e.picture and e.picture.written for e in pack.entries.values()] == ["fotos/rana.png", "sol-2.png", None]
    assert (pack.entries["salta"].icon, pack.back.written, pack.colours["colour"]) == ("🐸", "dorso.png", "#ff0000")
    assert Path("to/sol.png").read_bytes() == picture_bytes("blue")
    assert ("C4" in notes, "Copied 3 pictures" in notes) == (True, True)
    assert "Copied" not in imported(table, "in/t.csv", "to/p.toml")[1]


@pytest.mark.parametrize("row", ["../fuera.png;", "falta.png;", "a.png;metl"])
def test_a_refused_import_copies_nothing(row):
    put(Path("fuera.png"))
    put(Path("in/a.png"))
    with pytest.raises(FitzitError, match=r"t\.csv:B?2"):
        imported(f"Texto;Imagen;Guion\nEs rojo;{row}\n", "in/t.csv", "to/p.toml")
    assert not Path("to").exists()


@pytest.fixture
def dressed():
    put(Path("in/fotos/rana.png"))
    put(Path("in/dorso.png"), picture_bytes("blue"))
    card = {"text": "Salta", "kind": "acción", "when": "animal", "picture": "fotos/rana.png", "icon": "🐸"}
    card |= {"fits": ["rana", "zorblax", "toalla (mojada, de playa)"], "does_not_fit": ["vaca"]}
    lore = {"colours": {"acción": "#00aa00", "lugar": "#000088"}, "objects": {"z": {"es": "zorblax", "like": "rana"}}}
    header = {"keep_to": "animal", "back": "dorso.png", "author": "Ana", "version": "1.0"}
    return load_pack(write_pack(Path("in/mio.toml"), card, "Es rojo", lore=lore, **header))


def whole(pack):
    return list(map(card_fields, pack.entries.values())), pack.colours, pack.lore, pack.back.written


@pytest.mark.parametrize("ending", ["xlsx", "json"])
def test_export_and_import_lose_nothing(dressed, ending):
    assert "Copied 2 pictures" in fitzit("pack", "export", "in/mio.toml", "-o", f"mid/t.{ending}").stdout
    data = Path(f"mid/t.{ending}").read_bytes()
    back, _notes = imported(data, f"mid/t.{ending}", "to/p.toml")
    assert whole(back) == whole(dressed)
    assert back.source.header == dressed.source.header | {"format": 2}
    if ending == "json":
        check_against("pack-export", json.loads(data))


def test_csv_says_what_it_cannot_hold_and_importing_over_the_pack_keeps_it(dressed):
    said = fitzit("pack", "export", "in/mio.toml", "-o", "in/t.csv").stdout
    assert "its own traits and objects, keep_to, the back" in said
    assert whole(imported(Path("in/t.csv").read_bytes(), "in/t.csv", "in/mio.toml")[0]) == whole(dressed)


def test_importing_over_a_pack_keeps_what_has_no_column(dressed):
    pack, notes = imported("Texto;Tipo\nSalta;acción\nEs rojo;\n", output="in/mio.toml")
    assert whole(pack) == whole(dressed)
    assert "scripts, what fits, what does not fit, pictures, icons, colours, keep_to, the back" in notes
    assert ".bak" not in notes
    pack, notes = imported("id;Texto;Encaja\nsalta;Da saltos;canguro\n", output="in/mio.toml", header=ALL)
    assert (examples(pack), pack.keep_to, ".bak" in notes) == ({"Da saltos": (("canguro",), ("vaca",))}, "", True)


@pytest.mark.parametrize(
    "ref",
    ["es-piratas", FORMAT_1, SAVED / "cases" / "starfall.toml", SAVED / "cases" / "shadowed-object.toml"],
    ids=str,
)
def test_themes_come_back_through_xlsx(ref):
    pack = load_pack(ref)
    back, _notes = imported(export_pack(pack, Path("t.xlsx")), "t.xlsx", header={"keep_to": pack.keep_to or "all"})
    assert (back.cards, back.language) == (pack.cards, pack.language)
    before, after = load_lore(pack.lore), load_lore(back.lore)
    assert [(t.id, t.names("es"), t.names("en")) for t in after.things] == [
        (t.id, t.names("es"), t.names("en")) for t in before.things
    ]
    assert all(after.fit(card.when) == before.fit(card.when) for card in pack.cards)


def test_a_sheet_of_a_built_in_pack_makes_another_pack():
    pack, _notes = imported(export_pack(load_pack("en-base"), Path("t.xlsx")), "t.xlsx", "mine.toml")
    assert (pack.id, pack.name, pack.source.header["format"]) == ("mine", "Mine", 1)


def test_an_evident_theme_is_written_and_can_be_undone():
    rows = ["Vuela;águila, mosca, loro;vaca, perro, rana", "Nada;delfín, pato, tiburón;gato, gallina, león"]
    rows += ["Salta;canguro, rana;caracol", "Pica;abeja, avispa;oveja"]
    table = "\n".join(["Texto;Encaja;No encaja", *rows, "Tiene pelo;oso, lobo, ratón;serpiente, sardina, paloma"])
    pack, notes = imported(table)
    assert (verdict(pack, pack.keep_to, "perro"), "--keep-to all" in notes) == ("yes", True)
    assert "keep_to" not in imported(table, header=ALL)[0].source.header
