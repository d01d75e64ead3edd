"""Where a play's object starts and ends. Its words are kept as they were written."""

import re
from typing import NamedTuple

from .lexicon import vocabulary
from .sentence import QUOTED, REACH, Sentence
from .signatures import is_sign_off
from .tags import BREAKS, COURTESY, HEDGES, LINKS, MARKS, VERBS, Tag, tags
from .tokens import Token

_BETWEEN = tags("PAUSE STOP COLON AND FILL THAT SO TO THE KIND")
_ANNOUNCING = tags("NAMING OBJECT COLON IS")
_NEVER_IN_A_NOUN = HEDGES | tags("BYE NO IS YOU NAME OR LETTERS NUMBER ACCEPT CHALLENGE CONCEDE RESIGN WRONG STUCK")
_STARTS_A_NOUN = tags("WORD BOARD HINT RULES HAND")
_LONGEST_NOUN = 6
# Other kind words can end a name: "wild honey".
_POLITE = (
    "gracias",
    "muchas gracias",
    "por favor",
    "porfa",
    "thanks",
    "thank you",
    "please",
    "lol",
    "innit",
    "xd",
    "in mind",
)
_EDGES = re.compile(r"""^[\s"'«“‘*`_]+|(?:[^\w)]|_)+$""")


class Found(NamedTuple):
    name: str
    end: int
    #: Whether a colon or words such as «mi objeto es» brought it in.
    announced: bool
    #: Whether it came after a plain «es», which may only be describing the cards.
    described: bool
    article: bool
    #: Whether a mark stands between the cards and it.
    parted: bool
    sure: bool


def object_after(said: Sentence, cards_end: int, *, strict: bool) -> Found | None:
    """`strict` says that the cards were written as in the notation, where a colon brings in the rest of the line."""
    at, led = cards_end, set[Tag]()
    while at < cards_end + 12 and _leads_in(said, at, led):
        led.add(said[at].tag)
        at += 1
    colon = Tag.COLON in led
    article = said[at].tag is Tag.SOME or said[at - 1].tag is Tag.THE
    if said[at].tag is Tag.SOME and said[at + 1].tag not in BREAKS:
        at += 1
    announced = bool(led & (_ANNOUNCING - {Tag.IS})) or said[at - 1].word == "for"
    end = _end(said, at, commas=colon and strict)
    noun_end = end if colon and strict else _before_a_claim(said, at, end)
    if end == at or not (
        colon
        or _is_noun(said, at, noun_end, announced=announced or said[at - 1].tag is Tag.SOME)
        or (led & MARKS and _is_compound(said, at, end))
    ):
        return None
    described = Tag.IS in led and not announced and said[cards_end].tag is Tag.IS
    if Tag.IS in led and not (announced or article) and (described or said[at - 1].word != "its"):
        return None
    hedged = bool(said.tags(at, end) & tags("MAYBE WAIT ASKS IF ELSEWHEN OR")) and not strict
    no_noun = colon and said[at].tag in tags("NO STUCK MAYBE WAIT ASKS YOU") and not strict
    no_noun |= said.tags(at, end) >= tags("LETTERS NUMBER") and not strict
    # «Tu objeto» is the game's own example, copied whole.
    no_noun |= said[at].tag is Tag.OBJECT and end == at + 1
    no_noun |= not (colon or article) and is_sign_off(said, at, end)
    # In «… y probar suerte» and "c by 3 mate, a spoon", the first words may be no object.
    loose = not (article or announced or led & MARKS)
    hedged |= loose and said[end].word == "," and said[end + 1].tag is Tag.SOME
    hedged |= loose and Tag.AND in led and end > at + 1 and said[at].word.endswith(("ar", "er", "ir"))
    name = _name(said, at, noun_end)
    return (
        Found(name, end, announced, described, article, bool(led & MARKS), not hedged) if name and not no_noun else None
    )


def _before_a_claim(said: Sentence, start: int, end: int) -> int:
    """Where the noun ends in «un barreño cumple todo»."""
    claim = tags("FIT FILL ALL WITH THE CARD THAT COUNT OF")
    verbs = (at for at in range(start + 1, end - 1) if said[at].tag is Tag.FIT and said[at - 1].tag is Tag.WORD)
    return next((at for at in verbs if said.tags(at, end) <= claim), end)


