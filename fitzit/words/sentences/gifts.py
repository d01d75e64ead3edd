"""Gifts: «una a mamá y otra a Hugo», "Beto gets both", «una a cada uno»."""

from dataclasses import dataclass, field
from itertools import groupby

from ...base.i18n import Messages
from ...base.text import fold
from ...model import moves as mv
from .sentence import REACH, Clause, Sense, Sentence
from .tags import Tag, tags

_ = Messages(__file__)

_PASSED_OVER = tags("GIVE PASS FILL THAT THE CARD TO AND OF WITH PLAY OKAY YOU KIND NO KEEP HAND")
_EVERYONE = "*"
_NEEDS_A_COUNT = ("le toca", "se queda", "se come", "gets", "get", "takes", "take", "recibe", "toma")
_AMONG = ("between", "among", "entre")
_NEVER = ("never", "nunca", "jamas")
_MOST_OFFERED = 6

#: A count, with None for all of them, or a player's name.
Item = int | str | None


@dataclass
class _Told:
    end: int
    items: list[Item] = field(default_factory=list)
    seen: set[Tag] = field(default_factory=set)
    unread: str = ""


def gift(said: Sentence, start: int) -> Clause | None:
    asked = said.setting.phase == "gift" and said.setting.asked
    if not (told := _scan(said, start)):
        return None
    names = [item for item in told.items if isinstance(item, str)]
    counts = [item for item in told.items if not isinstance(item, str)]
    clause, giving = Clause(start, told.end, Sense.MOVE, mv.Give(), unread=told.unread), Tag.GIVE in told.seen
    if told.seen & tags("NO KEEP") or set(counts) == {0}:
        nothing = (
            set(names) <= {_EVERYONE}
            and not any(token.third or token.word in _NEVER for token in said.tokens[start : told.end])
            and not any(counts)
            and not said.tags(0, start) >= tags("NAME SOME")  # «Una a Beto; Caro, ninguna.»
            and (giving or counts or Tag.KEEP in told.seen)
        )
        return (
            clause
            if nothing and Tag.WORD not in told.seen and (asked or (giving and Tag.NO not in told.seen))
            else None
        )
    if Tag.WORD in told.seen and not (names and counts and told.seen & tags("GIVE TO")):
        return None
    # With no verb, only the question makes a gift of it. «Paso» needs both a count and a name.
    addressed = bool(names) and (Tag.TO in told.seen or said.last == 1)
    if not (giving or (asked and (counts or addressed)) if Tag.PASS not in told.seen else names and counts):
        return None
    if not counts and (
        Tag.OF in told.seen or any(token.word in _NEEDS_A_COUNT for token in said.tokens[start : told.end])
    ):
        return None  # «Regalo de Caro», «le toca a Beto».
    recipients = said.setting.recipients
    if asked and counts and not names and (called := _called(said, start, told.end)):
        told.items.append(called)
    split = any(token.word.split()[0] in _AMONG for token in said.tokens[start : told.end])
    if shares := _split(told.items, recipients) if split and any(counts) else _shares(told.items, recipients):
        clause.move, clause.inferred = mv.Give(shares), not told.seen & tags("GIVE PASS")
        return clause
    if not (asked or names):
        return None
    named = [name for name in names if name != _EVERYONE]
    offers: list[mv.Move] = [mv.Give(((name, counts[0] if counts else None),)) for name in named or recipients]
    return Clause(
        start, told.end, Sense.UNCLEAR, question=_("How many cards, and to whom?"), offers=offers[:_MOST_OFFERED]
    )


def _called(said: Sentence, start: int, end: int) -> str:
    """Who «vos» or "she" is: the one player whom the line has named."""
    named = {token.name for token in said.tokens[:start] if token.name in said.setting.recipients}
    return named.pop() if len(named) == 1 and Tag.YOU in said.tags(start, end) else ""


