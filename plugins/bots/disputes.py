"""What a bot says about a play on the table: its challenge, its defence and its vote."""

from random import Random

from fitzit import Desk, Judgement, Messages, OpenPlay, Placed, View, events, moves

from .characters import lines_of

_ = Messages(__file__)

# A voting bot lets a side get away with this many doubts, as rule 34 would.
MOST_BENEFITS = 3
CONCEDES_A_STRETCH = 1 / 3


class Case:
    """The open play as the referee sees it, after every argument so far."""

    def __init__(self, desk: Desk, view: View, play: OpenPlay) -> None:
        self._desk, self._view, self._play = desk, view, play
        self._meant = play.meant
        for argument in _put_to_votes(view) if play.challenged else ():
            self._meant = self._hear(argument)
        self._judgement = self._judge(self._meant)

    def answer(self, character: str) -> moves.Move:
        """Challenge the object or an old card first, since either undoes the whole play."""
        judgement, play = self._judgement, self._play
        if None not in play.challenged and (fault := self._fault_of_object()):
            return moves.Challenge(None, fault)
        if not (judgement.doubtful or "no" in judgement.cards.values()):
            return moves.Accept()
        weak = [one for one in play.line.cards if one.number not in play.challenged and self._is_weak(one)]
        if not weak:
            return moves.Accept()
        card = min(weak, key=lambda one: (one.number in play.line.new, one.card.id in judgement.doubtful))
        why = judgement.reasons.get(card.card.id) if judgement.known else _("I do not know what that is")
        return moves.Challenge(card.number, ": ".join(filter(None, [lines_of(character).doubt, why])))

    def vote(self, card: Placed | None) -> moves.Vote:
        if card is None:
            return moves.Vote(not self._fault_of_object())
        if self._judgement.standing(card.card.id) == "doubtful" and self._is_weak(card):
            return moves.Vote(_votes_won(self._view, self._play.side) < MOST_BENEFITS)
        return moves.Vote(not self._is_weak(card))

    def defence(self, card: Placed | None, character: str, chance: Random) -> moves.Move:
        if card is None:
            sound = not self._fault_of_object()
            return moves.Argue(_("You can touch it, and nothing like it has been named.")) if sound else moves.Concede()
        standing, view = self._judgement.standing(card.card.id), self._view
        plea = chance.choice(lines_of(character).pleas)
        words, voters = view.side_named(self._play.side).words, len(view.opponents) > 1
        if standing == "reasonable":
            # Voters need its reason. Without them, the ruling will give it.
            sure = voters and self._judgement.cards[card.card.id] == "yes"
            why = self._judgement.reasons.get(card.card.id) if sure else ""
            return moves.Argue(why if why and self._keeps(why, card) else plea)
        if standing == "untold":
            return moves.Argue(plea) if voters or words is None else moves.Concede()
        if (voters or words is not None) and (excuse := self._excuse(card)):
            return moves.Argue(excuse)
        if standing == "doubtful" and (voters or words) and chance.random() > CONCEDES_A_STRETCH:
            return moves.Argue(plea)
        return moves.Concede()

    def _hear(self, argument: str) -> str:
        return self._desk.hear(self._meant, argument, self._view.pack_language, self._view.lore)

    def _judge(self, phrase: str) -> Judgement:
        view, cards = self._view, [placed.card for placed in self._play.line.cards]
        return self._desk.judge(phrase, cards, view.taken, view.pack_language, view.lore)

    def _is_weak(self, card: Placed) -> bool:
        """Whether a challenge could win. Without rule 34, an unknown object would only be a tie."""
        if self._view.sides[0].words is None:
            return self._judgement.cards.get(card.card.id) == "no"
        return self._judgement.standing(card.card.id) in ("impossible", "doubtful")

    def _fault_of_object(self) -> str:
        if self._judgement.tangible == "no":
            return _("It is an idea, not a thing.")
        close = self._judgement.related_to
        return _("It is too close to «{name}».", name=close[0]) if close else ""

    def _keeps(self, argument: str, card: Placed) -> bool:
        """Whether an argument would save the card, and cost no other its place."""
        judgement, ids = self._judge(self._hear(argument)), [placed.card.id for placed in self._play.line.cards]
        fitting = [card.card.id, *(one for one in ids if self._judgement.standing(one) == "reasonable")]
        return not judgement.related_to and all(judgement.standing(one) == "reasonable" for one in fitting)

    def _excuse(self, card: Placed) -> str | None:
        for excuse in (
            _("mine is made of wood"), _("mine is made of metal"), _("mine is made of plastic"),
            _("mine is made of glass"), _("mine is made of cloth"), _("I left it in the sun"), _("it is wet"),
            _("mine is broken"), _("it is a big one"), _("it is a small one"), _("I had it painted"),
            _("it is a toy one"),
        ):  # fmt: skip
            if self._keeps(excuse, card):
                return excuse
        return None


def _put_to_votes(view: View) -> list[str]:
    """The arguments about the open play that went to a vote. The game keeps track only of those that did not."""
    arguments = []
    for event in reversed(view.history):
        if isinstance(event, events.Played):
            break
        if isinstance(event, events.Argued) and event.voters and event.text:
            arguments.append(event.text)
    return arguments[::-1]


def _votes_won(view: View, side: str) -> int:
    won, player = 0, ""
    for event in view.history:
        player = event.side if isinstance(event, events.Played) else player
        won += player == side and isinstance(event, events.Ruled) and event.stays and bool(event.votes)
    return won
