"""Rules 12, 13 and 15: where cards may go, and no object twice."""

from fitzit import Line, Messages, Proposal, Refusal, View, hookimpl, repeat_of, word

_ = Messages(__file__)
classic = True


@hookimpl
def fitzit_validate(view: View, proposal: Proposal) -> Refusal | None:
    if cause := _interference(view, proposal.line):
        return Refusal("interferes", f"{cause} {_room(view, proposal.line)}")
    languages = {view.pack_language, view.language}
    for language in languages:
        if earlier := repeat_of(proposal.object, proposal.earlier, language):
            return Refusal(
                "repeated_object", _("«{name}» has been named already. Think of another object.", name=earlier)
            )
    return None


def _interference(view: View, line: Line) -> str | None:
    for placed in line.new_cards:
        if neighbour := view.grid.neighbour(placed.x, placed.y, line.direction):
            return _("A new card would touch card {number} at its side.", number=neighbour.number)
    runs = line.old_runs
    if len(runs) < 2:
        return None
    if len(long := [run for run in runs if len(run) > 1]) > 1:
        return _("That would join two lines, those of cards {a} and {b}.", a=long[0][-1].number, b=long[1][0].number)
    if not view.rules["bridging"]:
        reached = next(run for run in runs if all(placed.number != line.anchor for placed in run))
        return _("The line would reach card {number}, and this table allows no bridging.", number=reached[0].number)
    return None


def _room(view: View, line: Line) -> str:
    """What would work instead: along this line if anything does, or else on the newest one with room."""
    anchor = next(placed for placed in line.cards if placed.number == line.anchor)
    if opening := view.grid.opening(anchor, line.direction, bool(view.rules["bridging"])):
        before, after = len(opening.before), len(opening.after)
        return _("That line has room for {before} before it and {after} after it.", before=before, after=after)
    other = max(view.openings, key=lambda opening: (anchor in opening.run, len(opening.before) + len(opening.after)))
    return _("There is room at card {number} ({direction}).", number=other.anchor, direction=word(other.direction))
