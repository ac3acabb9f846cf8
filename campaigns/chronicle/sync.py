"""The state that a phone holds, and the pull that brings it up to date."""

from collections import defaultdict
from typing import Any
from uuid import UUID

from django.db.models import QuerySet

from campaigns.chronicle.entries import EntryRow, present_entries
from campaigns.chronicle.models import Change, Entry
from campaigns.core.kinds import KINDS, Kind, RowShape
from campaigns.core.shapes import campaign_row
from campaigns.core.viewers import Sight, Viewer
from common.prepared import prepared, varying

RECENT_ENTRIES = 30
# Further behind than this, the full state is the quicker way.
MOST_BEHIND = 500


def state(viewer: Viewer, since: int | None = None) -> dict[str, Any]:
    """Call inside `snapshot`, along with the lookup of the viewer."""
    campaign = viewer.campaign
    full = since is None or not max(campaign.fresh_from, campaign.seq - MOST_BEHIND) <= since <= campaign.seq
    rows, removed = (_everything(viewer), {}) if since is None or full else _changed(viewer, since)
    return {
        "seq": campaign.seq,
        "full": full,
        "campaign": campaign_row(campaign),
        "seat": viewer.seat_id,
        "rows": rows,
        "removed": removed,
        "entries": _entries(viewer, None if full else since),
    }


def _everything(viewer: Viewer) -> dict[str, list[RowShape]]:
    return {
        kind.name: kind.present(_in_order(_current(kind, viewer.sight)), viewer) for kind in KINDS.values()
    }


def _changed(viewer: Viewer, since: int) -> tuple[dict[str, list[RowShape]], dict[str, list[UUID]]]:
    ids = defaultdict(set)
    if since < viewer.campaign.seq:
        for model, id in _changes_since(viewer.sight, varying(since)):
            ids[model].add(id)
    rows, removed = {}, {}
    for kind in KINDS.values():
        if changed := ids.get(kind.model._meta.model_name):
            found = _in_order(_current(kind, viewer.sight, tuple(changed)))
            if found:
                rows[kind.name] = kind.present(found, viewer)
            if gone := changed - {row.id for row in found}:
                removed[kind.name] = sorted(gone)
    return rows, removed


def _entries(viewer: Viewer, since: int | None) -> list[EntryRow]:
    if since == viewer.campaign.seq:
        return []
    if since is None:
        return present_entries(_recent(viewer.sight), viewer)
    found: dict[int, Entry] = {}
    entries = _entries_since(viewer.sight, varying(since))
    while entries:
        found |= {entry.seq: entry for entry in entries}
        undone = [id for entry in entries for id in entry.undoes]
        entries = [entry for entry in viewer.among(Entry, undone) if entry.seq not in found]
    return present_entries([found[seq] for seq in sorted(found, reverse=True)], viewer)


def _in_order(rows: Any) -> list[Any]:
    return sorted(rows, key=lambda row: row.position)


@prepared
def _current(kind: Kind[Any], sight: Sight, ids: tuple[UUID, ...] | None = None) -> QuerySet[Any]:
    rows = kind.in_state(sight)
    return rows if ids is None else rows.filter(id__in=ids)


@prepared
def _recent(sight: Sight) -> QuerySet[Entry]:
    return sight.rows(Entry).order_by("-seq")[:RECENT_ENTRIES]


@prepared
def _entries_since(sight: Sight, since: int) -> QuerySet[Entry]:
    return sight.rows(Entry).filter(seq__gt=since)


@prepared
def _changes_since(sight: Sight, since: int) -> QuerySet[Change, tuple[str, UUID]]:
    return sight.rows(Change).filter(seq__gt=since).values_list("model", "row")
