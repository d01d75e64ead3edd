"""Splitting text into what is seen as one sign: a letter with its accents, or an emoji of several characters."""

import re
import unicodedata

_JOINER = "\u200d"
_FLAG_HALF = re.compile("[\U0001f1e6-\U0001f1ff]")
_SKIN_TONE = re.compile("[\U0001f3fb-\U0001f3ff]")
#: What asks for a sign to be drawn as an emoji, even if the text's font has it.
AS_EMOJI = re.compile("[\ufe0f\u20e3]")
#: Scripts whose letters change shape or order beside each other: from Hebrew to Burmese, Khmer, and Arabic's forms.
JOINING = re.compile("[\u0590-\u109f\u1780-\u17ff\ufb1d-\ufdff\ufe70-\ufefc]")


def clusters(text: str) -> list[str]:
    found: list[str] = []
    for sign in text:
        if found and found[-1] != " " and _continues(found[-1], sign):
            found[-1] += sign
        else:
            found.append(sign)
    return found


def _continues(cluster: str, sign: str) -> bool:
    if unicodedata.category(sign) in ("Mn", "Mc", "Me", "Cf"):
        return True
    if cluster.endswith(_JOINER) or _SKIN_TONE.match(sign):
        return cluster[0] > "\u2000" and sign > "\u2000"
    return bool(_FLAG_HALF.fullmatch(cluster) and _FLAG_HALF.match(sign))


def visible(cluster: str) -> str:
    """Without the joiners, tags and variation selectors, for which a font needs no glyph."""
    bare = re.sub("[\ufe00-\ufe0f\U000e0100-\U000e01ef]", "", cluster)
    return "".join(sign for sign in bare if unicodedata.category(sign) != "Cf")


def right_to_left(text: str) -> bool:
    return not text.isascii() and any(unicodedata.bidirectional(letter) in ("R", "AL") for letter in text)
