"""The `terminal` format: the grid between the news and the question, in the rows that there are."""

from collections.abc import Sequence

from msgspec.structs import replace

from fitzit import Messages, Placed, Screen, View
from fitzit.drawing import Paint, around, beside, cells, coloured, flow, marks_of, plain, rule, shortened

from . import panels, word_map, wording
from .grid_map import beyond, cell_width, draw_map, draw_window, window_on
from .lines import legend, list_lines, list_objects, list_openings
from .paging import Room, page_of_lines
from .preview import preview

_ = Messages(__file__)

_FEWEST_GRID_ROWS = 6
_NARROWEST_LIST = 30
_GAP = 3


def draw(view: View, screen: Screen) -> str:
    paint, width = coloured if screen.colour else plain, screen.width
    match screen.part:
        case "board":
            rows = [*panels.status(view, width, paint), *panels.teams(view, width), *_board(view, screen, paint)]
        case "hand":
            rows = panels.hand(view, width, paint) or panels.paragraphs([wording.no_hand()], width, paint)
        case "objects":
            rows = flow(wording.objects(view), width, " · ")
        case "history":
            rows = panels.paragraphs(wording.history(view), width, paint, indent=2)
        case "news":
            rows = panels.status(view, width, paint)
            rows += panels.paragraphs(wording.news(view, screen), width, paint, indent=2)
        case "preview":
            rows = panels.sections(preview(view, screen.draft), width, paint)
        case "question":
            rows = panels.open_play(view, width, paint) if view.phase == "challenge" else []
            rows += panels.asking(view, screen, paint)
        case _:
            rows = _table(view, screen, paint)
    return "\n".join(rows)


def _board(view: View, screen: Screen, paint: Paint) -> list[str]:
    """A screen with a height is a person's, who gets the map in words. Scripts read the one of numbers."""
    width, marks, texts = screen.width, marks_of(view), _texts(view)
    drawn = word_map.fitted(marks, texts, width, None, paint) if screen.height else []
    if not drawn:
        drawn = draw_map(view, width, paint) + (word_map.in_strips(marks, texts, width, paint) if screen.height else [])
    rows = [rule(legend(), width, paint), *drawn, "", *list_lines(view, width, paint)]
    if view.phase == "over":
        return rows
    return [*rows, rule(_("Where cards can go"), width, paint), *list_openings(view, width)]


def _texts(view: View) -> word_map.Texts:
    return {(placed.x, placed.y): placed.card.text for placed in view.grid}


def _table(view: View, screen: Screen, paint: Paint) -> list[str]:
    width = screen.width
    top = panels.status(view, width, paint)
    if screen.height is None or view.turn <= len(view.sides):
        top += panels.teams(view, width)[: screen.height and 2]
    news = panels.paragraphs(wording.news(view, screen) + wording.dispute(view), width, paint, indent=2)
    hand = panels.hand(view, width, paint) if view.phase != "over" else []
    asking = [rule("", width, paint), *panels.asking(view, screen, paint)]
    if screen.height is None:
        return [*top, *news, *_whole_grid(view, screen, paint), *hand, *asking]

    def spare() -> int:
        return (screen.height or 0) - sum(map(len, (top, news, hand, asking))) - 1

    # What is least needed gives way first: a hand that cannot be played now, the advice, the older news.
    wanted = len(view.play.line.cards) + 2 if view.play else _FEWEST_GRID_ROWS
    if spare() < wanted and view.asked and view.phase != "play":
        hand = []
    if screen.draft and view.hand and spare() < len(screen.draft.line) + 4:
        asking, news = asking[:2], news[:0]
    if (short := max(wanted, _FEWEST_GRID_ROWS) - spare()) > 0 and len(news) > 2:
        news = [
            paint(shortened(_("… («history» tells it all)"), width), "faint"),
            *news[min(short + 1, len(news) - 1) :],
        ]
    while spare() < 3 and len(asking) > 2:
        asking.pop()
    height = max(1, spare())
    grid = _grid_in(height, len(news), view, screen, paint)
    if len(grid) > height + 1:
        news = []
    # The hand and the prompt stay where they are while a preview comes and goes.
    at_rest = len(_grid_in(height, 0, view, replace(screen, draft=None), paint)) if screen.draft else 0
    grid += [""] * (min(height + 1, max(at_rest, _FEWEST_GRID_ROWS + 2)) - len(grid))
    return [*top, *news, *grid, *hand, *asking][-screen.height :]


