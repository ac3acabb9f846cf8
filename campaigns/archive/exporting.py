"""Writing an archive, a row at a time."""

from collections.abc import Iterable, Iterator
from contextlib import closing
from dataclasses import dataclass, field
from itertools import chain
from shutil import copyfileobj
from typing import IO, Any
from zipfile import ZIP_DEFLATED, ZipFile

from django.core.files.storage import default_storage
from django.db.models import QuerySet
from django.utils import timezone
from pydantic_core import to_json

from campaigns.archive.contents import (
    BATCH,
    MANIFEST,
    Manifest,
    columns,
    exported,
    pictures_in,
    rows_file,
    stored_at,
)
from campaigns.archive.progress import Meter, Progress, unwatched
from campaigns.archive.register import Register
from campaigns.archive.scrubbing import Scrubber, list_hidden
from campaigns.chronicle.models import Change, Entry, UndoBy
from campaigns.core.models import Campaign
from campaigns.core.rows import Audience
from campaigns.core.viewers import Viewer

Values = dict[str, Any]


def write_archive(viewer: Viewer, file: IO[bytes], progress: Progress = unwatched) -> None:
    """Call inside `snapshot`."""
    assert viewer.seat_id
    campaign = viewer.campaign
    meter = Meter(progress, sum(_stored(model, campaign).count() for model in exported().values()))
    with (
        ZipFile(file, "w", ZIP_DEFLATED) as archive,
        closing(Register()) as hidden,
        closing(Register()) as with_changes,
        closing(Register()) as incomplete,
    ):
        list_hidden(viewer, hidden)
        export = Export(viewer, Scrubber(viewer, hidden), meter, with_changes, incomplete)
        counts = {name: _write(archive, name, export.rows(model)) for name, model in exported().items()}
        pictures = [name for name in sorted(export.pictures) if _copy(archive, name, campaign)]
        manifest = Manifest(
            name=campaign.name,
            game=campaign.game,
            exported_at=timezone.now(),
            seat=viewer.seat_id,
            seq=campaign.seq,
            left_out=left_out(viewer),
            rows={name: count for name, count in counts.items() if count},
            pictures=pictures,
        )
        archive.writestr(MANIFEST, manifest.model_dump_json(indent=2))


def left_out(viewer: Viewer) -> list[str]:
    """The same whether or not there are any, since even a count would be a secret."""
    unseen = [
        "The narrator's secrets, other people's unfinished characters, and the decisions that they owe."
    ]
    return [
        "Other people's private notes.",
        *([] if viewer.narrates else unseen),
        "Accounts, invites, the Display's link and requests for a seat.",
        "The site's own catalog. The campaign's homebrew is included.",
    ]


@dataclass
class Export:
    """Changes are read before entries, since they decide what is kept of those."""

    viewer: Viewer
    scrubber: Scrubber
    meter: Meter
    with_changes: Register
    incomplete: Register
    """The entries that lost some of their changes, so that an undo would only be half of one."""
    pictures: set[str] = field(default_factory=set)

    def rows(self, model: Any) -> Iterator[Values]:
        if model is Change:
            return self._changes()
        return self._entries() if model is Entry else self._things(model)

    def _read(self, model: Any, *order: str) -> Iterator[Values]:
        rows = _stored(model, self.viewer.campaign).order_by(*order).values(*columns(model))
        return self.meter.over(rows.iterator(BATCH))

    def _things(self, model: Any) -> Iterator[Values]:
        for row in self._read(model, "id" if model is Campaign else "position"):
            if str(row["id"]) not in self.scrubber.hidden:
                self.pictures.update(pictures_in(row))
                yield self.scrubber.row(model, row)

    def _changes(self) -> Iterator[Values]:
        for change in self._read(Change, "seq", "id"):
            kept = self.scrubber.change(change) if change["model"] in exported() else None
            if change["after"] and (kept is None or kept["before"] != change["before"]):
                self.incomplete.add(change["seq"])
            if kept:
                self.with_changes.add(change["seq"])
                self.pictures.update(pictures_in(kept["before"]), pictures_in(kept["after"]))
                yield kept

    def _entries(self) -> Iterator[Values]:
        for entry in self._read(Entry, "seq"):
            seen = self.viewer.sees(entry["audience"], entry["confidant_id"])
            kept = self.scrubber.value(entry if seen else entry | {"lines": []})
            kept["confidant_id"] = next(
                (line["confidant"] for line in kept["lines"] if line["confidant"]), None
            )
            if entry["seq"] in self.incomplete:
                kept["undo_by"] = UndoBy.NOBODY
            if kept["lines"]:
                yield kept
            elif entry["seq"] in self.with_changes:
                # Nobody can read it, but it still stands in the way of undoing what it built on.
                yield kept | {"verb": "unseen", "actor_id": None, "audience": Audience.ME}
            else:
                self.scrubber.hidden.add(str(entry["id"]))


def _stored(model: Any, campaign: Campaign) -> QuerySet[Any]:
    rows: QuerySet[Any] = model._base_manager
    return rows.filter(**{"id" if model is Campaign else "campaign": campaign.id})


def _write(archive: ZipFile, name: str, rows: Iterable[Values]) -> int:
    rest = iter(rows)
    first, count = next(rest, None), 0
    if first is not None:
        with archive.open(rows_file(name), "w") as file:
            for row in chain([first], rest):
                file.write(to_json(row) + b"\n")
                count += 1
    return count


def _copy(archive: ZipFile, picture: str, campaign: Campaign) -> bool:
    if not default_storage.exists(path := stored_at(picture, campaign.id)):
        return False
    with default_storage.open(path) as source, archive.open(picture, "w") as target:
        copyfileobj(source, target)
    return True
