"""From a plural noun to its singular, in Spanish and English.

Rule 15 rests on this, and `verify` applies it again: a new ending could make an old game's play a repeat.
"""

import re

_IRREGULAR = {
    "mice": "mouse", "lice": "louse", "feet": "foot", "teeth": "tooth", "geese": "goose", "oxen": "ox",
    "children": "child", "people": "person", "dice": "die", "cacti": "cactus", "fungi": "fungus",
    "octopi": "octopus", "antennae": "antenna", "larvae": "larva",
}  # fmt: skip
# A plural's ending, and what its singular may have in that place.
_PLURALS = [("(?<!s)s$", ""), ("(?<=[sxzo])es$|(?<=[cs]h)es$", ""), ("ies$", "y"), ("ves$", "f"), ("ves$", "fe")]
_ENDINGS = {
    "es": [*_PLURALS, ("(?<=[^ae])es$", ""), ("ces$", "z"), ("ques$", "c"), ("is$", "y")],
    "en": [*_PLURALS, ("men$", "man")],
}


def is_irregular(word: str, language: str) -> bool:
    """Whether the word is a plural such as «mice», and so surely no singular."""
    return word in _IRREGULAR and language != "es"


def singulars_of(word: str, language: str) -> list[str]:
    """Each noun whose plural this folded word could be, likeliest first."""
    if is_irregular(word, language):
        return [_IRREGULAR[word]]
    if not word.endswith(("s", "men")):
        return []
    forms = [re.sub(ending, singular, word) for ending, singular in _ENDINGS.get(language, _PLURALS)]
    return [form for form in dict.fromkeys(forms) if len(form) > 1 and form != word]
