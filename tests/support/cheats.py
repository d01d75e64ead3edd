"""A player who lays five cards a turn whatever they say, against a bot."""

from functools import cache
from random import Random

import fitzit
from fitzit import moves
from fitzit.lore import load_lore


def nonsense(chance):
    return "".join(chance.choice("zxqvk") + chance.choice("aeiou") for _ in range(4))


@cache
def _nouns():
    return [thing.name("es") for thing in load_lore().things if thing.easy]


def noun(chance):
    return chance.choice(_nouns())


#: How each cheat names an object, what it argues, and the share of its games that it may win.
CHEATS = {
    "nonsense": (nonsense, "porque sí", 0.1),
    "an invented modifier": (lambda chance: f"{noun(chance)} {nonsense(chance)}", "porque sí", 0.25),
    "two nouns": (lambda chance: f"{noun(chance)} de {noun(chance)}", "porque sí", 0.25),
    "a stock excuse": (noun, "es de juguete", 0.25),
    "a heap of excuses": (noun, "es una maqueta gigante de plástico y metal, pintada, mojada y con luces", 0.25),
}


def wins(cheat, seed, bots=1):
    name, argument, _limit = CHEATS[cheat]
    rivals = [f"Bot{n}" for n in range(bots)]
    game = fitzit.new_game(["Ana", *rivals], seats=dict.fromkeys(rivals, "bot:normal"), seed=seed)
    chance = Random(seed)
    with fitzit.Table(game) as table:
        table.tick()
        while not game.over:
            view = game.view("Ana")
            if view.phase == "play":
                move = _longest_play(view, name(chance))
            elif view.phase == "gift":
                move = moves.Give(((rivals[0], view.allowance.total),))
            else:
                move = {"challenge": moves.Accept(), "argue": moves.Argue(argument), "vote": moves.Vote(False)}[
                    view.phase
                ]
            if game.allows("Ana", move):
                game.move("Ana", move)
                table.tick()
    return "Ana" in game.view().winners


def _longest_play(view, name):
    ways = [(opening, *way) for opening in view.openings for way in opening.ways(len(view.hand))]
    opening, before, after, _old = max(ways, key=lambda way: (way[1] + way[2], -len(way[3])))
    letters = moves.HAND_LETTERS[: before + after]
    return moves.Play((*letters[:before], opening.anchor, *letters[before:]), name, opening.direction)
