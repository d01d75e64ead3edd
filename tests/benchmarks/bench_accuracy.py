"""The referee against the model-labelled samples in samples/, which were written without sight of its data.

Run this file by itself to list the mistakes. Once they have guided a fix, a fair estimate needs fresh samples.
"""

import json
import subprocess
from pathlib import Path
from typing import NamedTuple

from measure import FITZIT, Figure, report

from fitzit.packs import load_deck
from fitzit.registry import Registry

SAMPLES = Path(__file__).with_name("samples")
LANGUAGES = ("es", "en")
LABELS = {"y": "yes", "n": "no"}
STANDINGS = ("impossible", "doubtful", "untold", "reasonable")
# What is counted: of the pairs with a label, those with one of some verdicts. A plain `no` is impossible.
MEASURES = (
    ("right, ruled impossible", "y", "no", 3),
    ("right, ruled impossible or doubtful", "y", "no doubtful", 9),
    ("arguable, ruled impossible", "-", "no", 25),
    ("wrong, not ruled impossible", "n", "yes maybe unknown doubtful", 40),
    ("wrong, ruled reasonable", "n", "yes maybe unknown", 13),
)


class Share(NamedTuple):
    name: str
    cases: list[str]
    total: int
    limit: float | None

    def figure(self):
        count = len(self.cases)
        # A share of nothing is not a number, which meets no limit.
        percent = 100 * count / self.total if self.total else float("nan")
        return Figure(f"{self.name} ({count} of {self.total})", percent, "%", self.limit)


def lines(sample):
    text = (SAMPLES / f"{sample}.txt").read_text(encoding="utf-8")
    return [line for line in text.splitlines() if not line.startswith("#")]


def judge(names, language):
    """The referee's answer for each name, on every card of the language's base pack."""
    names = sorted(set(names))
    command = [FITZIT, "judge", "--json", "--pack", f"{language}-base"]
    done = subprocess.run(command, input="\n".join(names) + "\n", stdout=subprocess.PIPE, encoding="utf-8", check=True)
    return dict(zip(names, map(json.loads, done.stdout.splitlines()), strict=True))


def labelled_pairs(sample, language):
    """(object, card, label)."""
    both_names = {line.split("/")[1]: line for line in lines("objects")}
    for line in lines(f"pairs-{sample}"):
        card, entries = line.split(": ")
        for entry in entries.split(", "):
            label, name = entry.split(" ", 1)
            yield both_names.get(name, name).split("/")[LANGUAGES.index(language)], card, label


def pair_shares(sample, language):
    pairs = list(labelled_pairs(sample, language))
    answers = judge((name for name, _, _ in pairs), language)
    found = {label: [] for label in "y-n"}
    for name, card, label in pairs:
        verdict = "doubtful" if card in answers[name]["doubtful"] else answers[name]["cards"][card]
        found[label].append((f"{name}:{card}={verdict}", verdict, answers[name]["cards"][card]))
    for title, label, verdicts, limit in MEASURES:
        cases = [case for case, verdict, _plain in found[label] if verdict in verdicts.split()]
        yield Share(f"{language}, {sample}, {title}", cases, len(found[label]), limit)
    sure = [
        (case, plain != LABELS[label]) for label in "yn" for case, _, plain in found[label] if plain in ("yes", "no")
    ]
    yield Share(f"{language}, {sample}, sure but wrong", [case for case, wrong in sure if wrong], len(sure), 5)


def argument_shares():
    registry, decks = Registry(), {code: load_deck([f"{code}-base"]).cards for code in LANGUAGES}
    found = {"good": [], "bad": []}
    for line in lines("arguments"):
        label, language, card, name, argument = (part.strip() for part in line.split("|"))
        cards = [one for one in decks[language] if one.id == card]
        before, after = (
            registry.judge(phrase, cards, (), language).standing(card)
            for phrase in (name, registry.hear(name, argument, language))
        )
        found[label].append((f"{name}:{card}«{argument}»", STANDINGS.index(before), STANDINGS.index(after)))
    good, bad = found.values()
    yield Share("good arguments, not reasonable", [case for case, _, after in good if after < 2], len(good), 100 / 6)
    yield Share("good arguments, still impossible", [case for case, _, after in good if not after], len(good), None)
    yield Share("bad arguments that gain", [case for case, before, after in bad if after > before], len(bad), 0)


def noun_shares(language):
    concrete, abstract = (
        judge(" ".join(lines(f"{kind}-{language}")).split(), language) for kind in ("concrete", "abstract")
    )
    unknown = [noun for noun, answer in concrete.items() if not answer["known"]]
    refused = [noun for noun, answer in concrete.items() if answer["tangible"] == "no"]
    allowed = [noun for noun, answer in abstract.items() if answer["tangible"] != "no"]
    things = judge((line.split("/")[LANGUAGES.index(language)] for line in lines("things")), language)
    strangers = [name for name, answer in things.items() if not answer["known"]]
    yield Share(f"{language}, picturable things not known", strangers, len(things), {"es": 2.5, "en": 5}[language])
    yield Share(f"{language}, concrete nouns not known", unknown, len(concrete), 30)
    yield Share(f"{language}, concrete nouns objected to", refused, len(concrete), 1)
    yield Share(f"{language}, abstract nouns not objected to", allowed, len(abstract), 30)


def shares():
    for language in LANGUAGES:
        for sample in ("players", "random", "fixed"):
            yield from pair_shares(sample, language)
        yield from noun_shares(language)
    yield from argument_shares()


def run(folder):
    for share in shares():
        yield share.figure()


def run_with_cases(folder):
    for share in shares():
        yield share.figure()
        print("   ", ", ".join(share.cases) or "none")


if __name__ == "__main__":
    raise SystemExit(not report(run_with_cases))
