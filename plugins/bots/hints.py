"""A nudge first, and then the whole play. Both come from one search, so they are about the same play."""

from collections.abc import Callable
from random import Random

from fitzit import Judge, Messages, View, how_to_answer, listing, question, word, write
from fitzit.moves import HAND_LETTERS, Play

from .levels import Level
from .memory import Memory
from .search import ideas
from .vetting import Vetting

_ = Messages(__file__)

# A good play with an everyday object, not the best play there is.
HELPFUL = Level("hint", only_easy_objects=True, thinks_of=None, most_cards=2, longest_line=5, plans=False)


def hint(view: View, level: int, allows: Callable[[Play], bool], judge: Judge) -> str | None:
    if not view.hand or view.phase == "over" or (view.asked and view.phase != "play"):
        return f"{question(view)} {how_to_answer(view)}".strip()
    for helpful in (HELPFUL, HELPFUL._replace(only_easy_objects=False, most_cards=1)):
        memory = Memory(view, helpful, Random(view.turn))
        if chosen := Vetting(view, memory, allows, judge).first(ideas(view, memory.lore, memory.known, helpful)):
            break
    else:
        stuck = _("I know no object that is sure to fit these cards, but you may think of one.")
        return stuck + " " + (_("Or swap some: «discard a».") if view.box else _("Or write «pass»."))
    idea, play = chosen
    if level > 1:
        return _("You could write: «{move}»", move=write(play))
    cards = [f"{HAND_LETTERS[slot]} «{view.hand[slot].text}»" for slot in idea.slots]
    cards += [f"{placed.number} «{placed.card.text}»" for placed in idea.spot.old]
    return _(
        "Try {cards} ({direction}). Something that starts with «{letter}» fits them all. Ask again for the whole play.",
        cards=listing(cards),
        direction=word(idea.spot.opening.direction),
        letter=play.object[0],
    )
