"""The referee against the model-labelled samples in samples/, which were written without sight of its data.

Run this file by itself to list the mistakes. Once they have guided a fix, a fair estimate needs fresh samples.
"""

import json
import subprocess
from pathlib import Path
from typing import NamedTuple

from measure import FITZIT, Figure, report

SAMPLES = Path(__file__).with_name("samples")
LANGUAGES = ("es", "en")
LABELS = {"y": "yes", "n": "no"}
# The limits on doubt and on error. The fitting pairs were chosen, not drawn, so they have none.
PAIR_LIMITS = {"random": (25, 5), "fixed": (25, 5), "fitting": (None, None)}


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


def clear_pairs(sample, language):
    """(object, card, verdict) wherever the label is y or n."""
    both_names = {line.split("/")[1]: line for line in lines("objects")}
    for line in lines(f"pairs-{sample}"):
        card, entries = line.split(": ")
        for entry in entries.split(", "):
            label, name = entry.split(" ", 1)
            if label != "-":
                names = name if "/" in name else both_names[name]
                yield names.split("/")[LANGUAGES.index(language)], card, LABELS[label]


def pair_shares(sample, language):
    pairs = list(clear_pairs(sample, language))
    answers = judge((name for name, _, _ in pairs), language)
    unsure, wrong, asked = [], [], 0
    for name, card, label in pairs:
        verdict = answers[name]["cards"].get(card)
        if verdict is None:  # The pack no longer has this card.
            continue
        asked += 1
        if verdict not in LABELS.values():
            unsure.append(f"{name}:{card}={verdict}")
        elif verdict != label:
            wrong.append(f"{name}:{card}={verdict}")
    doubt_limit, error_limit = PAIR_LIMITS[sample]
    yield Share(f"{language}, {sample} pairs, not sure", unsure, asked, doubt_limit)
    yield Share(f"{language}, {sample} pairs, sure but wrong", wrong, asked - len(unsure), error_limit)


def noun_shares(language):
    concrete, abstract = (
        judge(" ".join(lines(f"{kind}-{language}")).split(), language) for kind in ("concrete", "abstract")
    )
    unknown = [noun for noun, answer in concrete.items() if not answer["known"]]
    refused = [noun for noun, answer in concrete.items() if answer["tangible"] == "no"]
    allowed = [noun for noun, answer in abstract.items() if answer["tangible"] != "no"]
    yield Share(f"{language}, concrete nouns not known", unknown, len(concrete), 30)
    yield Share(f"{language}, concrete nouns objected to", refused, len(concrete), 1)
    yield Share(f"{language}, abstract nouns not objected to", allowed, len(abstract), 30)


def shares():
    for language in LANGUAGES:
        for sample in PAIR_LIMITS:
            yield from pair_shares(sample, language)
        yield from noun_shares(language)


def run(folder):
    for share in shares():
        yield share.figure()


def run_with_cases(folder):
    for share in shares():
        yield share.figure()
        print("   ", ", ".join(share.cases) or "none")


if __name__ == "__main__":
    raise SystemExit(not report(run_with_cases))