def _scan(said: Sentence, start: int) -> _Told | None:
    """The counts and names, up to the last clause that adds one and holds nothing else."""
    items: list[Item] = []
    seen: set[Tag] = set()
    strays: list[str] = []
    whole = None
    for at in range(start, start + REACH):
        token = said[at]
        if said.ends_clause(at) and (not whole or len(items) > len(whole.items)):
            whole = _Told(at, list(items), set(seen), " ".join(strays))
        if at == said.cut or (whole and token.tag is Tag.NONE and said[at + 1].tag in tags("THAT WORD")):
            break  # «…, y así nadie se enfada.»
        if token.name and said[at - 1].tag is Tag.GIVE and items and isinstance(items[-1], str):
            return None  # "Beto, give Caro one."
        if token.name or (token.tag is Tag.EACH or (token.word in ("todos", "both") and Tag.YOU in seen)):
            items.append(token.name or _EVERYONE)
        elif token.tag in tags("NUMBER COUNT SOME") and token.word not in ("unos", "unas", "some"):
            items.append(1 if token.number is None else token.number)
        elif token.tag in tags("ALL NONE") or token.word == "any":
            items.append(None if token.tag is Tag.ALL else 0)
        elif _starts_a_remark(said, at, items, seen) and (end := said.trails_off(at, allowing=tags("NO IS"))):
            return _Told(end, items, seen, said.text(at, end))
        elif _is_stray(said, at, strays):
            strays.append(token.word)
        elif not _is_passed_over(said, at):
            break
        seen.add(token.tag)
    return whole


def _starts_a_remark(said: Sentence, at: int, items: list[Item], seen: set[Tag]) -> bool:
    """«Una a Beto por retarme», «a nadie que soy buena»."""
    complete = (len(items) > 1 and bool(seen & tags("GIVE TO"))) or items == [0]
    linked = said[at].word in ("por", "x", "for", "que", "para", "y", "and")
    return complete and linked and said[at + 1].tag in tags("WORD NO THAT IS")


def _is_stray(said: Sentence, at: int, strays: list[str]) -> bool:
    """When the gift is what is being asked, an odd word or two may go by, but not one that a count belongs to."""
    asked = said.setting.phase == "gift" and said.setting.asked
    counted = said[at - 1].tag in tags("NUMBER COUNT SOME ALL NONE THE CARD OF") or said[at - 1].word == "a"
    counted |= bool(said[at - 1].name) and said[at - 1].word == f"{fold(said[at - 1].name)}s"  # "Beto's face."
    return asked and said[at].tag is Tag.WORD and len(strays) < 2 and not counted and not said.is_of_another_time(at)


def _is_passed_over(said: Sentence, at: int) -> bool:
    token = said[at]
    if token.tag is Tag.IS:
        # «Una es para Beto» and "have one", but not "Beto has one".
        return (
            said[at + 1].tag in tags("TO GIVE")
            or token.word == "can"
            or (token.word == "have" and said[at - 1].tag is not Tag.NAME and said[at - 1].word not in ("i", "you"))
        )
    if token.word == ":":
        return said[at - 1].tag is not Tag.TO
    return token.tag in _PASSED_OVER or token.word in (",", ";", "a", "-", "between")


def _split(items: list[Item], recipients: tuple[str, ...]) -> tuple[tuple[str, int], ...]:
    """«Las dos entre Beto y Caro». Nothing is returned where they do not come out even."""
    names = [item for item in dict.fromkeys(items) if isinstance(item, str) and item != _EVERYONE] or recipients
    count = next(item for item in items if isinstance(item, int) and item)
    return tuple((name, count // len(names)) for name in names) if len(names) > 1 and not count % len(names) else ()


def _shares(items: list[Item], recipients: tuple[str, ...]) -> tuple[tuple[str, int | None], ...]:
    """Counts and names alternate, whichever comes first. Nothing is returned where they do not pair off."""
    if items == [1] * len(recipients) and len(items) > 1:
        items = [1, _EVERYONE]  # «Una y una.»
    groups = [list(group) for _is_name, group in groupby(items, key=lambda item: isinstance(item, str))]
    names = [[item for item in group if isinstance(item, str)] for group in groups if isinstance(group[0], str)]
    counts = [[item for item in group if not isinstance(item, str)] for group in groups]
    counts = [group for group in counts if group]
    if not names and len(recipients) <= 1:
        names = [[recipients[0] if recipients else ""]]
    elif not counts and len(items) == 1:
        counts = [[None]]
    elif len(counts) == 1 and names[1:] == [[_EVERYONE]]:
        names = [names[0] + names[1]]  # "Beto and Caro get one each."
    if len(names) != len(counts):
        return ()
    shares: list[tuple[str, int | None]] = []
    for group, said_counts in zip(names, counts, strict=True):
        count, *others = {*said_counts} - {None} or [None]
        named = [name for name in dict.fromkeys(group) if name != _EVERYONE]
        if others or (len(named) > 1 and _EVERYONE not in group and count != 1) or (count is None and not named):
            return ()
        shares += [(name, count) for name in named or recipients if count != 0]
    return tuple(shares)
