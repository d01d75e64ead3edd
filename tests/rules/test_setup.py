import pytest

import fitzit
from support.games import numbered_deck, numbered_game


@pytest.mark.parametrize(
    ("setup", "cause"),
    [
        ({"players": ["Ana", "ANA"]}, "repetido"),
        ({"players": ["José", "Jose\u0301"]}, "repetido"),
        ({"players": ["Ana"]}, "dos bandos"),
        ({"players": ["Ana", "\u200b"]}, "vacío"),
        ({"players": ["Ana", "Pasar"]}, "palabra de las jugadas"),
        ({"players": ["Ana", "a:b"]}, "dos puntos"),
        ({"players": ["Ana", "x" * 61]}, "60"),
        ({"players": [f"P{n}" for n in range(101)]}, "100"),
        ({"teams": {"Sol": ["Ana"], "Luna": ["Ana"]}}, "repetido"),
        ({"teams": {"Sol": [], "Luna": ["Ana"]}}, "no tiene a nadie"),
        ({"players": list("ABCD"), "teams": {"Sol": ["Eva"]}}, "5 bandos"),
        ({"players": ["Ana", "Beto"], "first": "Zoe"}, "Zoe"),
        ({"players": ["Ana", "Beto"], "seats": {"Zoe": "bot"}}, "Zoe"),
        ({"players": ["Ana", "Beto"], "rules": {"pile": 4}}, "de 5 en adelante"),
        ({"players": ["Ana", "Beto"], "rules": {"pila": 9}}, "pile, bridging"),
        ({"players": ["Ana", "Beto"], "rules": {"referee": "quizá"}}, "on, off"),
    ],
)
def test_a_bad_setup_names_its_cause(setup, cause):
    with pytest.raises(fitzit.SetupError, match=cause):
        fitzit.new_game(packs=numbered_deck(), **setup)


def test_a_pack_must_deal_every_pile_and_the_first_card():
    assert numbered_game(cards=46).view().box == 0
    with pytest.raises(fitzit.FitzitError, match=r"(?s)45 cartas.*46.*--pack es-base.*pile=14"):
        numbered_game(cards=45)


def test_house_rules_take_any_usual_spelling():
    rules = numbered_game(rules={"pile": "7", "Stack-Gifts": "no", "referee": False}).setup.rules
    assert rules == {"pile": 7, "bridging": True, "stack_gifts": False, "referee": "off", "word": "off"}


def test_a_team_never_takes_a_players_name():
    assert [team.name for team in numbered_game(["Rojo", *"BCDEF"]).setup.teams] == ["Azul", "Verde", "Amarillo"]


def test_the_default_seed_and_the_commitment_cannot_be_guessed():
    one, other = (numbered_game(shuffle=True) for _ in range(2))
    assert one.reveal() != other.reveal()
    assert numbered_game(seed=1).id != numbered_game(seed=1).id
