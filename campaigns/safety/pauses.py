from uuid import UUID

from campaigns.chronicle.actions import Nothing, action
from campaigns.chronicle.pen import Pen
from campaigns.core.kinds import Kind, RowShape
from campaigns.safety.models import Pause
from common.shapes import Input


class PauseRow(RowShape):
    lifted: bool


class PauseInput(Input):
    pause: UUID
    """Named, so that a late tap cannot lift a newer one."""


PAUSES = Kind("pauses", Pause, PauseRow, current=lambda pauses: pauses.filter(lifted=False))


@action(anonymous=True)
def pause(pen: Pen, data: Nothing) -> Pause:
    """Put the pause card on every screen. Anybody may, and who did is not recorded."""
    if standing := pen.all(Pause).filter(lifted=False).first():
        return standing
    pen.say("The table pauses.")
    return pen.add(Pause)


@action(anonymous=True)
def lift_pause(pen: Pen, data: PauseInput) -> None:
    """Take the pause card away. Anybody may, and who did is not recorded."""
    card = pen.get(Pause, data.pause)
    if not card.lifted:
        card.change(lifted=True)
        pen.say("Play goes on.")
