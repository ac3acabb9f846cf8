"""The base of every row: saving one records what changed, and deleting one only marks it."""

from collections.abc import Collection, Iterable, Iterator
from copy import copy
from functools import cache
from typing import Any, ClassVar, Self, TypeVar
from uuid import UUID, uuid4

from django.apps import apps
from django.db import models
from django.db.models.base import ModelState

from campaigns.core.drafts import Edit, OutsideTheChronicle, current_draft, open_draft, unguarded
from common.prepared import prepared

ROWS_PER_ENTRY = 1 << 16
ModelT = TypeVar("ModelT", bound=models.Model)


class Audience(models.TextChoices):
    TABLE = "table"
    NARRATOR = "narrator"
    HOST = "host"
    ME = "me"


class LiveManager(models.Manager[ModelT]):
    def get_queryset(self) -> models.QuerySet[ModelT]:
        return _living(self.model).all()


@cache
def _living(model: type[models.Model]) -> models.QuerySet[Any]:
    """Never run, only cloned: building a filter costs ten times as much as cloning one."""
    return models.QuerySet(model).filter(deleted=False)


def between(field: str, low: int, high: int | str) -> models.CheckConstraint:
    most = models.F(high) if isinstance(high, str) else high
    return models.CheckConstraint(
        condition=models.Q(**{f"{field}__gte": low, f"{field}__lte": most}),
        name=f"%(class)s_{field}_in_range",
        violation_error_message=f"That would put {field} out of range.",
    )


class Tracked(models.Model):
    id = models.UUIDField(primary_key=True, default=uuid4, editable=False)
    deleted = models.BooleanField(default=False, editable=False)

    objects: ClassVar[LiveManager[Self]] = LiveManager()

    unrecorded: ClassVar[Collection[str]] = ()
    """Fields that the chronicle must not hold."""
    passing: ClassVar[Collection[str]] = ()
    """Fields that change in passing, and so never stand in the way of an undo."""
    belongs_to: ClassVar[Collection[str]] = ()
    """Foreign keys to rows that this one is deleted along with."""
    lets_go_of: ClassVar[Collection[str]] = ()
    """Foreign keys that are emptied when their row is deleted."""
    shown_in: ClassVar[Collection[str]] = ()
    """Foreign keys to rows that look different when this one changes."""
    worded: ClassVar[Collection[str]] = ()
    """Fields whose edits the action tells of in its own words."""
    reveals: ClassVar[Collection[str]] = ()
    """Fields whose change can alter what anybody may see, so that phones start afresh."""

    _stored: dict[str, Any] | None = None

    class Meta:
        abstract = True

    def __str__(self) -> str:
        return str(getattr(self, "name", self._meta.verbose_name))

    def save(self, **options: Any) -> None:
        draft = current_draft()
        if getattr(self, "campaign_id", self.id) != draft.campaign_id:
            raise OutsideTheChronicle(f"This {self._meta.verbose_name} is another campaign's.")
        values, stored = self._values(), self._stored or {}
        if self._state.adding:
            with unguarded():
                super().save(**options)
            draft.edits[self.id] = Edit(self, None, values)
            draft.loaded[type(self), self.id] = self
        elif draft.loaded.get((type(self), self.id)) is not self:
            raise OutsideTheChronicle(f"This {self._meta.verbose_name} was read before the write began.")
        elif changed := {name: value for name, value in values.items() if stored[name] != value}:
            with unguarded():
                super().save(update_fields=changed)
            draft.record(self, {name: stored[name] for name in changed}, changed)
        else:
            return
        self._stored = values
        for name in self.shown_in:
            model: Any = self._meta.get_field(name).related_model
            for parent in filter(None, {stored.get(f"{name}_id"), values[f"{name}_id"]}):
                draft.touch(fetch(model, parent))

    def change(self, **values: Any) -> None:
        for name, value in values.items():
            setattr(self, name, value)
        self.save()

    def delete(self, *args: Any, **kwargs: Any) -> tuple[int, dict[str, int]]:
        for row in self.parts():
            row.delete()
        for model, name in self._links_to_it():
            if name in model.lets_go_of:
                change_each(model.objects.filter(**{name: self}), **{name: None})
        self.change(deleted=True)
        return 1, {self._meta.label: 1}

    def parts(self) -> Iterator["Tracked"]:
        """The rows that belong to this one."""
        for model, name in self._links_to_it():
            if name in model.belongs_to:
                yield from model.objects.filter(**{name: self})

    @classmethod
    def _links_to_it(cls) -> Iterator[tuple[type["Tracked"], str]]:
        for link in cls._meta.get_fields(include_hidden=True):
            if isinstance(link, models.ManyToOneRel) and issubclass(model := link.related_model, Tracked):
                yield model, link.field.name

    @classmethod
    def from_db(
        cls, db: str | None, field_names: Collection[str], values: Collection[Any], **more: Any
    ) -> Self:
        if len(values) < len(cls._meta.concrete_fields):
            return super().from_db(db, field_names, values, **more)
        # Made as unpickling would make it, since `__init__` costs more than the rest of reading a row.
        row = cls.__new__(cls)
        row.__dict__.update(zip(field_names, values, strict=True), _state=ModelState())
        row._state.adding, row._state.db = False, db
        draft = open_draft.get()
        if draft is None:
            return row
        known = draft.loaded.setdefault((cls, row.id), row)
        if known is row:
            row._stored = row._values()
        return known  # type: ignore[return-value]

    def _values(self) -> dict[str, Any]:
        values = {field.attname: self.__dict__[field.attname] for field in self._meta.concrete_fields}
        return {name: copy(v) if isinstance(v, list | dict) else v for name, v in values.items()}


