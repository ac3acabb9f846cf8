"""The one write path: every change to a campaign happens inside `writing`."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import lru_cache, partial
from typing import Any
from uuid import UUID

from django.db import connection, transaction
from django.db.models import QuerySet
from django.http import HttpRequest
from pydantic_core import to_jsonable_python

from campaigns.chronicle.lines import StoredLine, write_line
from campaigns.chronicle.models import Change, Entry, UndoBy
from campaigns.chronicle.wakeups import wake
from campaigns.core.drafts import Draft, Edit, current_draft, open_draft, unguarded
from campaigns.core.models import Campaign, Seat
from campaigns.core.rows import Audience, Row, TrackedT, id_in_use
from campaigns.core.viewers import RowT, Viewer, viewer_of
from common.database import lock_until_commit, row_transaction
from common.refusals import Conflict, Missing
from rules.dice import RollCard

UNDO = "undo"
SETTLERS: list[Callable[["Pen"], None]] = []
LAST_SETTLERS: list[Callable[["Pen"], None]] = []
KEEPERS: list[Callable[["Pen"], None]] = []
FOLLOWERS: list[Callable[["Pen"], None]] = []


@dataclass(kw_only=True)
class Pen(Viewer):
    """A viewer who is writing an entry. With no seat, it is the server or somebody anonymous."""

    entry: Entry
    draft: Draft = field(default_factory=current_draft)
    acting_for: Seat | None = None
    narrated: bool = field(init=False)
    """Whether the seat narrated when the write began, since the write may pass the role on."""

    def __post_init__(self) -> None:
        self.narrated = self.narrates

    @property
    def actor(self) -> str:
        return self.seat.name if self.seat else "Fablekeep"

    def all(self, model: type[RowT]) -> QuerySet[RowT]:
        """Secrets included: for the rules to act on, never for a reply."""
        return _in_order(model, self.campaign.id).all()

    def edited(self, model: type[TrackedT], *columns: str) -> list[TrackedT]:
        """The rows that this write has made or changed: in one of these columns, if any are given."""
        return [
            edit.row
            for edit in self.draft.edits.values()
            if type(edit.row) is model and (edit.after.keys() & columns if columns else edit.after)
        ]

    def add(self, model: type[RowT], /, **values: Any) -> RowT:
        if (id := values.pop("id", None)) is not None:
            lock_until_commit(f"id {id}")  # Another campaign may be given the same one at this moment.
            if id_in_use(id):
                raise Conflict("id_taken", "Something has that id already.")
            values["id"] = id
        row = model(campaign=self.campaign, **values)
        row.save()
        return row

    def rely_on(self, row: Row, name: str) -> None:
        """Stops whatever gave this field its value from being undone without this entry."""
        value = {name: getattr(row, name)}
        self.draft.record(row, value, value)

    def say(
        self,
        *parts: object,
        about: Row | None = None,
        audience: Audience | None = None,
        details: Iterable[str] = (),
        roll: RollCard | None = None,
    ) -> None:
        """Adds a line. Pass rows as parts of their own, so that a secret one can be veiled."""
        self.entry.lines.append(write_line(parts, about, audience, details, roll))


def settles(settler: Callable[[Pen], None]) -> Callable[[Pen], None]:
    """Runs at the end of every write but an undo, to keep rows in step with what has changed."""
    SETTLERS.append(settler)
    return settler


def settles_last(settler: Callable[[Pen], None]) -> Callable[[Pen], None]:
    """For one that must see what the other settlers have done."""
    LAST_SETTLERS.append(settler)
    return settler


def always_holds(keeper: Callable[[Pen], None]) -> Callable[[Pen], None]:
    """Runs after the settlers, and after an undo too, to restore or insist on what must never be false."""
    KEEPERS.append(keeper)
    return keeper


def follows(follower: Callable[[Pen], None]) -> Callable[[Pen], None]:
    """Runs once the entry is appended, in the same transaction. It must change no row."""
    FOLLOWERS.append(follower)
    return follower


@contextmanager
def writing(
    campaign_id: UUID,
    verb: str,
    *,
    request: HttpRequest | None = None,
    undo_by: UndoBy = UndoBy.ACTOR,
    founding: Campaign | None = None,
    anonymous: bool = False,
    even_deleted: bool = False,
) -> Iterator[Pen]:
    """Locks the campaign, checks the requester's seat, and afterwards appends the entry.

    An anonymous pen is never told whose seat that was, so nothing that it writes or replies can tell.
    """
    with row_transaction():
        draft = Draft(campaign_id)
        token = open_draft.set(draft)
        try:
            viewer = _enter(campaign_id, request, founding, even_deleted)
            draft.seq = viewer.campaign.seq + 1
            entry = Entry(campaign=viewer.campaign, seq=draft.seq, verb=verb, undo_by=undo_by)
            seat, request = (None, None) if anonymous else (viewer.seat, request)
            pen = Pen(viewer.campaign, seat, request, entry=entry)
            yield pen
            sign(pen)
        finally:
            open_draft.reset(token)


def sign(pen: Pen) -> None:
    """Appends the entry, if anything happened and it has not been appended yet."""
    entry, campaign = pen.entry, pen.campaign
    if not entry._state.adding or not (pen.draft.edits or entry.lines):
        return
    if entry.verb != UNDO:
        for settle in (*SETTLERS, *LAST_SETTLERS):
            settle(pen)
    for keep in KEEPERS:
        keep(pen)
    if pen.acting_for and entry.lines:
        pen.say(f"({pen.actor} did this for {pen.acting_for}.)", audience=Audience(_widest(entry.lines)[0]))
    # What was done as a narrator goes with the role: a former one must not undo their way to a secret.
    if (pen.narrated or pen.narrates) and entry.undo_by == UndoBy.ACTOR:
        entry.undo_by = UndoBy.NARRATOR
    edits = pen.draft.edits.values()
    entry.actor = pen.seat
    entry.audience, entry.confidant_id = _widest(entry.lines)
    campaign.seq = entry.seq
    reveals = any(name in edit.row.reveals for edit in edits for name in edit.before or ())
    if reveals or pen.draft.afresh:
        campaign.fresh_from = entry.seq
    with unguarded():
        entry.save()
        Change.objects.bulk_create(_change(entry, edit) for edit in edits)
        Campaign._base_manager.filter(id=campaign.id).update(seq=campaign.seq, fresh_from=campaign.fresh_from)
    for follow in FOLLOWERS:
        follow(pen)
    transaction.on_commit(partial(wake, campaign.id, entry.seq, campaign.fresh_from), robust=True)


def _enter(
    campaign_id: UUID, request: HttpRequest | None, founding: Campaign | None, even_deleted: bool
) -> Viewer:
    if founding:
        founding.save()
        return Viewer(founding, None)
    if request is None:
        return Viewer(_lock(campaign_id, even_deleted), None)
    # On SQLite the transaction itself is the lock.
    if connection.features.has_select_for_update:
        _lock(campaign_id, even_deleted=True)
    return viewer_of(request, campaign_id)


@lru_cache(maxsize=1024)
def _in_order(model: type[Row], campaign_id: UUID) -> QuerySet[Any]:
    """Built once, and only ever cloned."""
    return model.objects.filter(campaign=campaign_id).order_by("position")


def _lock(campaign_id: UUID, even_deleted: bool) -> Campaign:
    campaigns = Campaign._base_manager if even_deleted else Campaign.objects
    for campaign in campaigns.select_for_update().filter(id=campaign_id):
        return campaign
    raise Missing("campaign")


def _widest(lines: list[StoredLine]) -> tuple[str, Any]:
    audience = min((line["audience"] for line in lines), key=Audience.values.index, default=Audience.ME)
    return audience, next((line["confidant"] for line in lines if line["confidant"]), None)


def _change(entry: Entry, edit: Edit) -> Change:
    def recorded(values: dict[str, Any]) -> Any:
        return to_jsonable_python({k: v for k, v in values.items() if k not in edit.row.unrecorded})

    return Change(
        campaign_id=entry.campaign_id,
        seq=entry.seq,
        audience=getattr(edit.row, "audience", Audience.TABLE),
        confidant_id=getattr(edit.row, "confidant_id", None),
        model=edit.row._meta.model_name or "",
        row=edit.row.id,
        before=None if edit.before is None else recorded(edit.before),
        after=recorded(edit.after),
    )
