"""The chronicle's lines never quote a boundary, so that no recap brings the subject up."""

from typing import Annotated

from pydantic import Field

from campaigns.chronicle.pen import Pen
from campaigns.chronicle.things import New, creates, deletes
from campaigns.core.kinds import Kind, RowShape
from campaigns.safety.models import Boundary, BoundaryKind
from common.shapes import Line


class BoundaryRow(RowShape):
    kind: BoundaryKind
    text: str


class NewBoundary(New):
    kind: BoundaryKind
    text: Annotated[Line, Field(min_length=1)]


BOUNDARIES = Kind("boundaries", Boundary, BoundaryRow)


@creates(BOUNDARIES, anonymous=True)
def create_boundary(pen: Pen, data: NewBoundary) -> Boundary:
    """Add a line or a veil. Anybody may, and who did is not recorded."""
    pen.say(f"Somebody adds a {data.kind} to the table's lines and veils.")
    return pen.add(Boundary, **data.given())


@deletes(BOUNDARIES, anonymous=True)
def delete_boundary(pen: Pen, boundary: Boundary) -> None:
    """Take a line or a veil away. Anybody may, and who did is not recorded."""
    pen.say(f"Somebody takes a {boundary.kind} off the table's lines and veils.")
