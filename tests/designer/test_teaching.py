"""Cards by example, from the pack to the judge, the bots and `pack teach`."""

import json
import shutil
import tomllib
from pathlib import Path

import pytest

from fitzit import Table, events, new_game, speaking
from fitzit.designer.checking import check_pack
from fitzit.designer.teaching.notebook import Notebook
from fitzit.designer.teaching.session import teach
from fitzit.lore import load_lore
from fitzit.packs import load_deck, load_pack
from support.command import fitzit
from support.packs import write_pack

EXAMPLES = Path(__file__).parents[2] / "docs" / "examples"
SMALL = {
    "id": "small",
    "text": "Uno",
    "fits": ["moneda", "hormiga", "lápiz", "uvas", "anillo", "llave", "zorbito", "silla de casa de muñecas"],
    "does_not_fit": "elefante, camión, casa, ballena, avión, piano, ratón",
}


def judged(pack, *names):
    shown = fitzit("judge", "--pack", pack, "--json", stdin="\n".join(names)).stdout
    return [json.loads(line) for line in shown.splitlines()]


def taught(path, *answers, cards=None, questions=3):
    said = []
    with speaking("en"):
        notebook = Notebook(path)
        teach(notebook, cards or list(notebook.pack.entries), questions, iter(answers), said.extend)
    return "\n".join(said), tomllib.loads(path.read_text(encoding="utf-8"))


def test_the_judge_honours_examples_however_they_are_said():
    expected = {
        "una uva": "yes",
        "Zorbitos": "yes",
        "silla de casa de muñecas": "yes",
        "botón": "yes",
        "los ratones": "no",
        "elefante gris": "no",
        "autobús": "no",
        "blorp": "unknown",
    }
    found = judged(write_pack(Path("a.toml"), SMALL), *expected)
    assert {one["object"]: one["cards"]["small"] for one in found} == expected
    assert [one["object"] for one in found if one["doubtful"]] == ["blorp"]


def test_the_judge_weighs_what_a_phrase_adds_to_an_example():
    wood = {"id": "c", "text": "Uno", "fits": "mesa, lápiz, guitarra, tronco, armario, remo"}
    pack = write_pack(Path("a.toml"), wood | {"does_not_fit": "cuchara, vaso, camiseta, perro, coche, pan"})
    found = judged(pack, "cuchara", "cuchara de madera", "perro de peluche")
    assert [(one["cards"]["c"], one["doubtful"]) for one in found] == [("no", []), ("yes", []), ("no", ["c"])]


def test_two_names_of_one_object_may_be_on_opposite_sides():
    pack = write_pack(Path("a.toml"), {"id": "c", "text": "Uno", "fits": "íbice", "does_not_fit": "rebeco"})
    assert [one["cards"]["c"] for one in judged(pack, "íbice", "rebeco")] == ["yes", "no"]


def test_names_that_the_referee_lumps_together_are_objects_of_their_own():
    gas = {"id": "gas", "text": "Uno", "fits": "Júpiter, Saturno, Urano", "does_not_fit": "Venus, Marte, Tierra"}
    pack = write_pack(Path("a.toml"), gas, keep_to="own")
    lore = load_lore(load_pack(pack).lore)
    fit = lore.fit(load_pack(pack).cards[0].when)
    assert {thing.name("es") for thing in lore.members(fit.yes & lore.in_theme)} == {"Júpiter", "Saturno", "Urano"}
    assert [one["cards"]["gas"] for one in judged(pack, "Urano", "Venus")] == ["yes", "no"]
    assert not lore.lesson(load_pack(pack).cards[0].when).objects & lore.find("Plutón", "es")


def test_a_list_may_end_with_and():
    card = {"text": "Uno", "fits": "pato / loro, oveja y tiburón", "does_not_fit": "vaca blanca y negra; rana o zorbo"}
    pack = load_pack(write_pack(Path("a.toml"), card))
    names = [example.name for example in load_lore(pack.lore).lesson(pack.cards[0].when).examples]
    assert names == ["vaca blanca y negra", "rana", "zorbo", "pato", "loro", "oveja", "tiburón"]


def test_check_warns_of_one_side_alone_and_of_missing_commas():
    report = check_pack(write_pack(Path("a.toml"), {"text": "Uno", "fits": "pan, arroz, trigo, perro gato vaca"}))
    assert [fault.code for fault in report.warnings] == ["unknown_example", "few_examples"]


def test_teach_mends_a_slip_and_keeps_the_comments_in_a_list():
    path = write_pack(Path("a.toml"), "Uno")
    with path.open("a", encoding="utf-8") as file:
        file.write('fits = [\n  "pera",  # de agua\n  "zanaoria",\n]\n')
    _said, data = taught(path, "sí", "sí: uva")
    assert data["cards"][0]["fits"] == ["pera", "zanahoria", "uva"]
    assert "# de agua" in path.read_text(encoding="utf-8")


def test_a_translation_and_a_mix_keep_the_examples():
    write_pack(Path("a.toml"), SMALL)
    english = write_pack(Path("b.toml"), {"id": "small", "text": "One"}, language="en", extends="a.toml")
    assert [one["cards"]["small"] for one in judged(english, "ant", "button", "bus")] == ["yes", "yes", "no"]
    deck = load_deck([write_pack(Path("bare.toml"), "Uno"), "a.toml"])
    lore = load_lore(deck.lore)
    assert lore.fit(deck.cards[0].when).yes & lore.find("botón", "es")


