"""The `linear` format, for screen readers: sentences, one to a line, with no map, column, symbol or colour."""

from collections.abc import Iterable

from fitzit import (
    Messages,
    Placed,
    Report,
    Screen,
    View,
    listing,
    moment_line,
    moves,
    question,
    report,
    score_text,
    word,
    words_text,
)
from fitzit.drawing import grid_lines

from . import wording
from .lines import describe_opening
from .preview import preview

_ = Messages(__file__)


def tell(view: View, screen: Screen) -> str:
    reported = report(view, screen.notice)
    match screen.part:
        case "board":
            told = _status(view) + _lines(view, every=True) + _openings(view)
        case "hand":
            told = _hand(view) or [wording.no_hand()]
        case "objects":
            told = wording.objects(view)
        case "history":
            told = wording.history(view)
        case "news":
            told = wording.news(view, screen)
        case "preview":
            told = [row for one in preview(view, screen.draft) for row in (one.title, *_cards(one.cards))]
        case "question":
            told = [line.text for line in reported.outcomes] + _open_play(view) + _asking(view, screen, reported)
        case _:
            told = (
                [line.text for line in reported.outcomes]
                + _how_to_start(view, screen)
                + wording.news(view, screen)
                + _status(view)
            )
            told += _open_play(view) if view.play and screen.medium == "stdin" else _lines(view) + _open_play(view)
            told += _hand(view) + _asking(view, screen, reported)
    return "\n".join(sentence.strip() for sentence in told if sentence)


def _cards(cards: Iterable[tuple[str | int, Placed]]) -> list[str]:
    return [f"{label}: {placed.card.text}" for label, placed in cards]


def _how_to_start(view: View, screen: Screen) -> list[str]:
    """Someone who is away ties their answer to this moment."""
    return [_("Start your answer with the line «{line}».", line=moment_line(view.moment))] * (screen.format == "text")


def _status(view: View) -> list[str]:
    counts = [
        _("{side} has left.", side=wording.side_name(side))
        if side.resigned
        else _.plural("{side} has {n} card.", "{side} has {n} cards.", side.cards, side=wording.side_name(side))
        for side in view.sides
    ]
    told = [" ".join([_("Turn {turn}", turn=view.turn) + ".", *counts, _("The box has {n}.", n=view.box)])]
    if scores := [f"{side.name}, {score_text(side.score)}" for side in view.sides if side.score is not None]:
        told.append(_("Scores: {scores}.", scores="; ".join(scores)))
    if view.words_matter:
        words = [f"{side.name}, {words_text(side.words or 0)}" for side in view.sides if not side.resigned]
        told.append(_("Left to give: {words}.", words="; ".join(words)))
    return told


def _lines(view: View, every: bool = False) -> list[str]:
    lines = grid_lines(view)
    shown = [line for line in lines if every or line.opening or line.crossings]
    told = []
    for line in shown:
        if len(line.cards) == 1:
            told.append(_("On the table:"))
        else:
            told.append(_("«{name}», {direction}:", name=line.object, direction=word(line.direction)))
        told += _cards((placed.number, placed) for placed in line.cards)
        if line.opening and len(line.cards) > 1 and not every:
            told.append(describe_opening(line.opening) + ".")
        if line.crossings and len(line.cards) > 1 and not every:
            told.append(_("A new line can cross: {cards}.", cards=listing([*map(str, sorted(line.crossings))])))
    if closed := view.phase != "over" and len(lines) - len(shown):
        told.append(_.plural("{n} more line is closed: «board».", "{n} more lines are closed: «board».", closed))
    return told


def _openings(view: View) -> list[str]:
    openings = [describe_opening(opening) + "." for opening in view.openings]
    return [] if view.phase == "over" else [_("Where cards can go") + ":", *openings]


def _open_play(view: View) -> list[str]:
    if not view.play:
        return []
    line = view.play.line
    cards = _cards((_("{number}, new", number=p.number) if p.number in line.new else p.number, p) for p in line.cards)
    return [wording.play_title(view), *cards, *wording.remarks(view), *wording.dispute(view)]


def _hand(view: View) -> list[str]:
    if not view.hand or view.phase == "over":
        return []
    cards = [f"{letter}: {card.text}" for letter, card in zip(moves.HAND_LETTERS, view.hand, strict=False)]
    return [wording.hand_title(view) + ":", *cards]


def _asking(view: View, screen: Screen, reported: Report) -> list[str]:
    early, clock = ([line.text for line in lines] for lines in (reported.early, reported.clock))
    if view.phase == "over":
        return [*early, wording.ending(view), *wording.scores(view)]
    return [*early, question(view), *clock, *wording.advice(view, screen)]
