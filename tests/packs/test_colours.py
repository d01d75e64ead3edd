import pytest

from fitzit.packs import KINDS, examine_pack, load_deck, load_pack
from fitzit.packs.looks import KIND_COLOURS, colours_for, contrast, read_colour
from support.packs import HEADER, write_pack
from support.pictures import picture_bytes, put


@pytest.mark.parametrize(
    ("text", "colour"),
    [
        ("#1565C0", "#1565c0"),
        ("1565c0", "#1565c0"),
        ("#f80", "#ff8800"),
        ("MARRON", "#795548"),
        ("verde claro", "#8cb88e"),
        ("Light-green", "#8cb88e"),
        ("claro", None),
        ("#12345", None),
        ("red; url(x)", None),
    ],
)
def test_reading(text, colour):
    assert read_colour(text) == colour


def test_base_kinds_keep_their_colours_and_no_two_kinds_share_one():
    own = [f"tipo {n}" for n in range(300)]
    colours = colours_for([*KINDS.values(), *own, None], {})
    assert {kind: colours[kind] for kind in KINDS} == KIND_COLOURS
    assert len(set(colours.values())) == 315
    assert all(contrast(colour, "#ffffff") > 4.4 for colour in colours_for(own[:40], {}).values())


def test_a_chosen_colour_moves_the_kind_that_had_it():
    colours = colours_for(["forma", "Ave", "sabor"], {"ave": KIND_COLOURS["shape"]})
    assert (colours["ave"], colours["taste"]) == ("#1565c0", "#c62828")
    assert len(set(colours.values())) == 3


@pytest.mark.parametrize(
    ("lines", "said", "warning"),
    [
        ('[colours]\nave = "berde"', "Did you mean «verde»?", False),
        ("[colours]\nave = 3", "Colours go by kind", False),
        ("[colours]\nave = #ff0000", 'ave = "#ff0000"', False),
        ('[colours]\ntamaño = "rojo"', 'between quotes: "tamaño"', False),
        ('[colours]\naves = "rojo"', "not used. Did you mean «Ave»?", True),
        ('[colours]\nave = "rojo"\npez = "red"', "«pez» has the same colour as «ave»", True),
        ("[colores]", "Did you mean «colours»?", False),
        ("[objetos]", "Did you mean «objects»?", False),
        ('color = "rojo"', "Colours go by kind", False),
        ('imagen = "x.png"', "Did you mean «picture»?", False),
        ('icono = "🐸"', "Did you mean «icon»?", False),
        ('reverso = "x.png"', "Did you mean «back», under [pack]?", False),
        ('encaja = "rana"', "Did you mean «fits»?", False),
        ('no_encaja = "rana"', "Did you mean «does_not_fit»?", False),
        ('no encaja = "rana"', "Did you mean «does_not_fit»?", False),
        ("fits = 3", "a list of texts", False),
        ('picture = "C:\\Users\\x.png"', "with / and no backslash", False),
    ],
)
def test_slips_in_the_keys_for_looks_and_examples(tmp_path, lines, said, warning):
    text = f'{HEADER}[[cards]]\ntext = "Uno"\nkind = "Ave"\n[[cards]]\ntext = "Dos"\nkind = "pez"\n{lines}'
    (tmp_path / "a.toml").write_text(text, encoding="utf-8")
    (fault,) = examine_pack(tmp_path / "a.toml", thorough=True)[1]
    assert said in fault.message
    assert (fault.place.line, fault.warning) == (text.count("\n") + 1, warning)
    assert bool(examine_pack(tmp_path / "a.toml")[1]) != warning


def test_colours_are_inherited_changed_and_cleared(tmp_path):
    write_pack(tmp_path / "b.toml", "Uno", lore={"colours": {"Forma": "#111111", "ave": "#222222", "pez": "#333333"}})
    child = write_pack(tmp_path / "a.toml", extends="b.toml", lore={"colours": {"shape": "#444", "pez": ""}})
    assert load_pack(child).colours == {"shape": "#444444", "ave": "#222222"}


def test_a_mix_keeps_each_cards_look(tmp_path):
    put(tmp_path / "x.png"), put(tmp_path / "y.png", picture_bytes("blue"))
    first = write_pack(tmp_path / "a.toml", {"id": "a", "text": "Uno", "icon": "🐸"}, "Dos")
    cards = (
        {"id": "a", "text": "Tres", "icon": "y.png", "kind": "Ave"},
        {"text": "UNO", "icon": "★", "picture": "x.png"},
    )
    second = write_pack(tmp_path / "b.toml", *cards, back="y.png", lore={"colours": {"ave": "#123456"}})
    looks = load_deck([first, second]).looks
    assert (list(looks.cards), looks.colours) == (["a", "b:a"], {"Ave": "#123456"})
    assert looks.cards["a"].emoji == "🐸"
    assert looks.fingerprints == sorted([looks.cards["a"].picture, looks.back])
    assert looks.cards["b:a"].icon == looks.back
