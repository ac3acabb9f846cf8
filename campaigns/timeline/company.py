"""Midsummer's characters: when they came, were there, grew and went."""

from campaigns.characters.models import Attendance, Character, Improvement
from campaigns.core.rows import ROWS_PER_ENTRY
from campaigns.timeline.loom import Loom, TurnKind
from campaigns.timeline.models import Trace
from campaigns.timeline.sessions import still_stands


def weave_company(loom: Loom) -> None:
    viewer, calendar = loom.viewer, loom.calendar
    company = {each.id: each for each in viewer.rows(Character).select_related("seat").order_by("position")}
    playing = [number for number, heading in calendar.headings.items() if heading.playing]
    for id, character in company.items():
        loom.thread(character)
        loom.turn(id, character.created_at_seq, TurnKind.BEGINS, f"{character} joins the company.")
        # Attendance is taken only when a session ends.
        if playing and character.active and character.seat and not character.seat.away:
            loom.stitch(id, playing[0])

    for id, number in viewer.rows(Attendance).values_list("character", "session__number"):
        if id in company:
            loom.stitch(id, number)
    for id, position, name in viewer.rows(Improvement).values_list("character", "position", "name"):
        if id in company:
            text = f"{company[id]} improves: {name.rstrip('.')}."
            loom.turn(id, position // ROWS_PER_ENTRY, TurnKind.IMPROVES, text)

    partings = viewer.rows(Trace).filter(still_stands(), parting=True).values_list("subject", "seq")
    for id, seq in dict(sorted(partings)).items():
        if (gone := company.get(id)) and (gone.dead or gone.retired):
            loom.stitch(id, calendar.session_of(seq))
            loom.turn(
                id, seq, TurnKind.ENDS, f"{gone} {'dies' if gone.dead else 'lives happily ever after'}."
            )
