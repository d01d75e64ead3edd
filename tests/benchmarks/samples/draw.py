"""Draw random (object, card) pairs and print them unlabelled, a card a line.

usage: python tests/benchmarks/samples/draw.py random|fixed SEED

Label them before asking the referee: write y, n or - (people would not clearly agree) before each object.
"""

import random
import sys
from itertools import product
from pathlib import Path

from fitzit.packs import load_pack

# The cards whose ids never change.
FIXED = (
    "metal plastic wood transparent shiny round sharp soft fragile hollow alive edible man-made wheels legs "
    "moving-parts electric makes-sound flies wearable one-hand bigger-than-car sit-on dangerous"
)


def draw(cards, count, seed):
    lines = Path(__file__).with_name("objects.txt").read_text(encoding="utf-8").splitlines()
    objects = [line.split("/")[1] for line in lines if not line.startswith("#")]
    pairs = random.Random(seed).sample(list(product(cards, objects)), count)
    for card in cards:
        if names := [name for drawn, name in pairs if drawn == card]:
            print(f"{card}: {', '.join(names)}")


if __name__ == "__main__":
    everything = [card.id for card in load_pack("es-base").cards]
    cards, count = {"random": (everything, 1400), "fixed": (FIXED.split(), 500)}[sys.argv[1]]
    draw(cards, count, int(sys.argv[2]))
