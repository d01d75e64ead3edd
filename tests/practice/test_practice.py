import os
import subprocess

import pytest

from fitzit import Card, Deck, speaking
from fitzit.packs import load_deck
from fitzit.practice import Dealer, Drill
from fitzit.registry import Registry
from support.command import FITZIT, fitzit
from support.packs import write_pack

METAL, WHEELS, OPINION = (
    Card("m", "Metal", when="metal"),
    Card("w", "Ruedas", when="wheels"),
    Card("o", "Bonito", when="maybe"),
)


def talk(cards, *lines, size=3):
    with speaking("en"):
        drill = Drill(Deck(tuple(cards)), size, seed=1)
        return "\n".join([*drill.opening(), *(said for line in lines for said in drill.answer(line)), *drill.closing()])


@pytest.mark.parametrize(
    ("pack", "kinds", "size"),
    [("es-base", (), 3), ("en-base", (), 5), ("es-base", ("color",), 2), ("es-piratas", (), 3)],
)
def test_the_referee_accepts_the_answers_to_every_hand(pack, kinds, size):
    deck, registry = load_deck([pack], kinds), Registry()
    dealer, seen = Dealer(deck, size, seed=2), set()
    for _ in deck.cards:
        cards, answers = dealer.deal()
        seen |= {*cards}
        assert len({*cards}) == size and answers
        judgement = registry.judge(answers[0].name(deck.language), cards, (), deck.language, deck.lore)
        assert {*judgement.cards.values()} <= {"yes", "maybe"}, judgement
    assert len(seen) == len(deck.cards) - dealer.left_out > 0.9 * len(deck.cards)


def test_answers_are_judged_and_counted():
    said = talk([METAL, WHEELS, OPINION], "Una bicicleta.", "manzana", "zzqqxx", "PASAR")
    assert "Well done! «Una bicicleta» fits." in said
    assert "✗ Ruedas\n" in said and "«manzana» misses 2 cards." in said
    assert "takes your word" in said
    assert said.endswith("4 rounds · right: 1 · for you to judge: 1 · wrong: 1 · passed: 1")
    assert "bicicleta," not in said.split("What else fits")[1].splitlines()[0]


@pytest.mark.parametrize(
    ("line", "reply"),
    [
        ("libertad", "is an idea"),
        ("bicileta", "perhaps «bicicleta»"),
        ("x" * 201, "200 letters"),
        ("pista", "One answer"),
    ],
)
def test_some_lines_cost_no_round(line, reply):
    said = talk([METAL, WHEELS], line, size=2)
    assert reply in said and "Round 2" not in said


def test_cards_that_cannot_go_together_come_in_smaller_hands():
    said = talk([METAL, Card("n", "No metal", when="not metal")], "pasar")
    assert "No more than 1" in said and said.count("  · ") == 2


def test_cards_with_no_script_are_left_out_or_left_to_the_class():
    bare = [Card(str(n), f"Carta {n}") for n in range(4)]
    said = talk([*bare, METAL, WHEELS], "pasar", size=2)
    assert "4 cards are left out" in said and "Carta" not in said
    said = talk(bare, "pista", "mesa")
    assert "you be the judge" in said and "no answer" in said and said.count("  · Carta") == 6


def test_piped_with_a_seed_a_kind_and_a_number_of_rounds():
    args = ("practice", "--seed", 3, "--kind", "material", "--cards", 2, "--rounds", 2)
    shown = fitzit(*args, stdin="\npasar\n\npasar\npasar\n").stdout
    assert shown == fitzit(*args, stdin="pasar\npasar").stdout
    materials = {card.text for card in load_deck(["es-base"], ["material"]).cards}
    assert [line[4:] in materials for line in shown.splitlines() if line.startswith("  · ")] == [True] * 4
    assert shown.endswith("2 rondas · pasadas: 2\n")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_answers_from_a_file_in_any_encoding(encoding, tmp_path):
    pack = write_pack(tmp_path / "mine.toml", {"text": "Tiene ruedas", "when": "wheels"})
    answers = "camión\r\nsalir\r\ncoche\r\n".encode(encoding)
    done = subprocess.run(
        [FITZIT, "practice", "--pack", pack, "--cards", "1"], input=answers, capture_output=True, check=True
    )
    assert done.stdout.decode().splitlines()[-1] == "1 ronda · aciertos: 1"


@pytest.mark.skipif(os.name != "posix", reason="needs a pseudo-terminal")
def test_in_a_terminal_ctrl_c_ends_with_the_score():
    import pexpect

    env = {**os.environ, "PROMPT_TOOLKIT_NO_CPR": "1"}
    child = pexpect.spawn(FITZIT, ["practice", "--pack", "en-base"], encoding="utf-8", env=env, timeout=60)
    child.expect(r"(?s)Round 1.*>")
    child.sendline("pass")
    child.expect(r"(?s)Round 2.*>")
    child.sendintr()
    child.expect("1 round · passed: 1")
    child.expect(pexpect.EOF)
    assert child.wait() == 0
