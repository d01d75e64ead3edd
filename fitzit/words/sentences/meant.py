"""Which of a sentence's clauses are its moves. What is said outright counts before any opinion."""

from ...base.i18n import Messages
from ...model import moves as mv
from .sentence import Clause, Sense, Sentence
from .tags import Tag, tags
from .weighing import argued, weigh, which_card

_ = Messages(__file__)


def meant(said: Sentence, clauses: list[Clause]) -> list[Clause]:
    """Each is a MOVE or UNCLEAR."""
    setting = said.setting
    for clause in clauses:
        # «Perdí» and "my mistake" are only remarks from someone who has nothing to defend.
        if clause.move == mv.Concede() and setting.phase and not setting.defending:
            no_quarrel = any("argu" in token.word for token in said.tokens[clause.start : clause.end])
            clause.sense, clause.move = Sense.YES if no_quarrel else Sense.OTHER, None
    outright = _without_echoes([clause for clause in clauses if clause.sense in (Sense.MOVE, Sense.UNCLEAR)])
    # «¿Blanda? Ni hablar» takes its card from the question.
    stated = [clause for clause in clauses if not clause.asks or setting.phase == "challenge"]
    # "Hang on, 2 doesn't fit" goes on to say it.
    objects = bool(clauses) and clauses[-1].sense is Sense.MISFITS and bool(clauses[-1].target)
    if not outright and Tag.WAIT in said.tags(0, said.last) and setting.phase != "argue" and not objects:
        return []  # «No, espera.»
    if not outright:
        says_something = any(not clause.asks and clause.sense is not Sense.COURTESY for clause in clauses)
        weighed = weigh(said, stated) if stated and (says_something or not any(one.asks for one in clauses)) else None
        return [weighed] if weighed else []
    # In «cambio la b, que no me sirve», the opinion is of the b.
    turn = next((clause.start for clause in outright if isinstance(clause.move, mv.Discard)), said.last)
    opinions = [clause for clause in stated if not clause.within(outright) and (clause.start < turn or clause.target)]
    answer = weigh(said, opinions) if opinions else None
    outright = [_in_this_phase(said, clause, clauses, answer) for clause in outright]
    first = outright[0]
    # «Vale. Ahora yo: …» accepts, and «La 2 no pega. Pongo…» challenges.
    own_turn = isinstance(first.move, mv.Play | mv.Discard) or first.draft
    if own_turn and answer and answer.move and setting.phase == "challenge":
        return [answer, *outright] if answer.move != mv.Accept() or answer.start < first.start else outright
    return outright


def _without_echoes(found: list[Clause]) -> list[Clause]:
    """«Quiero jugar. Pongo…» and «protesto: desafío la 2» say one thing."""
    kinds = {type(clause.move) for clause in found if clause.sense is Sense.MOVE}

    def echoes(clause: Clause) -> bool:
        if clause.sense is Sense.MOVE:
            beside_conceding = mv.Concede in kinds and isinstance(clause.move, mv.Undo | mv.Accept)
            return beside_conceding or (len(kinds) > 1 and isinstance(clause.move, mv.Query))
        vague = not (clause.move or clause.offers)
        return bool(kinds) and not clause.draft and (vague or type(clause.move) in kinds or mv.Concede in kinds)

    # An argument takes the whole line, so a second one adds nothing.
    # After a challenge, «que se vote» adds nothing either.
    repeats = [clause for clause in found if isinstance(clause.move, mv.Argue)][mv.Challenge not in kinds :]
    return [clause for clause in found if not (echoes(clause) or clause.within(repeats))]


def _gives_up_this_card(said: Sentence) -> bool:
    """«Vale, me rindo» answers the challenge. With no «vale», it may be the game that is given up."""
    words = {token.word for token in said.tokens}
    return bool(
        words & {"me rindo", "give up", "surrender", "tiro la toalla", "me doy por vencida"}
        and said.tags(0, said.last) & tags("OKAY YES FIT RIGHT")
    )


def _in_this_phase(said: Sentence, clause: Clause, clauses: list[Clause], answer: Clause | None) -> Clause:
    """Some verbs mean another move when the question is another. `answer` is what the other clauses come to."""
    setting, move, unclear = said.setting, clause.move, clause.sense is Sense.UNCLEAR
    question = setting.phase if setting.asked else None
    if unclear and isinstance(move, mv.Challenge):
        return which_card(said, [clause], clauses)
    if unclear and answer and answer.sense is Sense.MOVE and answer.start > clause.start:
        # «Voto: sí», and «no desafío, me vale».
        return answer if type(answer.move) is type(move) else clause
    if move == mv.Concede() and answer and answer.move == move:
        clause.inferred &= answer.inferred
    if isinstance(move, mv.Argue):
        clause.move, clause.end = mv.Argue(argued(said, clauses)), said.last
    elif question == "argue" and move == mv.Resign() and _gives_up_this_card(said):
        clause.sense, clause.move = Sense.MOVE, mv.Concede()
    elif question == "argue" and isinstance(move, mv.Accept | mv.Resign):
        clause.sense, clause.offers = Sense.UNCLEAR, [mv.Concede(), *clause.offers]
        clause.question = _("Do you give way on this challenge?")
    elif question == "argue" and move == mv.Undo():
        clause.move = mv.Concede()
    elif question == "vote" and move == mv.Accept():
        clause.move = mv.Vote(True)
    elif question == "gift" and move == mv.Discard():
        clause.move = mv.Give()
    elif question == "challenge" and move == mv.Vote(True) and not unclear:
        clause.move = mv.Accept()
    elif question == "challenge" and move == mv.Vote(False):
        return which_card(said, [clause], clauses)
    return clause
