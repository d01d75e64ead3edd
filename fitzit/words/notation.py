"""The move language, in Spanish and English: text to moves and back."""

import re
from collections.abc import Callable, Iterable

import msgspec

from ..base.errors import Refusal
from ..base.i18n import Messages, language
from ..base.text import clean, clean_all, closest, fold
from ..model import moves as mv
from ..model.grid import Direction

_ = Messages(__file__)

LONGEST_LINE = 2000
LONGEST_OBJECT = 200

# Each English word with its Spanish one, then any other spellings that are understood.
_VERBS = {
    "play": "jugar juego", "insist": "insistir insisto", "discard": "descartar descarto", "pass": "pasar paso",
    "accept": "aceptar acepto", "challenge": "desafiar desafío", "argue": "argumentar argumento",
    "concede": "ceder cedo", "vote": "votar voto", "give": "dar doy regalar", "resign": "abandonar",
    "undo": "deshacer", "trust": "confiar", "distrust": "desconfiar", "say": "decir",
}  # fmt: skip
_QUERIES = {
    "board": "tablero mesa table", "hand": "mano", "objects": "objetos", "hint": "pista", "rules": "reglas",
    "help": "ayuda ?", "quit": "salir exit",
}  # fmt: skip
_WORDS = {
    "across": "fila horizontal row", "down": "columna vertical column", "object": "objeto", "yes": "sí s y",
    "no": "no n", "none": "nada ninguna nothing 0", "to": "a", "all": "todo todas", "easy": "fácil",
    "casual": "tranquilo", "hard": "difícil",
}  # fmt: skip
_COUNTS = {"un": 1, "una": 1, "uno": 1, "one": 1, "dos": 2, "two": 2, "tres": 3, "three": 3, "cuatro": 4, "four": 4}
_FILLERS = {"y", "and", "en", "in", "carta", "cartas", "card", "cards", "el", "la", "las", "the"}


def _meanings(table: dict[str, str]) -> dict[str, str]:
    return {fold(spelling): key for key, others in table.items() for spelling in (key, *others.split())}


_VERB_OF = _meanings(_VERBS | _QUERIES)
_WORD_OF = _meanings(_WORDS)
_SPANISH = {key: others.split()[0] for key, others in (_VERBS | _QUERIES | _WORDS).items()}
_OPENING = re.compile(r"""[\s"'«“‘¡¿*`]*([^\W\d_]+|\?$)(.*)""")
_PREPOSITION = re.compile(r"(?<!la )(?<!carta )\b(?:de|a) (?:la|las|el)\b")
_NEXT_SENTENCE = re.compile(r"(?<=\w{4})[.!]+ (?=[A-ZÁÉÍÓÚ¡¿])")
_TRIM = " .!?\"'»”’*`"


def word(english: str) -> str:
    """A word of the move language, in the current language."""
    return _SPANISH[english] if language() == "es" else english


def meaning_of(spelling: str) -> str:
    """The English word that a spelling in either language stands for. Any other is only folded."""
    return _WORD_OF.get(fold(spelling), fold(spelling))


def verbs() -> list[str]:
    """Every word that a line can start with, in the current language."""
    return [word(verb) for verb in _VERBS | _QUERIES]


def nearest_verb(text: str) -> str | None:
    """The verb, in the current language, that a word is probably a misspelling of."""
    text = fold(text[:40])
    spellings = [spelling for spelling in _VERB_OF if spelling[0] == text[:1] and abs(len(spelling) - len(text)) < 3]
    own = [spelling for spelling in spellings if (spelling == _VERB_OF[spelling]) == (language() != "es")]
    near = closest(text, own, cutoff=0.75) if len(text) > 2 else None
    return word(_VERB_OF[near]) if near else None


def is_verb(text: str) -> bool:
    return fold(text) in _VERB_OF


def verb_of(line: str) -> str | None:
    """The English verb that a line starts with, if it starts with one."""
    found = _OPENING.match(clean(line[:LONGEST_LINE]))
    return _VERB_OF.get(fold(found[1])) if found else None


def split_speaker(line: str, names: Iterable[str]) -> tuple[str | None, str]:
    """Part `Beto: desafiar 4` into its speaker, if that is one of these names, and its move."""
    head, colon, rest = line.partition(":")
    speaker = next((name for name in names if fold(name) == fold(head)), None) if colon else None
    return (speaker, rest.strip()) if speaker else (None, line)


