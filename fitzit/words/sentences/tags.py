"""The parts that a word can play in a sentence."""

from enum import Enum, auto
from functools import cache


class Tag(Enum):
    # Verbs of moves. ADD takes «a» as "to"; THROW lays cards if an object follows, and discards them if not.
    PLAY = auto()
    ADD = auto()
    THROW = auto()
    DISCARD = auto()
    KEEP = auto()
    PASS = auto()
    ACCEPT = auto()
    CHALLENGE = auto()
    ARGUE = auto()
    CONCEDE = auto()
    VOTE = auto()
    GIVE = auto()
    RESIGN = auto()
    UNDO = auto()
    INSIST = auto()
    SEND = auto()
    # Opinions, whose meaning depends on the question. RIGHT is "you are right"; STUCK is "I have nothing".
    YES = auto()
    OKAY = auto()
    NO = auto()
    WRONG = auto()
    FIT = auto()
    AGREE = auto()
    RIGHT = auto()
    STUCK = auto()
    # Queries.
    HINT = auto()
    HAND = auto()
    BOARD = auto()
    OBJECTS = auto()
    RULES = auto()
    HELP = auto()
    SHOW = auto()
    # Places. WITH names a card on the table and no side of it.
    LEFT = auto()
    RIGHTWARD = auto()
    ABOVE = auto()
    BELOW = auto()
    BEFORE = auto()
    AFTER = auto()
    ROW = auto()
    COLUMN = auto()
    AROUND = auto()
    WITH = auto()
    # Small words. NAMING brings in an object; MINE starts a defence.
    THE = auto()
    SOME = auto()
    CARD = auto()
    OF = auto()
    TO = auto()
    AND = auto()
    OR = auto()
    IS = auto()
    NAMING = auto()
    OBJECT = auto()
    THAT = auto()
    MINE = auto()
    ALL = auto()
    EACH = auto()
    NONE = auto()
    COUNT = auto()
    # Words that change no move. FOOTER starts a line that a mail program adds.
    FILL = auto()
    KIND = auto()
    BYE = auto()
    PRAISE = auto()
    FOOTER = auto()
    # Words that start a clause.
    BECAUSE = auto()
    BUT = auto()
    SO = auto()
    # Words that make a move's verb no move.
    IF = auto()
    MAYBE = auto()
    ELSEWHEN = auto()
    SAID = auto()
    WAIT = auto()
    ASKS = auto()
    YOU = auto()
    # What is known by its shape or from the game. PAUSE is a comma or the like, and STOP ends a sentence.
    LETTERS = auto()
    NUMBER = auto()
    NAME = auto()
    WORD = auto()
    PAUSE = auto()
    COLON = auto()
    STOP = auto()
    QUESTION = auto()
    END = auto()


@cache
def tags(names: str) -> frozenset[Tag]:
    return frozenset(Tag[name] for name in names.split())


VERBS = tags("PLAY ADD THROW DISCARD PASS ACCEPT CHALLENGE ARGUE CONCEDE VOTE GIVE RESIGN UNDO INSIST")
SIDES = tags("LEFT RIGHTWARD ABOVE BELOW BEFORE AFTER")
PLACES = SIDES | tags("ROW COLUMN AROUND WITH")
COURTESY = tags("KIND BYE PRAISE")
LINKS = tags("BECAUSE BUT SO")
HEDGES = tags("IF MAYBE ELSEWHEN SAID WAIT ASKS")
MARKS = tags("PAUSE COLON STOP QUESTION END")
BREAKS = MARKS | LINKS
