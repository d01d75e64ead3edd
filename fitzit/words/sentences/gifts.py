"""Gifts: «una a mamá y otra a Hugo», "Beto gets both", «una a cada uno»."""

from itertools import groupby

from ...base.i18n import Messages
from ...model import moves as mv
from .sentence import REACH, Clause, Sense, Sentence
from .tags import COURTESY, Tag, tags

_ = Messages(__file__)

_GIVING = tags("GIVE PASS")
_PASSED_OVER = tags("FILL THAT THE CARD TO AND OF WITH PLAY OKAY YOU") | COURTESY
_EVERYONE = "*"

#: A count, with None for all of them, or a player's name.
Item = int | str | None


def gift(said: Sentence, start: int) -> Clause | None:
    items, seen, end = _scan(said, start)
    asked = said.setting.phase == "gift" and said.setting.asked
    if (
        asked
        and not any(isinstance(item, str) for item in items)
        and items == [1, 1]
        and len(said.setting.recipients) == 2
    ):
        items = [1, _EVERYONE]  # «Una y una.»
    if end is None or not (Tag.GIVE in seen or (asked and Tag.KEEP in seen) or (items and (asked or Tag.PASS in seen))):
        return None
    names = [item for item in items if isinstance(item, str)]
    counts = [item for item in items if not isinstance(item, str)]
    if Tag.NO in seen or Tag.KEEP in seen:
        refuses = not names and all(not count for count in counts)
        return Clause(start, end, Sense.MOVE, mv.Give()) if refuses and asked else None
    if counts and not any(count != 0 for count in counts):
        return Clause(start, end, Sense.MOVE, mv.Give()) if set(names) <= {_EVERYONE} else None
    if Tag.GIVE not in seen and not (counts or (asked and (Tag.TO in seen or said.last == 1))):
        return None
    if Tag.PASS in seen and not (names and counts):
        return None
    recipients = said.setting.recipients
    if shares := _shares(items, recipients):
        return Clause(start, end, Sense.MOVE, mv.Give(shares))
    if not asked and not items:
        return None
    offers: list[mv.Move] = [mv.Give(((name, counts[0] if counts else None),)) for name in names or recipients]
    return Clause(start, end, Sense.UNCLEAR, question=_("How many cards, and to whom?"), offers=offers[:6])


def _scan(said: Sentence, start: int) -> tuple[list[Item], set[Tag], int | None]:
    """The counts and names up to the last clause that holds nothing else, the tags seen, and where that ends."""
    items: list[Item] = []
    seen: set[Tag] = set()
    whole: tuple[list[Item], set[Tag], int | None] = [], set(), None
    for at in range(start, start + REACH):
        token = said[at]
        if said.ends_clause(at) and (whole[2] is None or _adds(items, whole[0])):
            whole = list(items), set(seen), at
        if token.name:
            items.append(token.name)
        elif token.tag is Tag.EACH or (token.word == "todos" and items):
            items.append(_EVERYONE)
        elif token.tag in tags("NUMBER COUNT SOME") and token.word not in ("unos", "unas", "some"):
            items.append(1 if token.number is None else token.number)
        elif token.tag in tags("ALL NONE") or token.word == "any":
            items.append(None if token.tag is Tag.ALL else 0)
        elif token.word in ("por", "x", "for") and said[at + 1].tag is Tag.WORD and len(items) > 1:
            end = said.trails_off(at)  # «Una a Beto por retarme.»
            return whole if end is None else (items, seen, end)
        elif not _is_passed_over(said, at):
            break
        seen.add(token.tag)
    return whole


def _is_passed_over(said: Sentence, at: int) -> bool:
    token = said[at]
    if token.tag is Tag.IS:
        return said[at + 1].tag in tags("TO GIVE")  # «Una es para Beto», but not "Beto has one".
    if token.word == ":":
        return said[at - 1].tag is not Tag.TO
    return token.tag in _PASSED_OVER | _GIVING | tags("NO KEEP HAND") or token.word in (",", ";", "a", "-")


def _adds(items: list[Item], so_far: list[Item]) -> bool:
    return len(items) > len(so_far)


def _shares(items: list[Item], recipients: tuple[str, ...]) -> tuple[tuple[str, int | None], ...]:
    """Counts and names alternate, whichever comes first. Nothing is returned where they do not pair off."""
    groups = [list(group) for _is_name, group in groupby(items, key=lambda item: isinstance(item, str))]
    names = [[str(name) for name in group] for group in groups if isinstance(group[0], str)]
    counts = [
        [count for count in group if not isinstance(count, str)] for group in groups if group[0] not in _flat(names)
    ]
    if not names and len(recipients) <= 1 and len(counts) == 1:
        names = [[recipients[0] if recipients else ""]]
    if len(names) == 1 and names[0] != [_EVERYONE] and not counts and len(names[0]) == 1:
        counts = [[None]]
    if len(names) == 2 and names[1] == [_EVERYONE] and len(counts) == 1:
        names = [names[0] + names.pop()]  # "Beto and Caro get one each."
    if len(names) != len(counts):
        return ()
    shares: list[tuple[str, int | None]] = []
    for group, said_counts in zip(names, counts, strict=True):
        count = said_counts[-1] if said_counts[0] is None else said_counts[0]  # "All two."
        named = [name for name in dict.fromkeys(group) if name != _EVERYONE]
        if len({*said_counts} - {None}) > 1 or (len(named) > 1 and _EVERYONE not in group and count != 1):
            return ()
        if count is None and not named:
            return ()
        shares += [(name, count) for name in named or recipients if count != 0]
    return tuple(shares)


def _flat(groups: list[list[str]]) -> list[str]:
    return [name for group in groups for name in group]
