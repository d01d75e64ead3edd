"""The reader of sentences, on a sample that it has not been fitted to, and on lines made to be slow."""

import subprocess
import sys
import timeit
from collections import Counter
from pathlib import Path

from measure import Figure

sys.path.insert(0, str(Path(__file__).parents[1]))

from fitzit.words.notation import LONGEST_LINE
from support.scenes import SCENES, mark, reading_of, rows

SAMPLES = Path(__file__).parent / "samples"
SLOW = [
    "a ",
    "la ",
    "a, ",
    "y ",
    "1 ",
    "a-",
    "no ",
    "«",
    '"a ',
    "pongo ",
    "la de ",
    "una a Beto ",
    "paso y ",
    "ja",
    ".",
]
FIRST_SENTENCE = """
import time, fitzit
understand = fitzit.understand
start = time.perf_counter()
understand("no tengo nada, paso")
print(time.perf_counter() - start)
"""


def seconds(line):
    return max(min(timeit.repeat(lambda s=scene: reading_of(s, line), number=1, repeat=3)) for scene in SCENES)


def run(folder):
    for language in ("es", "en"):
        for name in ("sentences", "voices", "decoys"):
            marks = Counter(
                (row[2] in ("none", "ask"), mark(*row, language)) for row in rows(SAMPLES / f"{name}-{language}.txt")
            )
            if moves := sum(count for (is_none, _mark), count in marks.items() if not is_none):
                yield Figure(
                    f"{language}: of {moves} moves in {name}, not read at once",
                    100 - 100 * marks[False, "right"] / moves,
                    "%",
                    15,
                )
                yield Figure(f"{language}: of those moves, asked about", 100 * marks[False, "asked"] / moves, "%")
            misread = marks[False, "misread"] + marks[True, "misread"]
            yield Figure(f"{language}: of {marks.total()} {name}, misread", misread, "")
    lines = [start + piece * (LONGEST_LINE // len(piece)) for piece in SLOW for start in ("", "jugar ", "cambio ")]
    times = [(seconds(line[:LONGEST_LINE]), seconds(line[: LONGEST_LINE // 10])) for line in lines]
    yield Figure("the slowest line of the longest length", max(times)[0] * 1000, "ms")
    yield Figure("that, against the slowest of a tenth the length", max(times)[0] / max(t for _, t in times), "x", 12)
    yield Figure("an ordinary sentence", seconds("Hola, pongo la a y la c con la 1, es una taza") * 1000, "ms")
    loads = [float(subprocess.check_output([sys.executable, "-c", FIRST_SENTENCE])) for _ in range(7)]
    yield Figure("the first sentence, which loads the grammar", sorted(loads)[3] * 1000, "ms")
