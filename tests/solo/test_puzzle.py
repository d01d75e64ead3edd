"""What holds of every day's puzzle, whatever the cards and the objects are."""

import json
from datetime import date, timedelta

import pytest

from fitzit import Refusal, load_deck, speaking
from fitzit.commands import Daily
from fitzit.lore import load_lore
from fitzit.solo.puzzle import puzzle_of
from support.command import fitzit
from support.daily import misses, solution

DAY = date(2027, 1, 1)
DAYS = [DAY + timedelta(n) for n in range(58)] + [date.min, date.max]


def played(day, *names, diary=b""):
    daily = Daily(day, diary)
    for name in names:
        daily.name(name)
    return daily


def cleared(day, diary=b""):
    return played(day, *solution(day), diary=diary)


def refusal_of(daily, name):
    before = daily.diary
    with pytest.raises(Refusal) as refused:
        daily.name(name)
    assert daily.diary == before
    return refused.value


@pytest.mark.parametrize("language", ["es", "en"])
def test_the_par_is_reached_by_the_solution_that_giving_up_shows(language):
    for day in DAYS:
        with speaking(language):
            (beaten := Daily(day)).give_up()
            board = played(day, *(one["object"] for one in beaten.board()["solution"])).board()
        assert (len(set(board["cards"])), board["left"], len(board["objects"])) == (9, [], board["par"]), day
        assert board["share"].splitlines()[1].endswith("⭐")


def test_each_day_has_its_own_cards_and_none_is_an_opinion():
    opinions = {card.id for card in load_deck(["es-base"], ["opinion"]).cards}
    assert len({frozenset(puzzle_of(day).ids) for day in DAYS}) == len(DAYS)
    for puzzle in map(puzzle_of, DAYS):
        assert opinions.isdisjoint(puzzle.ids) and all(thing.easy for thing, _cards in puzzle.solution)


def test_any_process_deals_the_same_cards():
    for seed, language in (("1", "es"), ("2", "en")):
        done = fitzit("daily", "--date", DAY, "--json", "--lang", language, env={"PYTHONHASHSEED": seed})
        assert json.loads(done.stdout)["cards"] == [card.text for card in puzzle_of(DAY).cards(language)]


@pytest.mark.parametrize(
    ("name", "code"),
    [
        ("zorblax", "unknown"), ("zorblax de peluche", "unknown"), ("!!!", "unknown"), ("", "unknown"),
        ("libertad", "idea"), ("a" * 61, "too_long"), ("elefante rojo de metal con ruedas", "modified"),
        ("elefante zorblax", "modified"), ("jirafa de juguete", "modified"), ("red wooden elephant", "modified"),
        ("elefante (de juguete)", "modified"), ("elefante, rojo", "modified"),
    ],
)  # fmt: skip
def test_nonsense_and_modifiers_take_nothing_and_cost_nothing(name, code):
    refusal = refusal_of(Daily(DAY), name)
    assert (refusal.code, refusal.message.endswith("No cuenta como intento.")) == (code, True)


def test_a_repeat_costs_nothing_in_either_language():
    daily = played(DAY, first := solution(DAY)[0])
    assert refusal_of(daily, first.upper()).code == "repeat"
    with speaking("en"):
        assert refusal_of(daily, first).code == "repeat"


def test_only_a_sure_fit_takes_a_card_and_a_doubt_alone_costs_nothing():
    lore, cards, codes = load_lore(), puzzle_of(DAY).cards("es"), set()
    for thing in lore.things[::5]:
        daily, named = Daily(DAY), lore.find(thing.name("es"), "es")
        try:
            daily.name(thing.name("es"))
        except Refusal as refusal:
            codes.add(refusal.code)
        taken = [cards[at] for one in daily.board()["objects"] for at in one["taken"]]
        assert all(lore.fit(card.when).yes & named for card in taken), thing.id
    assert "unsure" in codes


def test_nine_objects_end_it_and_a_miss_counts():
    board = (daily := played(DAY, *misses(DAY, 9))).board()
    assert (board["over"], board["streak"], board["share"].count("❌")) == (True, 0, 9)
    assert refusal_of(daily, solution(DAY)[0]).code == "over"


def test_no_answer_is_told_before_the_end_or_in_what_is_shared():
    first, *rest = solution(DAY)
    daily = played(DAY, first)
    assert {"solution", "share"}.isdisjoint(daily.board())
    assert [name for name in rest if f'"{name}"' in daily.diary.decode()] == []
    share = played(DAY, *rest, diary=daily.diary).board()["share"].splitlines()
    assert share[:2] == ["Reto diario de FitzIt · 01/01/2027", "3 objetos (meta: 3) ⭐"]
    assert ("".join(share[2:5]), share[5:]) == ("🟩" * 9, ["🔥 Racha: 1 día"])


def test_the_streak_grows_once_a_day_and_a_day_missed_or_given_up_ends_it():
    def streak(daily):
        return daily.board()["streak"], daily.board().get("best")

    second = cleared(DAYS[1], cleared(DAYS[0]).diary)
    assert streak(second) == streak(Daily(DAYS[1], second.diary)) == (2, 2)
    assert streak(cleared(DAYS[3], second.diary)) == (1, 2)
    third = Daily(DAYS[2], second.diary)
    assert streak(third) == (2, None)
    third.give_up()
    assert streak(third) == (0, 2)
    assert refusal_of(Daily(DAYS[2], third.diary), solution(DAYS[2])[0]).code == "over"
    assert streak(cleared(DAYS[3], third.diary)) == (1, 2)


def test_a_day_counts_once_if_an_upgrade_changes_its_cards_or_the_date_steps_back():
    diary = cleared(DAYS[1], cleared(DAYS[0]).diary).diary
    upgraded = json.dumps(json.loads(diary) | {"cards": ["gone"]}).encode()
    assert cleared(DAYS[1], upgraded).board()["streak"] == 2
    assert cleared(DAYS[1], cleared(DAYS[0], diary).diary).board()["streak"] == 2
