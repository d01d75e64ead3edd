"""Objects for a day's puzzle, found in the data, so that no test depends on a particular card."""

from contextlib import suppress

from fitzit import Refusal
from fitzit.lore import load_lore
from fitzit.solo.judging import attempt
from fitzit.solo.puzzle import puzzle_of


def solution(day, language="es"):
    return [thing.name(language) for thing, _cards in puzzle_of(day).solution]


def misses(day, how_many=1):
    """Objects that surely fit none of the day's cards."""
    found = []
    for thing in load_lore().things:
        with suppress(Refusal):
            if not (one := attempt(thing.name("es"), "es", puzzle_of(day).cards("es"), found)).taken:
                found.append(one)
        if len(found) == how_many:
            break
    return [one.object for one in found]