def test_check_names_each_doubtful_example():
    both = {"text": "Dos", "fits": "perro, jirrafa", "does_not_fit": "los perros"}
    with speaking("en"):
        report = check_pack(write_pack(Path("a.toml"), SMALL, both))
    assert not report.errors
    assert [(fault.code, fault.card) for fault in report.warnings] == [
        ("unknown_example", "small"),
        ("unknown_example", "«Dos»"),
        ("few_examples", "«Dos»"),
        ("both_ways", "«Dos»"),
    ]
    assert "Did you mean «jirafa»?" in report.warnings[1].message


def test_a_wrong_theme_is_an_error_with_a_suggestion():
    with speaking("en"):
        (fault,) = check_pack(write_pack(Path("a.toml"), "Uno", keep_to="anmal")).errors
    assert (fault.place.line, "«animal»?" in fault.message) == (5, True)


def plays(pack, level, seed):
    game = new_game(list("ABC"), packs=[pack], transport=f"bot:{level}", seed=seed)
    with Table(game) as table:
        table.tick()
    assert game.view(None).winners
    return [event for event in game.view(None).history if isinstance(event, events.Played)]


@pytest.mark.parametrize("level", ["easy", "hard"])
def test_bots_play_the_example_pack_with_animals_that_the_judge_takes(level):
    pack = EXAMPLES / "animales.toml"
    lore, made = load_lore(load_pack(pack).lore), plays(pack, level, 1)
    for play, judgement in zip(made, judged(pack, *[play.object for play in made]), strict=True):
        assert lore.find(play.object, "es") & lore.kinship.tree["animal"]
        assert {judgement["cards"][placed.card.id] for placed in play.line.cards} == {"yes"}


def test_the_example_pack_is_its_sheet_and_has_no_script():
    shutil.copy(EXAMPLES / "animales.csv", Path())
    fitzit("pack", "import", "animales.csv")
    shipped = load_pack(EXAMPLES / "animales.toml")
    assert (shipped.cards, shipped.lore) == (load_pack("animales.toml").cards, load_pack("animales.toml").lore)
    assert (len(shipped.cards), shipped.keep_to) == (70, "animal")
    assert not any(entry.script for entry in shipped.entries.values())
    fitzit("pack", "check", "--strict", "animales.toml")


def test_teach_saves_each_answer_and_keeps_the_files_comments():
    path = write_pack(Path("a.toml"), "Uno", "Dos")
    path.write_text("# Mis notas\n" + path.read_text(encoding="utf-8"), encoding="utf-8")
    said, data = taught(path, "gorrión, pato y loro", "perro, trucha", "Sí.", "no", "no sé", "no: el pato", "sí")
    first, second, third = [line.split("«")[1].split("»")[0] for line in said.splitlines() if "Does «" in line]
    assert data["cards"][0]["fits"] == ["gorrión", "loro", first]
    assert data["cards"][0]["does_not_fit"] == ["perro", "trucha", second, "el pato"]
    assert load_lore().find(third, "es") & load_lore().kinship.tree["animal"]
    assert "Now I believe this:\n  Fit (" in said
    assert (data["cards"][1], data["pack"]["format"]) == ({"text": "Dos"}, 2)
    assert path.read_text(encoding="utf-8").startswith("# Mis notas\n")


def test_teach_undoes_an_answer_and_asks_again():
    path = write_pack(Path("a.toml"), {"text": "Uno", "fits": ["pato", "loro"], "does_not_fit": ["perro"]})
    said, data = taught(path, "yes", "undo", "no")
    asked = [line for line in said.splitlines() if "Does «" in line]
    assert asked[2] == asked[0]
    assert (len(data["cards"][0]["fits"]), len(data["cards"][0]["does_not_fit"])) == (2, 2)


def test_teach_has_an_unknown_example_explained():
    path = write_pack(Path("a.toml"), {"text": "Uno", "fits": ["zorbito"]}, {"text": "Anfibio", "when": "amphibian"})
    said, data = taught(path, "blorp", "salamandra", cards=["uno"])
    assert "I do not know «blorp» either" in said
    assert data["objects"] == {"zorbito": {"es": "zorbito", "like": "salamandra"}}
    assert judged(path, "zorbito")[0]["cards"] == {"uno": "yes", "anfibio": "yes"}


def test_teach_suggests_a_script_that_the_examples_do_not_deny():
    path = write_pack(Path("a.toml"), "Es un anfibio", "No es un mamífero", {"text": "Es un pez", "fits": "ballena"})
    said, data = taught(path, "sí", "sí")
    assert [card.get("when") for card in data["cards"]] == ["anfibio", "not mamífero", None]
    assert said.count("suggest the script") == 2


def test_teach_gives_an_inherited_card_examples_and_leaves_the_format():
    path = write_pack(Path("a.toml"), extends="es-base")
    _said, data = taught(path, "nube", "mesa", cards=["wood"], questions=0)
    assert data["cards"] == [{"id": "wood", "fits": ["nube"], "does_not_fit": ["mesa"]}]
    assert "format" not in data["pack"]
    assert [one["cards"]["wood"] for one in judged(path, "nube", "mesa", "tronco")] == ["yes", "no", "yes"]


def test_teach_keeps_what_an_editor_saved_meanwhile():
    path = write_pack(Path("a.toml"), "Uno")

    def answers():
        write_pack(path, "Cero", "Uno")
        yield "pato"

    teach(Notebook(path), ["uno"], 0, answers(), list)
    assert tomllib.loads(path.read_text(encoding="utf-8"))["cards"] == [
        {"text": "Cero"},
        {"text": "Uno", "fits": ["pato"]},
    ]


def test_the_command_refuses_a_built_in_pack_and_ends_with_its_input():
    assert "--extends es-base" in fitzit("pack", "teach", "es-base", status=1).stderr
    path = write_pack(Path("a.toml"), "Uno", "Dos")
    assert "Queda 1 carta por enseñar." in fitzit("pack", "teach", path, "--lang", "es", stdin="pato\n").stdout
