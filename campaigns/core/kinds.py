"""A kind is a model as the outside sees it: one shape, the same in REST, GraphQL and the state."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from operator import attrgetter
from typing import Any, Generic
from uuid import UUID

from django.db.models import ForeignKey, QuerySet

from campaigns.core.rows import Row
from campaigns.core.viewers import RowT, Sight, Viewer
from common.shapes import Shape

KINDS: dict[type[Row], "Kind[Any]"] = {}


class RowShape(Shape):
    id: UUID
    position: int
    """Rises with each row made, so sort by it."""


@dataclass(frozen=True, eq=False)
class Kind(Generic[RowT]):
    name: str
    model: type[RowT]
    shape: type[RowShape]
    extras: Callable[[Sequence[RowT], Viewer], Iterable[dict[str, Any]]] | None = None
    """For each row, the fields of the shape that it takes more than the row to know."""
    current: Callable[[QuerySet[RowT]], QuerySet[RowT]] | None = None
    """Narrows the state to what the table needs now. A row must be edited or touched to come or go."""
    lists_history: bool = False
    """Whether the kind's own list has the rows that are not current."""
    order: str = "position"
    """The column by which REST pages that list. No two rows share a value of it."""
    holds_credential: bool = False
    columns: Sequence[str] = ()
    """Columns that the shape shows under another name, and the chronicle may show as they are."""
    veils: Callable[[Sequence[dict[str, Any]], Viewer], None] | None = None
    """Takes out of the fields' text whatever the viewer may not see, in the chronicle's changes too."""

    def __post_init__(self) -> None:
        KINDS[self.model] = self

    @cached_property
    def links(self) -> dict[str, type[Row]]:
        """The fields of the shape that are ids of other rows."""
        return {
            field.name: field.related_model  # type: ignore[misc]
            for field in self.model._meta.fields
            if isinstance(field, ForeignKey)
            and field.name in self.shape.model_fields
            and field.name != "campaign"
        }

    @cached_property
    def attributes(self) -> dict[str, str]:
        columns = {field.name: field.attname for field in self.model._meta.fields}
        names = {name: columns.get(name, name) for name in self.shape.model_fields}
        return {
            name: attribute
            for name, attribute in names.items()
            if name in columns or isinstance(getattr(self.model, name, None), property)
        }

    def in_state(self, sight: Sight) -> QuerySet[RowT]:
        rows = sight.rows(self.model)
        return self.current(rows) if self.current else rows

    def listed(self, viewer: Viewer) -> QuerySet[RowT]:
        return viewer.rows(self.model) if self.lists_history else self.in_state(viewer.sight)

    def present(self, rows: Sequence[RowT], viewer: Viewer) -> list[RowShape]:
        if not rows:
            return []
        read = attrgetter(*self.attributes.values())
        fields = [dict(zip(self.attributes, read(row), strict=True)) for row in rows]
        if self.extras:
            for values, extra in zip(fields, self.extras(rows, viewer), strict=True):
                values |= extra
        self.veil(fields, viewer)
        return [self.shape.model_validate(values) for values in fields]

    def veil(self, rows: Sequence[dict[str, Any]], viewer: Viewer) -> None:
        """Empties the links to rows that the viewer may not see."""
        for name, model in self.links.items():
            hidden = viewer.hidden(model, {values[name] for values in rows if values.get(name)})
            for values in rows:
                if hidden and str(values.get(name)) in hidden:
                    values[name] = None
        if self.veils:
            self.veils(rows, viewer)


def present(row: Row, viewer: Viewer) -> RowShape:
    return KINDS[type(row)].present([row], viewer)[0]