def parse(line: str) -> mv.Move | mv.Query:
    """Read one line, or raise a `Refusal` with the code `unreadable`."""
    if len(line) > LONGEST_LINE:
        raise too_long()
    found = _OPENING.match(clean(line).replace("：", ":"))
    verb = _VERB_OF.get(fold(found[1])) if found else None
    if not found or not verb:
        raise _no_verb(found[1] if found else clean(line))
    if verb not in _QUERIES and verb not in ("say", "argue") and "?" in found[2].partition(":")[0]:
        raise _unreadable(_("That reads as a question, so nothing was done."))
    if reader := _READERS.get(verb):
        return reader(found[2])
    if found[2].strip(_TRIM + ",:;"):
        raise _unreadable(_("Write «{word}» alone, with nothing after it.", word=word(verb)))
    return _BARE.get(verb) or mv.Query(verb)


def checked(move: object) -> mv.Move:
    """A move that a player sent as an object, made safe and held to the limits of one that is typed."""
    try:
        made: mv.Move = msgspec.convert(clean_all(msgspec.to_builtins(move)), mv.Move)
    except (TypeError, ValueError, msgspec.MsgspecError) as error:
        raise _unreadable(_("That is no move ({error}).", error=clean(str(error))[:200])) from None
    if isinstance(made, mv.Miss | mv.Reseat | mv.Join):
        raise _unreadable(_("Only the host can make that move."))
    # Reading it back applies the parser's limits. A gift's recipients are for the rules to check.
    line = write(made)
    if not isinstance(made, mv.Give) or len(line) > LONGEST_LINE:
        parse(line)
    return made


def too_long() -> Refusal:
    return _unreadable(_("That line is over {most} letters long. Shorten it.", most=LONGEST_LINE))


def _unreadable(message: str) -> Refusal:
    return Refusal("unreadable", message)


def _no_verb(first: str) -> Refusal:
    message = _("I don't understand «{text}».", text=first[:40])
    if near := nearest_verb(first):
        return _unreadable(message + " " + _("Did you mean «{word}»?", word=near))
    return _unreadable(message + " " + _("Start with a word such as play, discard or accept; «help» lists them all."))


def _tokens(text: str) -> list[str]:
    # Before an article, «de» and «a» are Spanish words and not the cards d, e and a.
    if preposition := _PREPOSITION.search(fold(text)):
        return [preposition[0]]
    found = re.findall(r"\d{1,9}|[^\W\d_]+", fold(text))
    return [token for token in found if token not in _FILLERS]


def _cards(token: str) -> list[str | int] | None:
    """A grid number, or hand letters, which may be run together."""
    if token.isdecimal():
        return [int(token)]
    return [*token] if len(token) == 1 or set(token) <= set(mv.HAND_LETTERS) else None


def _play(rest: str, insist: bool = False) -> mv.Play:
    shape = _("A play reads: play a 1 b across: object. Letters are cards in your hand; numbers, cards on the table.")
    head, colon, name = rest.lstrip(" :").partition(":")
    # Without a colon, the direction still shows where the object starts.
    if not colon and (found := re.match(r"(.*?(?:fila|columna|across|down))\b(.*)", head, re.IGNORECASE)):
        head, name = found.groups()
    line: list[str | int] = []
    direction: Direction | None = None
    for token in _tokens(head):
        if _WORD_OF.get(token) in ("across", "down") and not direction:
            direction = "across" if _WORD_OF[token] == "across" else "down"
        elif cards := _cards(token):
            line += cards
        else:
            raise _unreadable(_("«{text}» is neither a card nor a direction.", text=token[:40]) + " " + shape)
    name = _NEXT_SENTENCE.split(name, maxsplit=1)[0].strip(' .,;"«»“”*`')
    if not any(isinstance(card, str) for card in line):
        raise _unreadable(_("Say which cards of your hand you lay.") + " " + shape)
    if not any(isinstance(card, int) for card in line):
        raise _unreadable(_("Say which card on the table your line goes through.") + " " + shape)
    if not name.strip(_TRIM + ":"):
        raise _unreadable(_("Name your object after a colon.") + " " + shape)
    if len(name) > LONGEST_OBJECT:
        raise _unreadable(_("An object's name takes at most {most} letters.", most=LONGEST_OBJECT))
    return mv.Play(tuple(line), name, direction, insist)


