"""Putting a verdict's grounds into the player's language."""

import re

from fitzit import Messages, language
from fitzit.lore import Finding, Labels, Scale, Trait

from .wordlists import word_file

_ = Messages(__file__)

MOST_GROUNDS = 3

_IRREGULAR = {
    "is": "is not",
    "can": "cannot",
    "has": "does not have",
    "goes": "does not go",
    "existed": "did not exist",
}
_SECOND_VERB = re.compile(r" or (is|has|gets|can|honks)\b")


def reason(finding: Finding, labels: Labels) -> str:
    """A clause such as «es de metal», with no capital or full stop."""
    if not finding.grounds:
        return _("it is a matter of opinion")
    return "; ".join(
        _trait(ground, labels) if isinstance(ground, Trait) else _scale(ground, labels)
        for ground in finding.grounds[:MOST_GROUNDS]
    )


def _trait(trait: Trait, labels: Labels) -> str:
    phrase = trait.phrases.get(language()) or _("has the trait «{name}»", name=trait.phrase(language()) or trait.name)
    match labels.verdict(trait):
        case "yes":
            return _("it {trait}", trait=phrase)
        case "no":
            return (
                _("it {trait}", trait=denied)
                if (denied := _denied(phrase))
                else _("it is not true that it {trait}", trait=phrase)
            )
        case "maybe":
            return _("it depends whether it {trait}", trait=phrase)
    return _("the referee does not know whether it {trait}", trait=phrase)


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


def _scale(scale: Scale, labels: Labels) -> str:
    name = scale.phrase(language()) or scale.name
    if scale.name not in labels.spans:
        return _("the referee does not know its {scale}", scale=name)
    first, last = labels.spans[scale.name]
    if (first, last) == (0, len(scale.steps) - 1):
        return _("its {scale} could be any", scale=name)
    least, most = (word_file("steps")[language()].get(scale.steps[i], f"«{scale.steps[i]}»") for i in (first, last))
    if first == last:
        return _("in {scale} it is like {step}", scale=name, step=least)
    return _("in {scale} it is between {least} and {most}", scale=name, least=least, most=most)
