"""The grid's lines and openings as rows of text."""

from collections.abc import Sequence

from fitzit import Messages, Opening, Placed, View, word
from fitzit.drawing import GridLine, Paint, flow, grid_lines, plain, wrap

_ = Messages(__file__)


def card_item(label: str | int, text: str, paint: Paint = plain, mark: str = "") -> str:
    """A card as the lists show it: a letter for one in a hand, a number for one on the table."""
    return f"{paint(str(label), 'hand' if isinstance(label, str) else 'table')}{paint(mark, 'free')} {text}"


def shape(line: GridLine, paint: Paint = plain) -> str:
    """`+ 2 1 3 +`: the line's numbers, with a plus at each end that has room."""
    before, after = (line.opening.before, line.opening.after) if line.opening else ((), ())
    numbers = [str(placed.number) for placed in line.cards]
    return " ".join([*[paint("+", "free")] * bool(before), *numbers, *[paint("+", "free")] * bool(after)])


def crossing_arrow(line: GridLine) -> str:
    return "↕" if line.direction == "across" else "↔"


def draw_line(line: GridLine, width: int, paint: Paint = plain) -> list[str]:
    """A heading, then the cards. An arrow marks a card that can be crossed, and shows which way."""
    if len(line.cards) == 1:
        return wrap(card_item(line.cards[0].number, line.cards[0].card.text, paint), width, 2)
    heading = [paint(f"«{line.object}»", "strong")] if line.object else []
    arrow = crossing_arrow(line)
    cards = [card_item(p.number, p.card.text, paint, arrow * (p.number in line.crossings)) for p in line.cards]
    title = flow([*heading, f"{word(line.direction)} {shape(line, paint)}"], width, " ")
    return title + ["  " + row for row in flow(cards, width - 2)]


def list_lines(view: View, width: int = 80, paint: Paint = plain) -> list[str]:
    """Every line with its object and its cards."""
    return [row for line in grid_lines(view) for row in draw_line(line, width, paint)]


def list_objects(view: View, width: int, paint: Paint = plain) -> list[str]:
    """Each line's object and numbers, to go under a map that has the cards' words."""
    named = [line for line in grid_lines(view) if line.object]
    return flow([f"{paint(f'«{line.object}»', 'strong')} {numbers(line.cards)}" for line in named], width, " · ")


def legend() -> str:
    return _("+ a card can go here · ↕↔ a new line can cross this card")


def numbers(cards: Sequence[Placed]) -> str:
    return " ".join(str(placed.number) for placed in cards)


def describe_opening(opening: Opening) -> str:
    """`across through 2 1 3: room for 5 to the left and 1 to the right (reaches 9)`."""
    across = opening.direction == "across"
    before = _("{n} to the left", n=len(opening.before)) if across else _("{n} above", n=len(opening.before))
    after = _("{n} to the right", n=len(opening.after)) if across else _("{n} below", n=len(opening.after))
    room = ", ".join([before] * bool(opening.before) + [after] * bool(opening.after))
    told = _(
        "{direction} through {cards}: room for {room}",
        direction=word(opening.direction),
        cards=numbers(opening.run),
        room=room,
    )
    reached = [placed for run in (*opening.before, *opening.after) for placed in run]
    return told + (" " + _("(may reach {cards})", cards=numbers(reached)) if reached else "")


def list_openings(view: View, width: int = 80) -> list[str]:
    """Every place where a card can go, those with the fewest cards to fit first."""
    openings = sorted(view.openings, key=lambda opening: (len(opening.run), opening.anchor))
    return [row for opening in openings for row in wrap(describe_opening(opening), width, 2)]
