import io

import pytest
import xlsxwriter

from fitzit.base.errors import FitzitError
from support.pictures import picture_bytes
from support.sheets import SAVED, imported, ods, workbook

THREE = ["Es de madera", "Tiene ruedas", "Se puede comer"]


def cards(content, name="t.csv", **choices):
    return [(card.text, card.kind) for card in imported(content, name, **choices)[0].cards]


def texts(*args, **choices):
    return [text for text, _kind in cards(*args, **choices)]


def case(name, **choices):
    return cards((SAVED / "cases" / name).read_bytes(), name, **choices)


def test_merged_kinds_and_a_column_for_each_kind():
    merged = case("merged-kinds.xlsx")
    assert [kind for _text, kind in merged] == ["Clasificación"] * 4 + ["Anatomía"] * 4 + ["Hábitat"] * 4
    assert case("column-per-kind.xlsx") == merged
    assert case("column-per-kind.xlsx", column=("A", "anatomia")) == merged[:8]


def test_merged_cells_in_ods():
    def cell(text, more=""):
        return f'<table:table-cell {more} office:value-type="string"><text:p>{text}</text:p></table:table-cell>'

    covered = "<table:covered-table-cell/>"
    rows = [
        cell("Mis cartas", 'table:number-columns-spanned="2"') + covered,
        cell("Tema") + cell("Texto"),
        cell("Cuerpo", 'table:number-rows-spanned="2"') + cell("Tiene pelo"),
        covered + cell("Tiene alas"),
        "<table:table-cell/>" + cell("Vuela"),
    ]
    book = ods("".join(f"<table:table-row>{row}</table:table-row>" for row in rows))
    assert cards(book, "t.ods") == [("Tiene pelo", "Cuerpo"), ("Tiene alas", "Cuerpo"), ("Vuela", None)]


def test_merged_cells_and_errors_in_xls():
    data = (SAVED / "merged.xls").read_bytes()
    assert cards(data, "t.xls") == [("Tiene pelo", "Cuerpo"), ("Tiene alas", "Cuerpo"), ("Vuela", None)]
    assert "#N/A: B6." in imported(data, "t.xls")[1]


def test_merged_headings_are_kinds_and_merged_titles_are_skipped():
    rows = "Animales\nTexto;Copias\nCuerpo\nTiene pelo;1\nTiene alas;1\nHábitat\nVive en el mar;1"
    book = workbook(["A1:B1", "A3:B3", "A6:B6"], Hoja=rows)
    assert cards(book, "t.xlsx") == [("Tiene pelo", "Cuerpo"), ("Tiene alas", "Cuerpo"), ("Vive en el mar", "Hábitat")]


def test_a_header_of_two_rows_and_a_card_of_two():
    rows = "Texto;Ejemplos\n;Sí;No\nVuela;águila;vaca\n;mosca;perro\nNada;pez;gato"
    pack, notes = imported(workbook(["A1:A2", "B1:C1", "A3:A4"], Hoja=rows), "t.xlsx")
    assert [(e.examples.fits, e.examples.does_not_fit) for e in pack.entries.values()] == [
        (("águila", "mosca"), ("vaca", "perro")),
        (("pez",), ("gato",)),
    ]
    assert "repeat" not in notes


def test_what_merged_kinds_become_in_csv():
    table = "Tipo;Texto\nCuerpo;Tiene pelo\n;Tiene alas\nHábitat;Vive en el mar\n;Vive en el río\n"
    assert "--fill-down" in imported(table)[1]
    assert [kind for _text, kind in cards(table, fill_down=True)] == ["Cuerpo", "Cuerpo", "Hábitat", "Hábitat"]


@pytest.mark.parametrize("title", ["", "Mis cartas;;\n"])
def test_kinds_that_are_also_headers(title):
    table = title + "Color;Cantidad;Forma\nRojo;Hay muchos;Es plano\nAzul;Va de dos en dos;\n"
    assert cards(table) == [
        *[(text, "Color") for text in ("Rojo", "Azul")],
        *[(text, "Cantidad") for text in ("Hay muchos", "Va de dos en dos")],
        ("Es plano", "Forma"),
    ]


def test_columns_in_doubt_get_the_command():
    table = "Cuerpo;Dieta;Hábitat\nTiene pelo;Es herbívoro;En el mar\nTiene alas;Es carnívoro;En el río\n"
    with pytest.raises(FitzitError, match=r"fitzit pack import t\.csv --column A --column B --column C"):
        imported(table)
    assert cards(table, column=("A", "B", "C"))[-1] == ("En el río", "Hábitat")
    with pytest.raises(FitzitError, match="--column"):
        imported("Uno;Dos\nEs rojo;It is red\nEs de madera;It is made of wood\n")


