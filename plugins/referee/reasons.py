"""Putting a verdict's grounds into the player's language."""

import re
from functools import lru_cache

from fitzit import Messages, language
from fitzit.lore import Finding, Labels, Lore, Scale, Trait, Vocabulary

from .wordlists import word_file

_ = Messages(__file__)

# An object has one trait of each of these groups, so that one says why it lacks another.
EXCLUSIVE = ("material", "colour", "category")

_IRREGULAR = {
    "is": "is not",
    "can": "cannot",
    "has": "does not have",
    "goes": "does not go",
    "existed": "did not exist",
}
_BRACKETS = re.compile(r"\([^()]*\)")
_SECOND_VERB = re.compile(r" or (is|has|gets|can|honks)\b")


def reason(finding: Finding, labels: Labels, script: str, lore: Lore) -> str:
    """The one fact that a person would give, such as «es de metal», with no capital or full stop. It may be none."""
    if finding.why:
        return finding.why
    grounds = finding.grounds
    traits = [ground for ground in grounds if isinstance(ground, Trait)]
    if finding.verdict == "maybe":
        return reason_to_allow(script, lore)
    if finding.verdict == "unknown":
        untold = [trait for trait in traits if labels.verdict(trait) == "unknown"]
        return _("the referee does not know whether it {trait}", trait=_phrase(untold[0])) if untold else ""
    if finding.verdict == "yes":
        return reason_for(script, labels, lore)
    return _against(finding, labels, script, lore.vocabulary) or ("" if finding.firm else _("that is not usually so"))


def reason_to_allow(script: str, lore: Lore) -> str:
    """Why a card may fit. One that surely fits nothing is a card of opinion."""
    return _("it depends on which one") if lore.fit(script).yes else _("it is a matter of opinion")


def reason_for(script: str, labels: Labels, lore: Lore) -> str:
    """Why a card fits: the first of its script's short alternatives that holds. A long one has no one fact."""
    for alternative in _short_alternatives(script):
        if (finding := lore.examine(alternative, labels)).verdict == "yes" and (finding.grounds or finding.why):
            if finding.why:
                return finding.why
            # What it has says more than what it lacks.
            told = sorted(finding.grounds, key=lambda one: isinstance(one, Trait) and not labels.yes & one.bit)
            return _fact(told[0], labels)
    return ""


@lru_cache(maxsize=4096)
def _short_alternatives(script: str) -> list[str]:
    """Those that name one or two things and have no brackets."""
    outline = script
    while _BRACKETS.search(outline):
        outline = _BRACKETS.sub("…", outline)
    return [part for part in outline.split(" or ") if "…" not in part and part.count(" and ") < 2]


def _against(finding: Finding, labels: Labels, script: str, vocabulary: Vocabulary) -> str:
    if not finding.grounds:
        return ""
    first, *others = finding.grounds
    if isinstance(first, Scale):
        return _fact(first, labels)
    if labels.yes & first.bit:
        return "" if others else _fact(first, labels)
    alike = all(isinstance(other, Trait) and other.group == first.group for other in others)
    rivals = labels.yes & vocabulary.groups[first.group] if first.group in EXCLUSIVE and alike else 0
    if rivals and (first.group != "category" or first.name in ("animal", "plant")):
        return _fact(vocabulary.traits[vocabulary.names(rivals)[0]], labels)
    # To deny the card's own words would tell nobody anything.
    return "" if others or not finding.firm or " and " not in script.partition(" or ")[0] else _fact(first, labels)


def _phrase(trait: Trait) -> str:
    return trait.phrases.get(language()) or _("has the trait «{name}»", name=trait.phrase(language()) or trait.name)


def _fact(ground: Trait | Scale, labels: Labels) -> str:
    if isinstance(ground, Scale):
        return _measure(ground, labels)
    phrase = _phrase(ground) if labels.yes & ground.bit else _denied(_phrase(ground))
    return _("it {trait}", trait=phrase) if phrase else ""


def _denied(phrase: str) -> str | None:
    """A trait's phrase in the negative, where a simple rule gives it."""
    if language() == "es":
        return phrase.removeprefix("no ") if phrase.startswith("no ") else f"no {phrase}"
    verb, space, rest = phrase.partition(" ")
    if _SECOND_VERB.search(phrase):
        return None
    if verb in _IRREGULAR:
        return _IRREGULAR[verb] + space + rest
    if re.fullmatch(r"[a-z]+s", verb) and not re.match(r"(and|or) ", rest):
        return "does not " + re.sub(r"ies$", "y", re.sub(r"(?<=ch|sh|ss)es$|(?<!ie)s$", "", verb)) + space + rest
    return None


def _measure(scale: Scale, labels: Labels) -> str:
    first, last = labels.spans[scale.name]
    step = scale.steps[(first + last + 1) // 2]
    like = word_file("steps")[language()].get(step, f"«{step}»")
    told = {
        "size": _("it is about the size of {like}", like=like),
        "weight": _("it weighs about as much as {like}", like=like),
        "price": _("it costs about as much as {like}", like=like),
    }
    return told.get(scale.name) or _("its {scale} is {like}", scale=scale.phrase(language()) or scale.name, like=like)
