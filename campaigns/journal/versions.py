"""A note's earlier versions, read from the chronicle's changes."""

from collections.abc import Iterator
from datetime import datetime
from typing import NamedTuple
from uuid import UUID

from campaigns.chronicle.actions import action
from campaigns.chronicle.models import Change, Entry
from campaigns.chronicle.pen import Pen
from campaigns.core.rows import Audience
from campaigns.core.viewers import Viewer
from campaigns.journal.editing import keeping_hidden
from campaigns.journal.links import targets_in, veiled
from campaigns.journal.markdown import to_html
from campaigns.journal.models import Note
from common.refusals import Missing
from common.rest.pages import Number
from common.shapes import Input, Shape

VERSIONS_PER_PAGE = 20


class NoteVersion(Shape):
    seq: int
    at: datetime | None
    actor: UUID | None
    title: str
    body: str
    html: str
    secret: bool
    """The table could not read it."""


class NoteVersions(Shape):
    results: list[NoteVersion]
    before: int | None
    """Send it back for the earlier ones, if there are any."""


class Before(Input):
    before: Number | None = None


class VersionChoice(Input):
    note: UUID
    version: Number
    """Its `seq`."""


class Written(NamedTuple):
    seq: int
    title: str
    body: str
    secret: bool


def list_note_versions(viewer: Viewer, id: UUID, data: Before) -> NoteVersions:
    """The versions that you could read when they were written, the latest first."""
    versions = _versions(viewer.get(Note, id), viewer)[::-1]
    earlier = [version for version in versions if data.before is None or version.seq < data.before]
    page = earlier[:VERSIONS_PER_PAGE]
    bodies = [version.body for version in page]
    targets = targets_in(bodies, viewer)
    entries = {entry.seq: entry for entry in viewer.rows(Entry).filter(seq__in=[each.seq for each in page])}
    return NoteVersions(
        results=[
            NoteVersion(
                seq=seq,
                at=entries[seq].at if seq in entries else None,
                actor=entries[seq].actor_id if seq in entries else None,
                title=title,
                body=veiled(body, targets),
                html=html,
                secret=secret,
            )
            for (seq, title, body, secret), html in zip(page, to_html(bodies, viewer), strict=True)
        ],
        before=page[-1].seq if len(earlier) > len(page) else None,
    )


@action()
def restore_version(pen: Pen, data: VersionChoice) -> Note:
    """Bring back a note's earlier title and text, as its newest version. Who reads it stays the same."""
    note = pen.get(Note, data.note)
    version = next((each for each in _versions(note, pen) if each.seq == data.version), None)
    if version is None:
        raise Missing("version")
    body = keeping_hidden(version.body, note.body, targets_in([note.body], pen))
    note.change(title=version.title, body=body)
    if pen.edited(Note):
        pen.say(f"{pen.actor} brings back an earlier version of “", note, "”.", about=note)
    return note


def _versions(note: Note, viewer: Viewer) -> list[Written]:
    """Two that read alike are one, or the second would tell of a change to something hidden."""
    written = list(_readable(note, viewer))
    targets = targets_in((version.body for version in written), viewer)
    read = [(version.title, veiled(version.body, targets)) for version in written]
    return [version for index, version in enumerate(written) if index == 0 or read[index] != read[index - 1]]


def _readable(note: Note, viewer: Viewer) -> Iterator[Written]:
    # A change holds only the fields that differ, so the secret ones are needed to know what a reveal showed.
    title, body = "", ""
    for change in Change.objects.filter(row=note.id).order_by("seq"):
        title, body = change.after.get("title", title), change.after.get("body", body)
        if title and viewer.sees(change.audience, change.confidant_id):
            yield Written(change.seq, title, body, change.audience != Audience.TABLE)