def test_a_column_for_each_kind_in_english():
    assert cards("Body;Habitat\nHas fur;Lives in the sea\nLays eggs;\n")[1:] == [
        ("Lays eggs", "Body"),
        ("Lives in the sea", "Habitat"),
    ]


def test_a_sheet_of_instructions_is_passed_over():
    assert texts(workbook(Instrucciones="Escribe una carta", Hoja="\n".join(THREE)), "t.xlsx") == THREE


def test_sentences_are_no_examples():
    pack, notes = imported("Palabra;Ejemplo\nblando;El pan está blando\ncaro;Ese coche es muy caro\n")
    assert not any(entry.examples for entry in pack.entries.values())
    assert "Skipped the columns: B" in notes


def test_the_forms_cases():
    assert case("form.csv")[0] == ("Es de madera", None)
    assert len(case("form.csv")) == 4
    assert [kind for _text, kind in case("form-three-columns.csv")] == [None] * 9


@pytest.mark.parametrize(
    ("header", "row"),
    [
        ("Timestamp,Email Address,Your name,Write a card,Why?", "1/2/2026 9:00,a@b.es,Ana Gil,{text},It is fun"),
        ("Marca temporal,Grupo,Tu propuesta", "1/2/2026 9:00,3.º B,{text}"),
        ("Marca temporal,Puntuación,¿Cómo te llamas?,Describe un objeto", "1/2/2026,0 / 1,Ana Gil,{text}"),
        ("ID,Start time,Completion time,Email,Name,Card,Points - Card", "{n},1/2/26,1/2/26,anonymous,,{text},0"),
        ("Id.,Hora de inicio,Hora de finalización,Nombre,Clase,Escribe tu carta", "{n},1/2/26,1/2/26,Ana,3A,{text}"),
    ],
)
def test_forms(header, row):
    table = "\n".join([header, *(row.format(n=n + 1, text=text) for n, text in enumerate(THREE))])
    for content, name in ((table, "t.csv"), (workbook(Form=table.replace(",", ";")), "t.xlsx")):
        assert [(c.id, c.text, c.kind) for c in imported(content, name)[0].cards] == [
            (text.lower().replace(" ", "-"), text, None) for text in THREE
        ]


def test_a_form_may_ask_for_kinds_examples_and_several_cards():
    header = "Marca temporal,Tu carta,¿De qué tipo es tu carta?,Objetos que encajan,Objetos que no encajan\n"
    pack, _notes = imported(header + '1/2/26,Vuela,acción,"mosca, avión",vaca\n1/2/26,"1. Es rojo\n2. Es azul",color,,')
    assert [(card.text, card.kind) for card in pack.cards] == [
        ("Vuela", "acción"),
        ("Es rojo", "color"),
        ("Es azul", "color"),
    ]
    assert pack.entries["vuela"].examples.fits == ("mosca", "avión")


def test_the_anki_case():
    assert [text for text, _kind in case("anki.txt")] == [
        "Es de madera",
        "Cabe en un bolsillo",
        "Hace ruido al moverse",
        "Se puede comer",
        "Suele ser rojo",
    ]


@pytest.mark.parametrize(
    ("top", "row"),
    [
        (
            "#separator:Semicolon\n#guid column:1\n#notetype column:2\n#deck column:3\n",
            "a{n}Z;Basic;Mi mazo;{text};It is",
        ),
        ("#separator:comma\n#columns:Front,Back\n", "{text},It is so"),
        ("#separator:tab\n#html:true\n", '"<div style=""a: b"">{text}</div><img src=""a.png"">"\tIt is'),
        ("Mi mazo\n#separator:tab;;\n#html:true;;\n", "{text};It is;"),
        ("", "<span>{text}</span>&#160;[sound:a b.mp3]\tword{n}"),
        ("", "{text}&nbsp;"),
        ("", "{{{{c1::{text}::pista}}}}"),
        ("", "{text}\ta thing's meaning"),
    ],
)
def test_flashcards(top, row):
    assert texts(top + "\n".join(row.format(n=n, text=text) for n, text in enumerate(THREE)), "t.txt") == THREE


def test_signs_that_are_no_markup_stay():
    listed = ["Mide <5 cm y >1 mm", "Es de R&B", "Lleva <b>", "Es [casi] nuevo"]
    assert texts("\n".join(listed), "t.txt") == listed


