import json
import subprocess
from importlib.resources import files

import pytest
from jsonschema import Draft7Validator

from support.command import FITZIT, fitzit

SCHEMA = Draft7Validator(json.loads((files("fitzit_schemas") / "judge.schema.json").read_text("utf-8")))
PACK = """
[pack]
id = "magia"
name = "Magia"
language = "es"
[traits.hechizo]
magico = { es = "tiene magia" }
[objects]
grimorio = { yes = "magico" }
[[cards]]
id = "magia"
text = "Tiene magia"
when = "magico"
"""


def lines(text):
    found = [json.loads(line) for line in text.splitlines()]
    for line in found:
        SCHEMA.validate(line)
    return found


def test_judge_json():
    [line] = lines(fitzit("judge", "--json", "--card", "alive", "--after", "jarra de agua", "cantimplora").stdout)
    assert (line["known"], line["tangible"], line["related_to"]) == (True, "yes", ["jarra de agua"])
    assert line["cards"] == {"alive": "no"}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_judge_reads_lines_as_editors_save_them(encoding):
    data = "avión\tavioneta\tperro\r\n\r\namor\r\n".encode(encoding)
    done = subprocess.run([FITZIT, "judge", "--json", "--card", "flies"], input=data, capture_output=True, check=True)
    found = [(line["object"], line["related_to"], line["cards"]["flies"]) for line in lines(done.stdout.decode())]
    assert found == [("avión", ["avioneta"], "yes"), ("amor", [], "unknown")]


def test_judge_speaks_the_language_asked_for():
    assert "(it is made of wood)" in fitzit("judge", "--lang", "en", "--card", "wood", "wooden", "fork").stdout
    assert "«cuchara»" in fitzit("judge", "cuchra\x1b[2J").stdout


def test_judge_names_the_nearest_card():
    assert "«metal»" in fitzit("judge", "--card", "metl", "taza", status=1).stderr


def test_a_packs_own_words_reach_both_commands(tmp_path):
    pack = tmp_path / "magia.toml"
    pack.write_text(PACK, encoding="utf-8")
    assert "sí  Tiene magia (tiene magia)" in fitzit("judge", "--pack", pack, "--card", "magia", "grimorios").stdout
    assert "tiene magia: grimorio" in fitzit("pack", "traits", pack).stdout


def test_traits_can_be_searched():
    found = json.loads(fitzit("pack", "traits", "--search", "MADERA", "--json").stdout)
    assert [(trait["name"], len(trait["examples"])) for trait in found["traits"]] == [("wood", 3)]
    assert "«metal»" in fitzit("pack", "traits", "--search", "mettal", status=1).stderr
