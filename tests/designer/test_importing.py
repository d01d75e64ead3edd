import io
from pathlib import Path

import pytest
import xlsxwriter

from fitzit.base.errors import FitzitError
from fitzit.designer.importing import Choices, import_pack
from fitzit.designer.importing.xls import measure_xls
from fitzit.model.cards import Card
from fitzit.packs import load_pack
from support.packs import HEADER, write_pack
from support.sheets import SAVED, ods

TEXTS = ["Es de metal", "Es rojo, verde o azul", "¿Está en el jardín?", "Es pequeño"]
KINDS = ["material", "color", "lugar", "tamaño"]


def take(content, name="t.csv", **choices):
    """The cards as they load from the written file, and the notes."""
    Path(name).write_bytes(content.encode() if isinstance(content, str) else content)
    imported = import_pack(Path(name), Path("out.toml"), choices=Choices(**choices), force=True)
    return list(load_pack("out.toml").cards), "\n".join(imported.notes)


def texts(*args, **choices):
    return [card.text for card in take(*args, **choices)[0]]


def lines(pattern):
    return "".join(pattern.format(n=n + 1, text=text, kind=KINDS[n]) + "\n" for n, text in enumerate(TEXTS))


def xlsx(**sheets):
    out = io.BytesIO()
    with xlsxwriter.Workbook(out) as book:
        for name, rows in sheets.items():
            sheet = book.add_worksheet(name)
            for number, row in rows.items() if isinstance(rows, dict) else enumerate(rows):
                sheet.write_row(number, 1, row)
    return out.getvalue()


def ods_row(text, rows=1, columns=1):
    value = f'office:value-type="string"><text:p>{text}</text:p></table:table-cell>' if text else "/>"
    cell = f'<table:table-cell table:number-columns-repeated="{columns}" {value}'
    return f'<table:table-row table:number-rows-repeated="{rows}">{cell}</table:table-row>'


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252", "mac_roman", "cp850"])
@pytest.mark.parametrize("separator", [",", ";", "\t", "|"])
def test_any_separator_and_encoding(encoding, separator):
    table = ("TIPO~Descripción\n" + lines('{kind}~"{text}"')).replace("~", separator).replace("\n", "\r\n")
    assert [(card.text, card.kind) for card in take(table.encode(encoding))[0]] == list(zip(TEXTS, KINDS, strict=True))


@pytest.mark.parametrize("name", ["t.csv", "t.txt"])
@pytest.mark.parametrize(
    "content",
    [
        lines("{text}"),
        lines("{text}\n"),
        lines("- {text}"),
        lines("{n}. {text}"),
        lines("•\t{text}"),
        lines("{n};{text}"),
        lines("{text};{kind}"),
        lines("{kind}\t{text}"),
        "Texto\n" + lines("{text}"),
        "Cartas\n\nDescripciones\n" + lines("{text}"),
        "Mis cartas de 3.º B\n\n" + lines("{text}"),
        "Para el lunes:\n" + lines("{text}"),
        "Cartas de la cocina\n" + lines("{text}"),
        "Mi clase\n\n" + lines("{text}\n"),
        "Kitchen cards\nUnit 4\n" + lines("{text}"),
        "EN LA COCINA\n" + lines("{text}"),
        "En la cocina\n=====\n" + lines("{text}"),
        "En la cocina\n" + lines("- {text}"),
        "t\n" + lines("{text}"),
        lines("Grupo {n}:\n{text}\n-----"),
        lines("{text}").replace("\n", "\n\n", 1),
        "Vocabulario;Nivel\n" + lines("{text};A1"),
        "Contenido;Grupo\n" + lines("{text};{kind}"),
        "Es de metal\n" + lines("{text};{kind}").partition("\n")[2],
        "N.º;Texto\n" + lines("{n};{text}") + "Total;4\n",
        "| Texto | Tipo |\n|---|---|\n" + lines("| {text} | {kind} |"),
        "Cartas\n" + lines("{n};{text}"),
        "Cocina, 3.º B\n" + lines("{text};{kind}"),
        "Cartas;;\n;;\nN.º;Texto de la carta;Notas\n" + lines("{n};{text};la hizo Ana"),
        "Carta;Contenido\n" + lines("{n};{text}"),
        "Carta;Descripción\n" + lines("La carta {n};{text}"),
        "Núm;Lo que dice\n" + lines("{n};{text}"),
        "sep=;\ntext;kind\n" + lines("{text};{kind}"),
        "text, kind\n" + lines('"{text}" , {kind}'),
    ],
)
def test_layouts(content, name):
    assert texts(content, name) == TEXTS


