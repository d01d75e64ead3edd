"""Fit packs/kinds/notions.toml to the questions in tools/questions/. It needs scikit-learn.

usage: python tools/notions.py    (after the questions change, or many objects or traits do)
"""

import json
import warnings
from collections.abc import Iterator
from importlib import import_module
from pathlib import Path

from fitzit.lore import load_lore
from fitzit.lore.learning.features import Features
from fitzit.lore.learning.notions import MIDDLE, STEP

ROOT = Path(__file__).resolve().parent.parent
HEADER = """\
# Everyday notions, which help the referee to guess what a card's examples have in common. tools/notions.py writes
# this file from model-labelled questions. Each is a sum, in quarters of a unit of log-odds: a base, and then features,
# each with what it adds for a maybe. A yes adds twice that.

[notions]
"""
STRICTNESS = 1.5  # the inverse of the L1 penalty, which keeps about twenty features


def questions(path: Path) -> Iterator[tuple[str, list[str], list[str]]]:
    """Each question of a file, with the objects that plainly fit it and those that plainly do not."""
    first, *lines = [line for line in path.read_text(encoding="utf-8").splitlines() if not line.startswith("#")]
    objects = first.split(", ")
    for line in lines:
        question, *parts = line.split(" | ")
        lists = {key: [name.strip() for name in names.split(",")] for key, names in (part.split(":") for part in parts)}
        rest = [name for name in objects if not any(name in names for names in lists.values())]
        yield question, lists.get("yes", rest), lists.get("no", rest)


def fitted(features: Features, fits: list[int], misfits: list[int]) -> str:
    regression = import_module("sklearn.linear_model").LogisticRegression
    model = regression(penalty="l1", C=STRICTNESS, solver="liblinear", intercept_scaling=10, random_state=0)
    profiles = [[level / 2 for level in features.listed(thing)] for thing in fits + misfits]
    model.fit(profiles, [1] * len(fits) + [0] * len(misfits))
    base, weights = round(model.intercept_[0] / STEP), [round(weight / 2 / STEP) for weight in model.coef_[0]]
    for side in (min, max):
        assert -MIDDLE <= base + 2 * sum(side(weight, 0) for weight in weights) < MIDDLE, "a sum must fit in a byte"
    terms = sorted(zip(features.columns, weights, strict=True), key=lambda term: -abs(term[1]))
    return " ".join([str(base), *(f"{name}:{weight}" for name, weight in terms if weight)])


def main() -> None:
    warnings.simplefilter("ignore")
    lore, notions = load_lore(), {}
    features = Features(lore)
    for path in sorted((ROOT / "tools" / "questions").glob("*.txt")):
        for question, *sides in questions(path):
            found = [[lore.find(name, "en") for name in side] for side in sides]
            fits, misfits = ([one.bit_length() - 1 for one in side if one.bit_count() == 1] for side in found)
            notions[f"{path.stem}: {question}"] = fitted(features, fits, misfits)
    lines = [f'{json.dumps(question, ensure_ascii=False)} = "{terms}"\n' for question, terms in notions.items()]
    (ROOT / "packs" / "kinds" / "notions.toml").write_text(HEADER + "".join(lines), encoding="utf-8")


if __name__ == "__main__":
    main()