def test_quizlet_with_dashes():
    table = "".join(f"{text} - meaning\n" for text in THREE)
    with pytest.raises(FitzitError, match='--separator "-"'):
        imported(table, "t.txt")
    assert texts(table, "t.txt", separator="-") == THREE


@pytest.mark.parametrize("heading", ["qty", "Count", "Duplication", "Nº", "N.º de cartas", "Cant.", "#", "How many?"])
def test_counts(heading):
    pack, notes = imported(f"{heading};Texto\n3;Es rojo\n1;Es azul\n0;Es verde\nx2;Es gris\n1;Es rosa\n")
    assert [entry.copies for entry in pack.entries.values()] == [3, 1, 2, 1]
    assert "0 copies: 4." in notes


@pytest.mark.parametrize("numbers", ["1234", "2413", "1357", "123123", "112233"])
def test_numbering_is_no_count(numbers):
    assert len(cards("Nº;Texto\n" + "".join(f"{n};Es el {at}\n" for at, n in enumerate(numbers)))) == len(numbers)


def test_single_words_beside_their_synonyms():
    assert [text for text, _kind in case("adjectives.csv")] == ["Blando", "Caro", "Frágil", "Ruidoso"]
    rows = "Blando;tierno, mullido\nCaro;costoso, valioso\nFrágil;delicado, quebradizo\n"
    assert texts("Voz;Sinónimos\n" + rows) == ["Blando", "Caro", "Frágil"]
    for top in ("", "Voz;Parecidos\n"):
        with pytest.raises(FitzitError, match="--column A"):
            imported(top + rows)
        assert texts(top + rows, column="A") == ["Blando", "Caro", "Frágil"]


@pytest.mark.parametrize("error", ["#N/A", "#N/D", "#¡REF!", "#VALUE!", "#¿NOMBRE?", "#¡DIV/0!", "#######", "Err:502"])
def test_error_cells(error):
    table = f"Texto;Tema\nEs rojo;{error}\n{error};{error}\nEs #1;color\n"
    for content, name in ((table, "t.csv"), (workbook(Hoja=table), "t.xlsx")):
        assert cards(content, name) == [("Es rojo", None), ("Es #1", "color")]
        assert "B2, A3, B3" in imported(content, name)[1]


def test_failed_formulas_and_pasted_pictures_are_named():
    with xlsxwriter.Workbook(out := io.BytesIO()) as book:
        sheet = book.add_worksheet()
        sheet.write_column(0, 0, ["Texto", "Es rojo"])
        sheet.write_formula("A3", "=NA()", None, "#N/A")
        sheet.insert_image("B2", "a.png", {"image_data": io.BytesIO(picture_bytes())})
    pack, notes = imported(out.getvalue(), "t.xlsx")
    assert (len(pack.cards), "#N/A: A3." in notes, "pasted" in notes) == (1, True, True)


@pytest.mark.parametrize(
    ("code", "listed"),
    [
        ("fr", "C'est rond|Ça coupe|On peut le manger|Il est lourd"),
        ("pt", "É de madeira|Tem rodas|Cabe no bolso|Faz barulho"),
        ("it", "È di legno|Ha le ruote|Si può mangiare|Fa rumore"),
        ("de", "Ist aus Holz|Hat Räder|Man kann es essen|Es ist rot"),
        ("ca", "És de fusta|Té rodes|Es pot menjar|Fa soroll"),
        ("ru", "Из дерева|Круглый|Можно съесть"),
        ("ja", "木でできている|丸い"),
        ("ar", "مصنوع من الخشب|دائري"),
        ("und", "Jest żółty|Ma koła|Można zjeść|Jest ciężki"),
        ("es", "Ha sido usado|Da calor|Tiene dos patas|Sirve para el té"),
        ("es", "Frágil|Pequeño|Pingüino"),
        ("es", "Es del Barça|Se come con crème brûlée|Es un déjà vu"),
        ("es", "Da miedo"),
        ("en", "Man made|Hat|Die cast|Pot|Non stick|Can do"),
        ("en", "Naïve|Café|Crêpe|Soft|Heavy|Red"),
        ("en", "On sale|Sent by post|Plus size"),
    ],
)
def test_languages(code, listed):
    pack, notes = imported(listed.replace("|", "\n"), "t.txt")
    assert (pack.language, "neither Spanish nor English" in notes) == (code, code not in ("es", "en"))


def test_the_french_case():
    pack, notes = imported((SAVED / "cases" / "french.csv").read_bytes())
    assert (pack.language, len(pack.cards), "referee" in notes) == ("fr", 12, True)