@pytest.mark.parametrize("first", ["Se juega con cartas", "Está en la lista", "It's in a pack", "Rojo", "En la cocina"])
def test_in_doubt_the_first_row_is_a_card(first):
    assert texts(f"{first}\n" + lines("{text}"), "t.txt") == [first, *TEXTS]


def test_a_title_that_was_taken_for_a_card_gets_its_flag():
    assert "--first-row 2 --force" in take("En la cocina\n" + lines("{text}"))[1]
    assert "--first-row" not in take(lines("{text}"))[1]


def test_only_some_rows_need_a_kind():
    cards, _ = take("Es rojo,color\nEs azul\nEs plano,forma\nTiene asa\n")
    assert [card.kind for card in cards] == ["color", None, "forma", None]


def test_a_tsv_with_unquoted_quotes():
    assert texts('Texto\tTipo\n"Pío", dice\tsonido\nMide 5"\ttamaño\n', "t.tsv") == ['"Pío", dice', 'Mide 5"']


@pytest.mark.parametrize("name", ["libreoffice.xls", "libreoffice.ods", "libreoffice.csv"])
def test_what_libreoffice_saves(name):
    cards, _ = take((SAVED / name).read_bytes(), name)
    assert [card.text for card in cards] == [*TEXTS, "Tiene ruedas", 'Dice "miau"', "Pesa 1,5 kg"]
    assert [card.kind for card in cards[:4]] == KINDS


def test_an_xls_with_a_far_cell_is_refused_before_it_is_read():
    with pytest.raises(FitzitError, match="20000 rows"):
        measure_xls((SAVED / "far.xls").read_bytes(), "far.xls")


def test_importing_over_a_pack_loses_nothing():
    lore = {"traits": {"mine": {"salty": {"es": "es salado"}}}}
    path = write_pack(Path("out.toml"), {"text": "Es salado", "when": "salty"}, lore=lore, author="Ana", language="gl")
    before = path.read_bytes()
    assert "out.toml.bak" in take("texto;guion\nSabe a mar;salty\n")[1]
    pack = load_pack(path)
    assert (pack.lore, pack.name, pack.language, pack.source.header["author"]) == ((lore,), "Mío", "gl", "Ana")
    assert ".bak" not in take("texto;guion\nSabe a mar;salty\nEs rojo;\n")[1]
    assert "out.toml.2.bak" in take("Es azul\n")[1]
    assert Path("out.toml.bak").read_bytes() == before


@pytest.mark.parametrize("old", ["not a pack", HEADER + '[[cards]]\ntext = "Es rojo"  # de Ana\n'])
def test_what_was_typed_into_the_replaced_file_is_copied(old):
    Path("out.toml").write_text(old, encoding="utf-8")
    assert texts("Es rojo\n") == ["Es rojo"]
    assert Path("out.toml.bak").read_text(encoding="utf-8") == old


def test_a_kind_that_is_also_a_header_word_is_no_header():
    cards, _ = take("Hay muchos;cantidad\nEs rojo;color\nVa de dos en dos;cantidad\n")
    assert [card.kind for card in cards] == ["cantidad", "color", "cantidad"]


def test_typed_quotes_and_commas_stay_in_a_list():
    listed = ['"Pío", dice', "Es rojo, o casi", "Pesa 1,5 kg, más o menos"]
    assert texts("\n".join(listed), "t.txt") == texts("texto\n" + "\n".join(listed)) == listed


def test_it_says_what_it_took_and_skipped():
    cards, notes = take("Mi clase;;\ntexto;copias;autor\nEs rojo;2;Ana\n;;\n;1;Beto\nes ROJO;;\ntexto;copias;autor\n")
    assert cards == [Card("es-rojo", "Es rojo")] * 2
    assert notes.splitlines() == [
        "Skipped row 1 as a title: «Mi clase» (see --first-row).",
        "Took the columns: A «texto» (texts), B «copias» (copies).",
        "Skipped the columns: C «autor».",
        "Skipped rows with no text: 5.",
        "Skipped rows that repeat an earlier text: 6.",
        "Skipped rows that repeat the header: 7.",
    ]