def _leads_in(said: Sentence, at: int, led: set[Tag]) -> bool:
    token = said[at]
    if Tag.COLON in led:
        # After a colon, «la caja» and «es una caja» are both «caja», but «cosa rara» is itself.
        ahead = said.tags(at, at + 4)
        return said[at + 1].tag not in BREAKS and (
            token.tag is Tag.THE
            or (token.tag in tags("IS FILL NAMING") and Tag.SOME in ahead)
            or (token.tag is Tag.OBJECT and said[at + 1].tag is Tag.IS)
        )
    if token.tag is Tag.WITH:
        named = said[said.skip(at + 1, tags("THE"))].tag is Tag.OBJECT
        placed = (
            said[at - 1].tag is Tag.NUMBER and said[at + 1].tag in tags("WORD THE") and token.word in ("con", "with")
        )
        return named or placed or (said[at + 1].tag is Tag.SOME and token.word in ("con", "with"))
    if token.word in ("al", "para"):
        # «Para un reloj», but not «para empezar».
        return token.word == "para" and said[at + 1].tag in tags("SOME THE NAMING")
    if token.word == "que" and said[at + 1].tag is Tag.THE:
        return False  # «…, que la nuestra suena mucho» is a reason.
    if token.tag in tags("KIND FILL THAT"):
        # In «…, muy difícil» and «…, Papá Noel», no part alone is the object.
        return said[said.skip(at, tags("KIND FILL THAT"))].tag in _BETWEEN | _ANNOUNCING | tags("SOME PLAY")
    return token.tag in _BETWEEN | _ANNOUNCING or (token.tag is Tag.PLAY and said[at + 1].tag is Tag.SOME)


def object_before(said: Sentence, start: int) -> tuple[str, int]:
    """«Licuadora, con la a y la b», or «mi objeto es taza: a c 1». Returns the name, and where its cards start."""
    start += said[start].word in ("for", "para", "with", "con") and said[start + 1].tag is Tag.SOME
    at = said.skip(start, tags("PLAY NAMING OBJECT THE IS COLON FILL THAT MINE"))
    announced = bool(said.tags(start, at) & tags("NAMING OBJECT PLAY")) or said[at].tag is Tag.SOME
    article = at + 1 + (said[at + 1].word in ("en", "of", "about", "for"))
    if said[at].tag in tags("WORD ELSEWHEN") and said[article].tag is Tag.SOME:
        at, announced = article, True  # «Encontré un reloj», "thought of a clock".
    if not announced and [token.word for token in said.tokens[at - 2 : at]] == [",", "que"]:
        return "", start  # «El perro, que ladra, con la b.»
    if said[at].tag in tags("ROW COLUMN") and said[at - 1].tag is Tag.THE:
        return "", start  # «Alargo la fila con la c.»
    at += said[at].tag is Tag.SOME
    end = at
    while end < at + _LONGEST_NOUN and not (said[end].tag in BREAKS or _starts_cards(said, end)):
        end += 1
    if end == at or not _is_noun(said, at, end, announced=announced) or said[end - 1].tag in tags("OF TO"):
        return "", start
    last = end - 2 * (end > at + 2 and said[end - 2].tag is Tag.AND and said[end].tag is Tag.THE)  # «… y empleo la e»
    last = next((verb for verb in range(at + 1, last) if said[verb].tag is Tag.FIT), last)  # «… cumple con todo»
    while last > at + 1 and said[last - 1].tag in COURTESY | {Tag.FILL}:
        last -= 1
    links = tags("PAUSE STOP COLON SO AND IS BECAUSE") if said[end].tag in BREAKS else tags("SO AND")
    return _name(said, at, last), said.skip(end, links)


def object_in(said: Sentence, start: int, end: int) -> str:
    """The object of a clause that does nothing but name one, with an article or with words such as «digo»."""
    at = said.skip(start, tags("PLAY NAMING OBJECT THE IS FILL AND THAT WITH TO KIND OKAY MINE"))
    announced = said[at].tag is Tag.SOME or bool(said.tags(start, at) & tags("NAMING OBJECT"))
    if said[end - 1].tag is Tag.OBJECT and said[end - 2].tag is Tag.THE and said[end - 3].tag in tags("IS NAMING"):
        announced, end = True, end - 3  # "Kettle is my word."
    at += said[at].tag is Tag.SOME
    while end > at + 1 and said[end - 1].tag in COURTESY | {Tag.FILL}:
        end -= 1
    end = next((verb for verb in range(at + 1, end) if said[verb].tag is Tag.FIT), end)
    end -= end > at + 1 and said[end - 1].tag is Tag.PLAY and said[end].tag is Tag.FIT  # «… va bien»
    return _name(said, at, end) if announced and at < end and _is_noun(said, at, end, announced=True) else ""


