"""What a terminal understands beyond the move language."""

import re

from fitzit import Messages, Reading, Refusal, clean, fold, language, moves, parse, verb_of, word, write

_ = Messages(__file__)

_OWN = {"preview": "ver", "history": "historial"}
_TOPICS = {spelling: topic for topic, spanish in _OWN.items() for spelling in (topic, spanish)}
_FIRST_WORD = re.compile(r"\W*([^\W\d_]*)(.*)")


def own_word(english: str) -> str:
    return _OWN[english] if language() == "es" else english


def own_words() -> list[str]:
    return [own_word(topic) for topic in _OWN]


def _parted(line: str) -> tuple[str, str]:
    found = _FIRST_WORD.match(clean(line))
    assert found
    return fold(found[1]), found[2]


def topic_of(line: str) -> str | None:
    """The topic of a line that only asks to see something, or to quit."""
    first, rest = _parted(line)
    # «Ver 7 b» is a preview, and «ver mi mano» is not.
    if first in _TOPICS and all(
        token.isdecimal() or set(token) <= set(moves.HAND_LETTERS)
        for token in re.findall(r"\d+|[^\W\d_]+", fold(rest))[:1]
    ):
        return _TOPICS[first]
    try:
        asked = parse(line)
    except Refusal:
        return None
    return asked.topic if isinstance(asked, moves.Query) else None


def is_notation(line: str) -> bool:
    try:
        parse(line)
    except Refusal:
        return False
    return True


def speaks_alone(line: str) -> bool:
    """«Yo acepto» and "fine by me" answer for one side, where «vale» answers for the whole keyboard."""
    return bool(re.search(r"\b(yo|mi|me|i)\b", fold(line)))


def gist_of(line: str, reading: Reading) -> str:
    """The line's move in the notation, whose first word says who can make it. With none, the line itself."""
    move = reading.moves[-1] if reading.moves else reading.draft
    if topic_of(line) or move is None:
        return line
    return word(move.topic) if isinstance(move, moves.Query) else write(move).removesuffix(": ")


def draft_of(line: str) -> moves.Play | None:
    """As much of a play as has been written. Its line may lack letters or numbers, and its object may be empty."""
    first, rest = _parted(line)
    if verb_of(line) not in ("play", "insist") and _TOPICS.get(first) != "preview":
        return None
    try:
        whole = parse(f"play {rest}")
    except Refusal:
        cards: list[str | int] = []
        tokens = re.findall(r"\d{1,9}|[^\W\d_]+", fold(rest.lstrip(" :").partition(":")[0]))
        for token in tokens:
            cards += [int(token)] if token.isdecimal() else [*token] * (set(token) <= set(moves.HAND_LETTERS))
        # Let the parser say what the other words mean, with cards that are sure to please it.
        others = [token for token in tokens if not token.isdecimal() and not set(token) <= set(moves.HAND_LETTERS)]
        try:
            shape = parse(f"play a 1 {' '.join(others)}: x")
        except Refusal:
            shape = None
        return moves.Play(tuple(cards), "", shape.direction if isinstance(shape, moves.Play) else None)
    assert isinstance(whole, moves.Play)
    return whole


def is_yes(answer: str) -> bool:
    return fold(answer).strip(" .!¡") in ("s", "si", "y", "yes")


def own_help() -> str:
    rows = [
        _("«preview 7 b down» lists the cards that a play must fit; «history», all moves."),
        _("«Beto: challenge 4» says who speaks. «{quit}» stops; the game is saved.", quit=word("quit")),
    ]
    return "\n".join(rows)
