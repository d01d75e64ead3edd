"""Cards that are taught by example: how well the referee judges other objects, and what that costs."""

import csv
import json
import subprocess
import sys
from pathlib import Path
from random import Random
from statistics import mean, median

from measure import FITZIT, Figure, cost

from fitzit import Table, events, new_game
from fitzit.lore import load_lore
from fitzit.packs import load_deck

SAMPLES = Path(__file__).with_name("samples")
ANIMALS = Path(__file__).parents[2] / "docs" / "examples" / "animales.csv"
EXAMPLES, DRAWS, GAMES = 6, 4, 100
LEVELS = ("easy", "casual", "normal", "hard")


def questions(name):
    """Each question, with the objects that plainly fit it and those that plainly do not."""
    first, *lines = [line for line in (SAMPLES / name).read_text(encoding="utf-8").splitlines() if line[0] != "#"]
    objects = [one.strip() for one in first.split(",")]
    for line in lines:
        question, *parts = [part.strip() for part in line.split("|")]
        lists = {key: [one.strip() for one in names.split(",")] for key, names in (part.split(":") for part in parts)}
        rest = [one for one in objects if not any(one in names for names in lists.values())]
        yield question, lists.get("yes", rest), lists.get("no", rest)


def sheet(path, cards, *, examples=True):
    with path.open("w", encoding="utf-8", newline="") as file:
        rows = [(f"Card {n}", ", ".join(yes[:EXAMPLES]), ", ".join(no[:EXAMPLES])) for n, (yes, no) in enumerate(cards)]
        csv.writer(file).writerows(row[: 3 if examples else 1] for row in [("text", "fits", "does not fit"), *rows])
    return [FITZIT, "pack", "import", path, "-o", path.with_suffix(".toml"), "--force"]


def drawn(name):
    chance = Random(1)
    enough = [(yes, no) for _question, yes, no in questions(name) if min(len(yes), len(no)) >= EXAMPLES + 4]
    return [(chance.sample(yes, len(yes)), chance.sample(no, len(no))) for _ in range(DRAWS) for yes, no in enough]


def accuracy(folder, name, language, title):
    """Through the commands, on cards whose text is only a number. Each card counts the same."""
    cards = drawn(name)
    subprocess.run([*sheet(folder / "taught.csv", cards), "--lang", language], check=True, capture_output=True)
    objects = "\n".join(sorted({one for sides in cards for side in sides for one in side}))
    judge = [FITZIT, "judge", "--pack", folder / "taught.toml", "--json"]
    said = subprocess.run(judge, input=objects, check=True, capture_output=True, text=True).stdout
    verdicts = {line["object"]: line["cards"] for line in map(json.loads, said.splitlines())}
    for side, label, right, wrong in ((0, "fit", "yes", "no"), (1, "do not fit", "no", "yes")):
        found = [[verdicts[one][f"card-{n}"] for one in card[side][EXAMPLES:]] for n, card in enumerate(cards)]
        share = {verdict: 100 * mean(one.count(verdict) / len(one) for one in found) for verdict in (right, wrong)}
        yield Figure(f"{title}, of those that {label}: not sure and right", 100 - share[right], "%", 30)
        yield Figure(f"{title}, of those that {label}: sure and wrong", share[wrong], "%", 6)


def bot_games(folder, examples):
    """The example pack, with each card of each play checked against the labelled animals."""
    table, pack = folder / "animales.csv", folder / "animales.toml"
    with ANIMALS.open(encoding="utf-8-sig") as whole, table.open("w", encoding="utf-8", newline="") as cut:
        rows = [[*row[:2], *(",".join(cell.split(",")[:examples]) for cell in row[2:])] for row in csv.reader(whole)]
        csv.writer(cut).writerows(rows)
    subprocess.run([FITZIT, "pack", "import", table, "-o", pack, "--force"], check=True, capture_output=True)
    deck = load_deck([pack])
    lore = load_lore(deck.lore)
    truth = {
        (question, lore.find(one, "es")): fits
        for question, yes, no in questions("questions-animals.txt")
        for fits, side in ((True, yes), (False, no))
        for one in side
    }
    checked, strays, turns = [], 0, 0
    for seed in range(GAMES):
        game = new_game(list("ABCD"), packs=deck, transport=f"bot:{LEVELS[seed % 4]}", seed=seed)
        with Table(game) as table:
            table.tick()
        turns += game.view(None).turn
        for play in (event for event in game.view(None).history if isinstance(event, events.Played)):
            named = lore.find(play.object, "es")
            strays += not named & lore.kinship.tree["animal"]
            checked += [truth[key] for placed in play.line.cards if (key := (placed.card.text, named)) in truth]
    title = f"Bots, {examples} examples each way"
    yield Figure(f"{title}: plays that name no animal", strays, "", 0)
    yield Figure(f"{title}: wrong, of {len(checked)} cards", 100 * checked.count(False) / len(checked), "%")
    yield Figure(f"{title}: turns in a game", turns / GAMES, "")


def run(folder):
    yield from accuracy(folder, "questions.txt", "en", "Twenty questions")
    yield from accuracy(folder, "questions-vague.txt", "en", "Vaguer questions")
    yield from accuracy(folder, "questions-animals.txt", "es", "Animals")
    yield from bot_games(folder, 8)
    yield from bot_games(folder, 6)
    cards = drawn("questions.txt")[:100]
    bare, taught = (cost(*sheet(folder / "cards.csv", cards, examples=given), runs=5) for given in (False, True))
    yield Figure("Importing 100 cards: what their examples add", taught.seconds - bare.seconds, "s", 1)
    commands = [(sys.executable, "-c", "import click, pluggy"), (FITZIT, "run", "--pack", folder / "cards.toml")]
    rounds = [[cost(*command, runs=1) for command in commands] for _ in range(15)]
    bare, start = (median(one.seconds for one in costs) for costs in zip(*rounds, strict=True))
    yield Figure("A piped run of them to its first prompt", start / bare, "x", 8)
    yield Figure("A piped run of them to its first prompt, peak memory", rounds[0][1].megabytes, "MB", 80)
    yield Figure(
        "judge, one object on all 100", cost(FITZIT, "judge", "--pack", folder / "cards.toml", "dog").seconds, "s"
    )
