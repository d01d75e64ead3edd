"""Random players, who try legal and illegal moves alike."""

import fitzit
from fitzit import moves


def legal_play(view, chance, name):
    opening = chance.choice(view.openings)
    before, after, _ = chance.choice(list(opening.ways(len(view.hand))))
    letters = chance.sample(moves.HAND_LETTERS[: len(view.hand)], before + after)
    return moves.Play((*letters[:before], opening.anchor, *letters[before:]), name, opening.direction)


def sensible_move(view, chance):
    """A legal answer to what this side is being asked."""
    if view.phase == "play":
        if chance.random() < 0.2:
            return moves.Discard("".join(chance.sample("abcde"[: len(view.hand)], min(view.box, len(view.hand), 2))))
        return legal_play(view, chance, f"cosa {view.step}")
    if view.phase == "challenge":
        targets = [
            n for n in (None, *(placed.number for placed in view.play.line.cards)) if n not in view.play.challenged
        ]
        return moves.Challenge(chance.choice(targets)) if targets and chance.random() < 0.2 else moves.Accept()
    if view.phase == "argue":
        return moves.Argue("porque sí") if chance.random() < 0.7 else moves.Concede()
    if view.phase == "vote":
        return moves.Vote(chance.random() < 0.5)
    return moves.Give(((chance.choice(view.allowance.recipients), chance.randint(0, view.allowance.total)),))


def wild_move(view, chance):
    """Any move at all, most often a wrong one."""
    number = chance.randint(0, len(view.grid) + 2)
    line = [*chance.choices("abcdef", k=chance.randint(1, 4)), number, *([chance.randint(1, 4)] * chance.randint(0, 1))]
    chance.shuffle(line)
    play = moves.Play(
        tuple(line), chance.choice([*view.objects, f"otra {view.step}"]), chance.choice(["across", "down", None])
    )
    others = [
        moves.Discard("".join(chance.choices("abcdef", k=chance.randint(0, 5)))),
        moves.Accept(),
        moves.Challenge(number),
        moves.Argue("sí"),
        moves.Concede(),
        moves.Vote(True),
        moves.Give(((chance.choice(view.sides).name, chance.randint(0, 4)),)),
        moves.Undo(),
        moves.Miss(),
        moves.Say("hola"),
        moves.Trust(chance.random() < 0.3),
    ]
    return moves.Resign() if chance.random() < 0.01 else chance.choice([play, play, play, *others])


def attempts(game, chance, hold=False, most=600):
    """Play on, yielding after each attempt: the move, and its refusal if there was one."""
    names = list(game.seats)
    for _ in range(most):
        if game.over:
            return
        if chance.random() < 0.5:
            name = chance.choice(names)
            move = wild_move(game.view(name), chance)
        else:
            name = chance.choice(game.waiting_for)
            move = sensible_move(game.view(name), chance)
        try:
            game.move(name, move, hold=hold)
        except fitzit.Refusal as refusal:
            yield move, refusal
        else:
            yield move, None