def _starts_cards(said: Sentence, at: int) -> bool:
    if said[at].tag in tags("PLAY ADD") and said[at - 1].tag is not Tag.SOME:
        return True
    after = said.skip(at, tags("WITH THE CARD AND TO FILL HAND"))
    listed = said[after].tag is Tag.IS and said[after - 1].tag in tags("HAND CARD")
    return (
        listed
        or said[after].tag in tags("LETTERS NUMBER PLAY")
        or (said[at].tag is Tag.WITH and said[after].tag is Tag.ALL)
    )


def _end(said: Sentence, start: int, *, commas: bool) -> int:
    """The end of the object's clause, less any courtesy. A comma ends it, unless what follows is more of it."""
    at = start
    while at < start + 5 * REACH:
        token = said[at]
        if token.tag in BREAKS and not _is_inside(said, at, commas=commas):
            break
        if at > start and token.tag is Tag.AND and said.ends_clause(at):
            break
        at += 1
    last = at - (at > start + 2 and said[at - 1].tag is Tag.NAME and said[at - 2].tag is Tag.BYE)
    while (
        last > start + 1
        and (said[last - 1].tag is Tag.BYE or said[last - 1].word in _POLITE or _is_laugh(said[last - 1]))
        and said[last - 2].tag not in tags("OF TO SOME")
    ):
        last -= 1
    return last


def _is_laugh(token: Token) -> bool:
    return token.tag is Tag.KIND and not set(token.word.split()) <= vocabulary()


def _is_inside(said: Sentence, at: int, *, commas: bool) -> bool:
    token, after = said[at], said[at + 1]
    if token.tag in LINKS or after.tag is Tag.END:
        return False
    if token.tag in tags("PAUSE STOP") and token.start == said[at - 1].end and token.end == after.start:
        return token.word in ("-", "/", ".")  # "T-shirt"
    if token.word == ".":
        return said[at - 1].word in ("sr", "sra", "dr", "dra", "mr", "mrs", "st")
    goes_on = after.tag is Tag.OF or (
        commas and after.tag not in COURTESY | LINKS | VERBS | HEDGES | tags("NO NAME OKAY YES FILL")
    )
    return token.word in (",", ":", "(", ")", "-") and goes_on


def _is_noun(said: Sentence, start: int, end: int, *, announced: bool) -> bool:
    """After an article, almost any word is a noun. With nothing to bring it in, it must be no word of the grammar."""
    if (
        said[start].tag is Tag.CARD
        and said[start + 1].tag not in tags("OF WORD")
        and said[start - 1].tag is not Tag.SOME
    ):
        return False
    if end - start > _LONGEST_NOUN + 2 * announced or said.tags(start + announced, end) & _NEVER_IN_A_NOUN:
        return False
    # An article with no preposition before it shows that the word there is a verb: «prolongo la fila».
    if any(said[at].tag is Tag.THE and said[at - 1].tag is Tag.WORD for at in range(start + 1, end)):
        return False
    inner = [token.word for token in said.tokens[start + 1 : end] if token.tag is Tag.SOME]
    if inner and not announced and (inner != ["a"] or said.setting.language == "en"):
        return False  # "Start easy with an apple."
    if announced:
        return said[start].tag not in HEDGES | tags("NO NONE STUCK THAT YOU NAME NUMBER YES TO OF AND")
    return said[start].tag in _STARTS_A_NOUN and not said.tags(start, end) & tags("THAT FIT")


def _is_compound(said: Sentence, start: int, end: int) -> bool:
    """«Mando a distancia» and "dump truck" only start as moves do."""
    present = said.tags(start, end)
    small = tags("FILL THAT OF TO AND WITH BYE PRAISE YES OKAY SOME")
    plain = said[start].tag not in small and said[start].word not in _POLITE and not present & _NEVER_IN_A_NOUN
    return plain and end - start <= 4 and said[end - 1].tag is Tag.WORD and Tag.THE not in present


def _name(said: Sentence, start: int, end: int) -> str:
    low, high = said[start].start, said[end - 1].end
    near = max(0, low - 40)
    for quoted in QUOTED.finditer(said.line, near, high + 40):
        if quoted.start() < high and low < quoted.end():
            return quoted[1].strip(" .,")
    name = _EDGES.sub("", said.line[low:high])
    name += "." * bool(re.search(r"\b[A-Z]\.[A-Z]$", name))
    return name + ")" * (name.count("(") > name.count(")"))
