"""What Tab makes of a line, and the short answers that a keyboard allows."""

import re

from fitzit import View, answers, fold, split_speaker, understand, verb_of, verbs, word, write

from .words import draft_of, own_words, topic_of

_CARDS_ALONE = re.compile(r"[a-e ,]*\d[a-e\d ,]*((fila|columna|across|down)\b[^:]*)?\??(:.*)?")
_AFTER_VERB = {"argue": ": ", "say": ": "} | dict.fromkeys(
    ("play", "insist", "discard", "challenge", "vote", "give"), " "
)


def completions(view: View, typed: str) -> list[str]:
    """Whole lines, the likeliest first."""
    names = _names(view)
    speaker, line = split_speaker(typed, names)
    line = typed.partition(":")[2].lstrip() if speaker else typed.lstrip()
    start = line.rpartition(" ")[2]
    if " " in line:
        words = _next_words(view, line.removesuffix(start))
    else:
        asked = [write(move).split()[0].rstrip(":") for move in answers(view)]
        every = [verb + _AFTER_VERB.get(verb_of(verb) or "", "") for verb in (*asked, *verbs(), *own_words())]
        words = [*every, *(f"{name}: " for name in names if not speaker)] if start else every[: len(asked)]
    done = typed.removesuffix(start)
    return [done + one for one in dict.fromkeys(words) if fold(one).startswith(fold(start))]


def _names(view: View) -> list[str]:
    return [name for side in view.sides for name in dict.fromkeys((side.name, *side.members))]


def _next_words(view: View, line: str) -> list[str]:
    verb = verb_of(line)
    if ":" in line:
        return []
    if draft := draft_of(line):
        through = [one for one in view.openings if any(placed.number in draft.line for placed in one.run)]
        ways = [one.direction for one in sorted(through, key=lambda one: len(one.run))] or ["across", "down"]
        return [] if draft.direction else [f"{word(way)}: " for way in ways]
    if verb == "challenge" and view.play and len(line.split()) == 1:
        numbers = [placed.number for placed in view.play.line.cards]
        return [*(str(number) for number in numbers if number not in view.play.challenged), word("object")]
    if verb == "vote":
        return [word("yes"), word("no")]
    if verb == "give":
        rivals = sorted((side for side in view.sides if side.name != view.current), key=lambda side: side.cards)
        names = [side.name for side in rivals if not side.resigned]
        if len(line.split()) == 1:
            count = view.allowance.total if view.allowance else word("all")
            return [*(f"{count} {word('to')} {name}" for name in names), word("none")]
        return names if line.split()[-1] == word("to") else [f"{word('to')} {name}" for name in names]
    return []


def spelled_out(view: View, line: str) -> str:
    """A line that leaves out the verb, where the question makes it plain: `a 1 across: cup`, `4`."""
    speaker, move = split_speaker(line, _names(view))
    return f"{speaker}: {_with_verb(view, move)}" if speaker and move else _with_verb(view, line)


def _with_verb(view: View, line: str) -> str:
    if view.phase == "challenge" and not line:
        return word("accept")
    if view.phase == "challenge" and re.fullmatch(r"(\d+|objeto|object) ?(:.*)?", fold(line)):
        return f"{word('challenge')} {line}"
    if view.phase in ("play", "challenge") and _CARDS_ALONE.fullmatch(fold(line)):
        return f"{word('play')} {line}"
    if view.phase == "argue" and not topic_of(line) and (reading := understand(line, view)).kind == "talk":
        # The prompt asks for an argument, so a plain statement is one.
        return next((offer for offer in reading.offers if verb_of(offer) == "argue"), line)
    return line
