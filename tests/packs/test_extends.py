import os

import pytest

from fitzit.model.cards import Card
from fitzit.packs import PackError, load_pack
from support.packs import write_pack


def test_a_translation_keeps_ids_kinds_and_scripts():
    spanish, english = (load_pack(ref).cards for ref in ("es-base", "en-base"))
    assert [(card.id, card.kind, card.when) for card in spanish] == [
        (card.id, card.kind, card.when) for card in english
    ]
    assert english[0].text != spanish[0].text


def test_leaving_out_copies_and_changes(tmp_path):
    write_pack(tmp_path / "a.toml", *({"id": name, "text": name, "kind": "size", "when": "metal"} for name in "xyz"))
    changes = [{"id": "z", "kind": "", "copies": 2}, "New", {"id": "x", "when": "wood"}]
    pack = load_pack(write_pack(tmp_path / "b.toml", *changes, extends="a.toml", leave_out=["y"]))
    assert pack.cards == (Card("x", "x", "size", "wood"), *[Card("z", "z", None, "metal")] * 2, Card("new", "New"))


def test_a_card_can_be_taken_back_from_a_kind_that_is_left_out(tmp_path):
    path = write_pack(tmp_path / "a.toml", {"id": "wood"}, extends="es-base", leave_out_kinds=["material"])
    assert [card.id for card in load_pack(path).cards if card.kind == "material"] == ["wood"]


def test_mistyped_ids_and_kinds_get_suggestions(tmp_path):
    path = write_pack(
        tmp_path / "a.toml", {"id": "wod"}, extends="es-base", leave_out=["metl"], leave_out_kinds=["shap"]
    )
    with pytest.raises(PackError, match=r"(?s)«metal».*«shape».*«wood»"):
        load_pack(path)


def test_a_parents_faults_are_placed_in_its_own_file(tmp_path):
    write_pack(tmp_path / "a.toml", {"text": "x", "copies": 0})
    with pytest.raises(PackError, match=r"a\.toml:7: «x»"):
        load_pack(write_pack(tmp_path / "b.toml", extends="a.toml"))


def test_a_circle_is_refused(tmp_path):
    write_pack(tmp_path / "a.toml", "x", extends="b.toml")
    with pytest.raises(PackError, match=r"circle: b → a → b\.toml"):
        load_pack(write_pack(tmp_path / "b.toml", "y", extends="a.toml"))


def test_a_chain_has_a_limit(tmp_path):
    write_pack(tmp_path / "p0.toml", "x")
    for number in range(1, 12):
        write_pack(tmp_path / f"p{number}.toml", extends=f"p{number - 1}.toml")
    assert len(load_pack("p10.toml").cards) == 1
    with pytest.raises(PackError, match="More than 10 packs"):
        load_pack("p11.toml")


@pytest.mark.parametrize(
    "ref", ["../private.toml", "..\\private.toml", "x/../../private.toml", "C:x.toml", "a.txt", None]
)
def test_extends_stays_in_the_packs_folder(tmp_path, ref):
    private = write_pack(tmp_path / "private.toml", "Secret")
    with pytest.raises(PackError, match="may name only"):
        load_pack(write_pack(tmp_path / "in" / "a.toml", "x", extends=ref or str(private)))


def test_an_id_in_extends_is_never_a_file_in_the_current_folder(tmp_path):
    write_pack(tmp_path / "private" / "pack.toml", "Secret")
    with pytest.raises(PackError, match="not installed"):
        load_pack(write_pack(tmp_path / "in" / "a.toml", "x", extends="private"))


@pytest.mark.skipif(os.name != "posix", reason="needs symbolic links")
def test_extends_follows_no_link_out(tmp_path):
    path = write_pack(tmp_path / "in" / "a.toml", "x", extends="link.toml")
    (tmp_path / "in" / "link.toml").symlink_to(write_pack(tmp_path / "private.toml", "Secret"))
    with pytest.raises(PackError, match="may name only"):
        load_pack(path)


@pytest.mark.parametrize(("header", "released"), [({}, True), ({"format": 1}, True), ({"format": 2}, False)])
def test_a_pack_of_format_1_rewords_a_base_card_as_it_was_then(tmp_path, header, released):
    cards = ({"id": "your-size", "text": "Au moins aussi grand que toi"}, {"id": "warm", "when": "hot"})
    mine = {
        card.id: card for card in load_pack(write_pack(tmp_path / "a.toml", *cards, extends="es-base", **header)).cards
    }
    base = {card.id: card for card in load_pack("es-base").cards}
    assert mine["your-size"].when == ("size >= person" if released else base["your-size"].when)
    assert mine["warm"].text == ("Está caliente o abriga" if released else "Abriga")
    assert mine["suitcase"] == base["suitcase"]
