"""The host can act for anybody in a story, and the chronicle says so."""

from uuid import UUID

from campaigns.chronicle.pen import Pen
from campaigns.core.models import Seat
from campaigns.stories.models import Story
from common.shapes import Input


class ForSeat(Input):
    acting_for: UUID | None = None
    """The seat for whom it is done. Only the host may name another's."""


def acting_seat(pen: Pen, data: ForSeat) -> Seat:
    assert pen.seat is not None
    if data.acting_for in (None, pen.seat_id):
        return pen.seat
    pen.must_host("act for somebody else")
    assert data.acting_for is not None
    seat = pen.get(Seat, data.acting_for)
    story = pen.all(Story).last()
    # On one tablet everybody presses their own buttons, whoever is signed in.
    if not (story and story.one_tablet):
        pen.acting_for = seat
    return seat
