"""A game's plugins for `verify`. They decide each move again, but the referee is never asked.

What the referee knows changes with every version and every installed plugin. So a hook that calls `judge` or
`hear` is passed over, and what was decided is taken from the events that the journal recorded.
"""

from collections.abc import Mapping, Sequence
from typing import NoReturn

from ..base.errors import Refusal
from ..model import events as ev
from ..model import moves as mv
from ..model.policy import Dispute, Doubt, Hear, Judge, Note, OpenPlay, Proposal, Ruling
from ..model.view import View
from ..plugin.containment import PassedOver
from ..plugin.discovery import Plugin
from ..plugin.registry import Registry
from ..rules.secrecy import public


class AsRecorded(Registry):
    _asked = False

    def follow(self, step: int, events: Sequence[ev.Event]) -> None:
        """Take the recorded events of the move that is about to be made at this step."""
        self._recorded: dict[int, list[ev.Event]] = {}
        for event in events:
            self._recorded.setdefault(step, []).append(event)
            step += public(event) is not None

    def validate(self, view: View, proposal: Proposal) -> list[Refusal | Doubt | Note]:
        self._asked = False
        answers = super().validate(view, proposal)
        for event in self._recorded.get(view.step, ()) if self._asked else ():
            match event:
                case ev.Played(proposal.side, proposal.object):
                    answers += event.remarks
                case ev.HandedBack(proposal.side, mv.Play(object=proposal.object), code):
                    answers.append(Refusal(code, ""))
        return answers

    def tally(self, view: View, play: OpenPlay, dispute: Dispute, votes: Mapping[str, bool]) -> Ruling:
        self._asked = False
        ruling = super().tally(view, play, dispute, votes)
        # A ruling is at most three events, each a step: what was heard, the ruling itself, and a word spent.
        found = {type(event): event for step in range(3) for event in self._recorded.get(view.step + step, ())}
        ruled, heard = found.get(ev.Ruled), found.get(ev.Heard)
        if not (self._asked and isinstance(ruled, ev.Ruled)):
            return ruling
        return Ruling(ruled.stays, "", heard.object if isinstance(heard, ev.Heard) else "", ev.WordSpent in found)

    def _guards(self, plugin: Plugin) -> bool:
        """It is the guard that passes a hook over, so the built-in plugins need one too."""
        return True

    def _judge_for(self, view: View) -> Judge:
        return self._pass_over

    def _hear_for(self, view: View) -> Hear:
        return self._pass_over

    def _pass_over(self, *question: object, **named: object) -> NoReturn:
        self._asked = True
        raise PassedOver