class Row(Tracked):
    """Part of a campaign, seen by its `audience` and by its `confidant`."""

    campaign = models.ForeignKey("campaigns.Campaign", models.PROTECT, related_name="+")
    position = models.BigIntegerField(editable=False)
    audience = models.CharField(max_length=10, choices=Audience, default=Audience.NARRATOR)
    confidant = models.ForeignKey("campaigns.Seat", models.PROTECT, null=True, blank=True, related_name="+")

    secretive: ClassVar[bool] = False
    """Whether the audience is anybody's to choose, so that a link to the row could give a secret away."""
    own_audience: ClassVar[bool] = False
    """Whether it can be more or less secret than the rows that it belongs to."""
    reveals: ClassVar[Collection[str]] = ("audience", "confidant_id")

    class Meta:
        abstract = True

    def save(self, **options: Any) -> None:
        if self._state.adding:
            draft = current_draft()
            self.position = draft.seq * ROWS_PER_ENTRY + len(draft.edits)
        super().save(**options)

    @property
    def created_at_seq(self) -> int:
        return self.position // ROWS_PER_ENTRY


class OpenRow(Row):
    """A row that the whole table sees, unless it says otherwise."""

    audience = models.CharField(max_length=10, choices=Audience, default=Audience.TABLE)

    class Meta:
        abstract = True


TrackedT = TypeVar("TrackedT", bound=Tracked)


def by_id(model: type[TrackedT], id: UUID) -> TrackedT | None:
    """Deleted or not, and with no query if the write in progress has read it already."""
    draft = open_draft.get()
    known = draft.loaded.get((model, id)) if draft else None
    return known if isinstance(known, model) else next(iter(_with_id(model, id)), None)


def fetch(model: type[TrackedT], id: UUID) -> TrackedT:
    """A row that is known to be there."""
    row = by_id(model, id)
    assert row is not None
    return row


@prepared
def _with_id(model: Any, id: UUID) -> Any:
    return model._base_manager.filter(id=id)


def id_in_use(id: UUID) -> bool:
    """By a row of any kind, since the chronicle tells rows apart by id alone."""
    tracked = [model for model in apps.get_models() if issubclass(model, Tracked)]
    first, *rest = (model._base_manager.filter(pk=id).values("pk") for model in tracked)
    return bool(first.union(*rest))


def change_each(rows: Iterable[Tracked], **values: Any) -> None:
    for row in rows:
        row.change(**values)
