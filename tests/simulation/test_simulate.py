import json

from fitzit.packs import load_deck
from fitzit.simulation import Estimate
from fitzit.simulation.summary import share
from support.command import fitzit as command
from support.schemas import check_against


def test_simulate_gives_the_same_result_for_a_seed_on_any_number_of_cores():
    one, two = (
        command("simulate", "--games", 45, "--seed", 7, "--bots", 3, "--json", "--jobs", jobs).stdout for jobs in (1, 2)
    )
    assert one == two
    summary = json.loads(one)
    check_against("simulate", summary)
    assert (summary["games"], summary["finished"], list(summary["wins"])) == (45, 45, ["Bot1", "Bot2", "Bot3"])
    assert set(summary["cards"]) <= {card.id for card in load_deck(["es-base"]).cards}


def test_simulate_reports_in_words_and_takes_only_bots():
    assert (
        "Victorias por nivel"
        in command("simulate", "--games", 2, "--seat", "A=bot:hard", "--seat", "B=bot:fácil").stdout
    )
    assert "Solo se pueden" in command("simulate", "--players", "A,B", "--seat", "A=stdin", status=2).stderr
    assert "bot:easy" in command("simulate", "--transport", "bot:genio", status=2).stderr


def test_wilsons_interval():
    assert share(81, 263) == Estimate(0.308, 0.2553, 0.3662)


def test_simulate_sets_the_added_bots_by_name_and_knows_a_level_in_either_language():
    seats = ("--seat", "Bot1=bot:Fácil", "--seat", "Bot3=bot:easy")
    summary = json.loads(command("simulate", "--games", 1, "--bots", 3, *seats, "--json").stdout)
    assert summary["levels"] == {"Bot1": "easy", "Bot2": "normal", "Bot3": "easy"}
