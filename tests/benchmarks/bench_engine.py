"""Random play through the public API, beside rlcard's UNO.

A decision is the same in both: get the mover's view with its legal moves, pick one by chance, and make it.
Dealing is timed too. fitzit's plays go through the classic hooks, with the referee off.
"""

import random
import statistics
import time

from measure import Figure

import fitzit
from fitzit import moves
from fitzit.packs import load_deck

SECONDS = 1.0
ACCEPT, ARGUE, CHALLENGE = moves.Accept(), moves.Argue("sí"), moves.Challenge()


def random_move(view, chance):
    phase = view.phase
    if phase == "challenge":
        return CHALLENGE if chance.random() < 0.1 and not view.play.challenged else ACCEPT
    if phase == "play":
        opening = chance.choice(view.openings)
        before, after, _ = chance.choice(opening.ways(len(view.hand)))
        line = (*"abcde"[:before], opening.anchor, *"abcde"[before : before + after])
        return moves.Play(line, f"cosa {view.turn}", opening.direction)
    if phase == "argue":
        return ARGUE
    if phase == "vote":
        return moves.Vote(chance.random() < 0.5)
    return moves.Give(((chance.choice(view.allowance.recipients), None),))


def fitzit_game(deck, chance):
    game = fitzit.new_game(list("ABCD"), packs=deck, seed=chance.getrandbits(32), rules={"referee": "off"})
    decisions = 0
    while waiting := game.waiting_for:
        game.move(waiting[0], random_move(game.view(waiting[0]), chance))
        decisions += 1
    return decisions


def uno_game(env, chance):
    state, _ = env.reset()
    decisions = 0
    while not env.is_over():
        state, _ = env.step(chance.choice(list(state["legal_actions"])))
        decisions += 1
    return decisions


def rate(play, table):
    chance, decisions, start = random.Random(1), 0, time.perf_counter()
    while (spent := time.perf_counter() - start) < SECONDS:
        decisions += play(table, chance)
    return decisions / spent


def run(folder):
    import rlcard

    deck, env = load_deck(["es-base"]), rlcard.make("uno", config={"seed": 1})
    rounds = [(rate(fitzit_game, deck), rate(uno_game, env)) for _ in range(5)]
    ours, theirs = (statistics.median(rates) for rates in zip(*rounds, strict=True))
    yield Figure("Random play in fitzit, decisions a second", ours, "/s")
    yield Figure("Random play in rlcard's UNO, decisions a second", theirs, "/s")
    yield Figure("  fitzit's rate over UNO's", ours / theirs, "x")
