import pytest

from fitzit.base.errors import SetupError
from fitzit.base.i18n import speaking
from fitzit.model.cards import Card
from fitzit.packs import PackError, kind_name, load_deck
from support.packs import FORMAT_1, write_pack


def test_the_same_text_is_one_card_and_a_clashing_id_is_qualified(tmp_path):
    first = write_pack(tmp_path / "a.toml", {"id": "x", "text": "Está frío", "copies": 2}, "Año", language="en")
    again = {"id": "y", "text": "ESTA  frio", "kind": "texture", "when": "cold"}
    second = write_pack(tmp_path / "b.toml", again, {"id": "x", "text": "Otro"}, "Ano")
    deck = load_deck([first, second, first])
    assert deck.cards == (
        *[Card("x", "Está frío", "texture", "cold")] * 2,
        Card("año", "Año"),
        Card("b:x", "Otro"),
        Card("ano", "Ano"),
    )
    assert (deck.language, deck.packs) == ("en", ("a", "b"))


def test_shared_lore_comes_once():
    assert len(load_deck([FORMAT_1, FORMAT_1 / "parts" / "feria.toml"]).lore) == 2


def test_the_faults_of_every_pack_come_at_once():
    with pytest.raises(PackError) as caught:
        load_deck(["one.toml", "es-base", "two.toml"])
    assert [fault.place.file for fault in caught.value.faults] == ["one.toml", "two.toml"]


@pytest.mark.parametrize("kinds", [["size", "colour"], ["TAMAÑO", "Color"], ["tamano, colores"]])
def test_kinds_are_picked_by_any_spelling(kinds):
    assert {card.kind for card in load_deck(["es-base"], kinds).cards} == {"size", "colour"}


def test_an_unknown_kind_lists_those_there_are():
    with speaking("es"), pytest.raises(SetupError, match=r"Los tipos son: feelings, textura, uso\. .*«textura»"):
        load_deck([FORMAT_1], ["testura"])


def test_kind_names():
    assert [kind_name(kind) for kind in ("size", "Tamaño", "Mío")] == ["size", "size", "Mío"]
    with speaking("es"):
        assert kind_name("size") == "tamaño"