def _whole_grid(view: View, screen: Screen, paint: Paint) -> list[str]:
    width = screen.width
    drawn = draw_map(view, width, paint)
    taken = max(map(cells, drawn)) + _GAP
    if taken <= width // 2:
        rows = beside(drawn, list_lines(view, width - taken, paint), taken)
    else:
        rows = [*drawn, "", *list_lines(view, width, paint)]
    play = [rule(_("* new card"), width, paint), *panels.open_play(view, width, paint)] if view.play else []
    return [rule("" if view.phase == "over" else legend(), width, paint), *rows, *play]


def _grid_in(height: int, news_rows: int, view: View, screen: Screen, paint: Paint) -> list[str]:
    """A title and then at most `height` rows: the map in words, if it fits and no one line matters most just now.

    Otherwise, a window on the map of numbers, and the words that matter beside it. A later page of a crowded table has
    no map, and takes the rows of the news too.
    """
    marks = marks_of(view)
    drafting = screen.draft and view.hand and any(isinstance(card, int) for card in screen.draft.line)
    told = preview(view, screen.draft) if drafting else []
    for label, placed in [card for section in told for card in section.cards]:
        marks[placed.x, placed.y] = str(label), "hand" if isinstance(label, str) else "new"
    room = min(screen.width * 9 // 20, screen.width - _NARROWEST_LIST) - _GAP
    columns = min(room // cell_width(marks), len(around(marks).xs))
    taken = columns * cell_width(marks) + _GAP if columns >= 3 else 0
    width, title = screen.width - taken, "" if view.phase == "over" else legend()
    runs: Sequence[Sequence[Placed]]
    if told:
        rows = panels.sections(told, width, paint, height)
        runs = [[placed for _label, placed in section.cards] for section in told if section.cards]
    elif view.phase != "over" and view.play and (view.asked or view.side != view.next_side):
        rows, runs, title = panels.open_play(view, width, paint), [view.play.line.cards], _("* new card")
    elif in_words := _in_words(height, view, screen.width, paint):
        return in_words
    elif view.phase == "over":
        rows, runs = flow([named.object for named in reversed(view.named)], width, " · ")[:height], []
    else:
        rows, runs, wide = page_of_lines(
            view, screen, Room(width, height), Room(screen.width, height + news_rows), paint
        )
        if wide:
            return [rule(title, screen.width, paint), *rows]
    if len(rows) > height:
        return [rule(title, screen.width, paint), *_without_map(height, view, screen, paint)]
    window = window_on(marks, runs, columns, height)
    if arrows := beyond(marks, window):
        title = " · ".join(filter(None, [_("{arrows} more: «board»", arrows=arrows), title]))
    return [rule(title, screen.width, paint), *beside(draw_window(marks, window, paint) if taken else [], rows, taken)]


def _in_words(height: int, view: View, width: int, paint: Paint) -> list[str]:
    """A title, the whole map in words and its lines' objects, or nothing if they do not fit."""
    objects = list_objects(view, width, paint)
    drawn = word_map.fitted(marks_of(view), _texts(view), width, height - len(objects), paint)
    title = "" if view.phase == "over" else _("+ a card can go here")
    return drawn and [rule(title, width, paint), *drawn, *objects]


def _without_map(height: int, view: View, screen: Screen, paint: Paint) -> list[str]:
    """The play or the draft across the whole width, for a line that is too long to fit beside the map."""
    if screen.draft or not view.play:
        rows = panels.sections(preview(view, screen.draft), screen.width, paint, 0)
    else:
        rows = panels.open_play(view, screen.width, paint, tight=True)
    return rows if len(rows) <= height else [*rows[: height - 1], paint(_("… more: «board»"), "faint")]
