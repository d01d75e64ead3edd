"""Each object must start with the last letter of the one before."""

from fitzit import Doubt, Messages, Proposal, Refusal, RuleOption, View, fold, hookimpl

_ = Messages(__file__)

ARTICLES = {"el", "la", "los", "las", "un", "una", "unos", "unas", "a", "an", "the"}


def summary() -> str:
    return _("Each object must start with the last letter of the one before.")


@hookimpl
def fitzit_rule_options() -> list[RuleOption]:
    return [RuleOption("strict_chain", True, _("Nobody may insist on a wrong letter and let the table decide."))]


@hookimpl
def fitzit_validate(view: View, proposal: Proposal) -> Refusal | Doubt | None:
    ending = _letters(proposal.earlier[-1])[-1:] if proposal.earlier else ""
    if _letters(proposal.object).startswith(ending):
        return None
    message = _("After «{name}», the object must start with «{letter}».", name=proposal.earlier[-1], letter=ending)
    return Refusal("wrong_letter", message) if view.rules["strict_chain"] else Doubt("wrong_letter", message)


def _letters(name: str) -> str:
    first, _space, rest = fold(name).partition(" ")
    return "".join(filter(str.isalpha, rest if rest and first in ARTICLES else first + rest))
