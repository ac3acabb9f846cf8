"""Working a campaign's traces out again, from the start of its chronicle."""

from collections.abc import Iterable, Iterator
from itertools import groupby, islice
from typing import Any
from uuid import UUID

from campaigns.characters.models import Item
from campaigns.chronicle.lines import StoredLine
from campaigns.chronicle.models import Change, Entry
from campaigns.chronicle.pen import UNDO
from campaigns.core.drafts import unguarded
from campaigns.core.rows import Audience
from campaigns.timeline.models import Trace
from campaigns.timeline.names import MODELS, Named, known_by_name, name_column
from campaigns.timeline.tracing import Touched, traces_in

BATCH = 500

Names = Iterable[tuple[Any, UUID, str]]
"""The model, id and present name of each person and item, oldest first."""


def rebuild_traces(campaign_id: UUID) -> None:
    """For a chronicle that was written in bulk. Call it in a transaction."""
    names = [
        (model, id, name)
        for model in MODELS.values()
        for id, name in model._base_manager.filter(campaign=campaign_id)
        .order_by("position")
        .values_list("id", name_column(model))
    ]
    changes = Change.objects.filter(campaign=campaign_id, model__in=MODELS).order_by("seq")
    entries = Entry.objects.filter(campaign=campaign_id).order_by("seq")
    traces = traces_from(
        campaign_id,
        names,
        changes.values_list("seq", "row", "audience", "before", "after").iterator(BATCH),
        entries.values_list("seq", "verb", "lines").iterator(BATCH),
    )
    with unguarded():
        Trace.objects.filter(campaign=campaign_id).delete()
        while batch := list(islice(traces, BATCH)):
            Trace.objects.bulk_create(batch)


class _Roster:
    """Everybody and everything, as they were at the entry that has been reached."""

    def __init__(self, names: Names) -> None:
        # An archive lacks the naming of what was then hidden from its exporter, so today's name stands in.
        self._then: dict[str, tuple[Any, dict[str, Any]]] = {
            str(id): (model, {name_column(model): name}) for model, id, name in names
        }
        self._casts: dict[str, list[Named]] = {}

    def follow(self, id: str, audience: str, new: bool, after: dict[str, Any]) -> Touched:
        model, then = self._then[id]
        known = {key: after[key] for key in (name_column(model), "audience", "deleted") if key in after}
        then |= known
        if known and model is not Item:
            self._casts.clear()
        return Touched(id, then[name_column(model)], audience, new, after)

    def cast(self, verb: str) -> list[Named]:
        if verb not in self._casts:
            self._casts[verb] = [
                Named(id, then[name_column(model)])
                for id, (model, then) in self._then.items()
                if known_by_name(model, verb)
                and then.get("audience") == Audience.TABLE
                and not then.get("deleted")
            ]
        return self._casts[verb]


def traces_from(
    campaign_id: UUID,
    names: Names,
    changes: Iterable[tuple[int, UUID, str, Any, Any]],
    entries: Iterable[tuple[int, str, list[StoredLine]]],
) -> Iterator[Trace]:
    """It reads no database, so that an import need not hold its lock for it. Give each list in order."""
    roster = _Roster(names)
    by_entry = ((seq, list(own)) for seq, own in groupby(changes, lambda change: change[0]))
    upcoming = next(by_entry, None)
    for seq, verb, lines in entries:
        touched: list[Touched] = []
        # The changes of an entry that an archive left out still count for the names.
        while upcoming and upcoming[0] <= seq:
            followed = [
                roster.follow(str(row), audience, before is None, after)
                for _, row, audience, before, after in upcoming[1]
            ]
            touched, upcoming = followed if upcoming[0] == seq else [], next(by_entry, None)
        if verb != UNDO and lines:
            yield from traces_in(campaign_id, seq, lines, touched, roster.cast(verb))