@pytest.mark.parametrize(
    ("content", "flag", "choices", "expected"),
    [
        ("Español;Inglés\nEs rojo;It is red\n", "--column", {"column": "ingles"}, ["It is red"]),
        ("texto;text\nEs rojo;It is red\n", "--column", {"column": "A"}, ["Es rojo"]),
        ("Es rojo;It is red\n", "--column", {"column": "2"}, ["It is red"]),
        ("Es rojo, o casi\nPesa, y mucho\n", "--separator", {"separator": "\0"}, ["Es rojo, o casi", "Pesa, y mucho"]),
        (xlsx(Uno=[["Es rojo"]], Dos=[["Es azul"]]), "--sheet", {"sheets": ("dos", "1")}, ["Es azul", "Es rojo"]),
    ],
    ids=["unknown headers", "two texts", "no header", "commas", "sheets"],
)
def test_it_asks_where_it_cannot_tell(content, flag, choices, expected):
    with pytest.raises(FitzitError, match=flag):
        take(content)
    assert texts(content, **choices) == expected


def test_first_row_overrules_the_guess():
    assert texts("Cocina\nEs rojo\n", first_row=2) == ["Es rojo"]
    assert texts("Carta\nEs rojo\n", first_row=1) == ["Carta", "Es rojo"]


def test_a_workbook_with_a_title_numbers_and_other_tabs():
    rows = [[], ["Mis cartas"], [], ["ID", "Text", "Copies"], [7, "Es rojo", 2], [], [8, 1984]]
    cards, notes = take(xlsx(Notas=[["Hecho en clase"]], Mazo=rows, Vacia=[]), "t.xlsx")
    assert cards == [Card("7", "Es rojo"), Card("7", "Es rojo"), Card("8", "1984")]
    assert "Took the sheet «Mazo», and skipped «Notas»" in notes


def test_ods_with_its_usual_padding():
    assert texts(ods("".join(map(ods_row, ["Texto", *TEXTS])) + ods_row("", 1_048_000, 1024)), "t.ods") == TEXTS


@pytest.mark.parametrize(
    ("content", "name", "said"),
    [
        ("", "t.csv", "no cards"),
        ("texto;notas\n;una nota larga\n", "t.csv", "no cards"),
        ("texto,tipo\nEs rojo, o casi,color\n", "t.csv", "t.csv:2: this row has more cells"),
        ('texto,tipo\n"Es rojo,color\nEs azul,color\n', "t.csv", "t.csv:2: a cell opens a quote"),
        ("id,texto\na,Uno\n\na,Dos\n", "t.csv", "t.csv:4: a: The card on line 2"),
        ("texto,copias,guion\nUno,muchas,\nDos,,metl\n", "t.csv", "(?s)t.csv:2: «Uno».*t.csv:3: «Dos».*«metal»"),
        ("{\\rtf1 Es rojo}", "t.txt", "not a spreadsheet"),
        ("x" * 501, "t.txt", "limit is 500"),
        ("".join(f"Carta {n}\n" for n in range(10_001)), "t.txt", "limit is 10000"),
        (xlsx(Uno=[["Es rojo"]])[:900], "t.xlsx", "damaged"),
        ((SAVED / "libreoffice.xls").read_bytes()[:900], "t.xls", "damaged"),
        (xlsx(Uno={0: ["Es rojo"], 1_000_000: ["Lejos"]}), "t.xlsx", "20000 rows"),
        (ods(ods_row("Es rojo", 1_000_000, 90)), "t.ods", "20000 rows"),
        (ods(ods_row("x" * 5000, 19_000, 90)), "t.ods", "20000 rows"),
        ("[" * 100_000, "t.json", "nests more than"),
        ('{"cards": 3}', "t.json", "must have a list"),
    ],
    ids=lambda value: str(value)[:16],
)
def test_refusals_name_the_place_and_write_nothing(content, name, said):
    with pytest.raises(FitzitError, match=said):
        take(content, name)
    assert not Path("out.toml").exists()