def _discard(rest: str) -> mv.Discard:
    tokens = _tokens(rest)
    if tokens in (["nada"], ["none"], ["nothing"]):
        return mv.Discard()
    if not tokens or not all(_cards(token) and not token.isdecimal() for token in tokens):
        raise _unreadable(_("Name the cards by their letters: discard b d. To keep them all: pass."))
    return mv.Discard("".join(tokens))


def _challenge(rest: str) -> mv.Challenge:
    head, _colon, reason = rest.lstrip(" :").partition(":")
    match _tokens(head):
        case [token] if token.isdecimal():
            return mv.Challenge(int(token), reason.strip())
        case [token] if _WORD_OF.get(token) == "object":
            return mv.Challenge(None, reason.strip())
    raise _unreadable(_("Challenge one card by its number, or the object: «challenge 4: reason», «challenge object»."))


def _vote(rest: str) -> mv.Vote:
    answer = _WORD_OF.get(fold(rest).strip(_TRIM + ",:¡").removeprefix("que "))
    if answer not in ("yes", "no"):
        raise _unreadable(_("Write «vote yes» if it fits, or «vote no» if it doesn't."))
    return mv.Vote(answer == "yes")


_COUNT = rf"(\d{{1,9}}|(?:{'|'.join(_COUNTS)}|all|todo|todas)\b) ?(?:(?:cartas?|cards?)\b ?)?"


def _give(rest: str) -> mv.Give:
    text = " ".join(re.sub("[,;:]", " ", fold(rest)).split()).strip(_TRIM)
    if _WORD_OF.get(text) == "none":
        return mv.Give()
    parts = re.split(rf"(?:^| (?:y |and )?){_COUNT}(?:a|to|para) ", text)
    if len(parts) == 1 and (found := re.fullmatch(rf"{_COUNT}(?:(?<= )(.+))?|(?:a|to|para) (.+)", text)):
        parts = ["", found[1] or "all", found[2] or found[3] or ""]
    if parts[0] or len(parts) == 1:
        raise _unreadable(_("Say how many and to whom: «give 1 to Beto, 2 to Caro», or «give none»."))
    counts = [int(count) if count.isdecimal() else _COUNTS.get(count) for count in parts[1::2]]
    return mv.Give(tuple(zip(parts[2::2], counts, strict=True)))


def _say(rest: str) -> mv.Say:
    if not (text := rest.lstrip(" :,")):
        raise _unreadable(_("Write your remark after the word: «say: good luck!»."))
    return mv.Say(text)


_READERS: dict[str, Callable[[str], mv.Move]] = {
    "play": _play,
    "insist": lambda rest: _play(rest, insist=True),
    "discard": _discard,
    "challenge": _challenge,
    "argue": lambda rest: mv.Argue(rest.lstrip(" :,")),
    "vote": _vote,
    "give": _give,
    "say": _say,
}
_BARE: dict[str, mv.Move] = {
    "pass": mv.Discard(), "accept": mv.Accept(), "concede": mv.Concede(), "resign": mv.Resign(), "undo": mv.Undo(),
    "trust": mv.Trust(), "distrust": mv.Trust(on=False),
}  # fmt: skip


def write(move: mv.Move) -> str:
    """The move as a player would type it, in the current language. A host's moves have no words, and give ""."""
    match move:
        case mv.Play():
            parts = [word("insist" if move.insist else "play"), *map(str, move.line)]
            return " ".join([*parts, word(move.direction)] if move.direction else parts) + f": {move.object}"
        case mv.Discard() if move.letters:
            return " ".join([word("discard"), *move.letters])
        case mv.Challenge():
            target = word("object") if move.number is None else move.number
            return f"{word('challenge')} {target}" + (f": {move.reason}" if move.reason else "")
        case mv.Argue() | mv.Say():
            return f"{word('say' if isinstance(move, mv.Say) else 'argue')}: {move.text}".rstrip()
        case mv.Vote():
            return f"{word('vote')} {word('yes' if move.yes else 'no')}"
        case mv.Give():
            shares = [
                f"{word('all') if count is None else count}" + (f" {word('to')} {name}" if name else "")
                for name, count in move.shares
            ]
            return f"{word('give')} {', '.join(shares) or word('none')}"
    return next((word(verb) for verb, bare in _BARE.items() if bare == move), "")
