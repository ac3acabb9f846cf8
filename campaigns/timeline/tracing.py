"""Noting whom each entry tells of, so that one history is read without reading the chronicle."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple
from uuid import UUID

from django.db.models import QuerySet

from campaigns.characters.models import Character, Npc
from campaigns.chronicle.lines import StoredLine
from campaigns.chronicle.pen import UNDO, Pen, follows
from campaigns.core.drafts import unguarded
from campaigns.core.models import Game
from campaigns.core.rows import Audience, Row
from campaigns.stories.models import Antagonist, Companion, Heroine
from campaigns.timeline.models import Trace
from campaigns.timeline.names import MODELS, Named, known_by_name, name_column, named_in
from common.prepared import prepared

PEOPLE: dict[str, tuple[type[Row], ...]] = {
    Game.MIDSUMMER: (Character, Npc),
    Game.HEROINE: (Heroine, Companion, Antagonist),
}
HOLDERS = {"character_id", "npc_id"}

Readers = tuple[str, str | None]
"""An audience and a confidant."""


class Touched(NamedTuple):
    """What an entry did to somebody or something that has a history."""

    id: str
    name: str
    audience: str
    new: bool
    after: dict[str, Any]


@follows
def trace_the_write(pen: Pen) -> None:
    entry = pen.entry
    if entry.verb == UNDO or not entry.lines:
        return
    touched = [
        Touched(str(row.id), str(row), row.audience, edit.before is None, edit.after)
        for edit in pen.draft.edits.values()
        if isinstance(row := edit.row, Row) and row._meta.model_name in MODELS
    ]
    cast = [
        Named(str(id), name)
        for model in PEOPLE[pen.campaign.game]
        if known_by_name(model, entry.verb)
        for id, name in _names(model, pen.campaign.id)
    ]
    with unguarded():
        Trace.objects.bulk_create(traces_in(pen.campaign.id, entry.seq, entry.lines, touched, cast))


def mentions_in(line: StoredLine) -> list[dict[str, Any]]:
    return [each for each in (*line["parts"], line.get("about")) if isinstance(each, dict)]


def traces_in(
    campaign_id: UUID, seq: int, lines: list[StoredLine], touched: Sequence[Touched], cast: Sequence[Named]
) -> Iterator[Trace]:
    at_hand = {each.id for each in touched}
    told: dict[str, dict[int, Readers]] = defaultdict(dict)
    for index, line in enumerate(lines):
        for id in named_in(_words(line), cast, at_hand):
            told[id][index] = _readers(line, Audience.TABLE)
        for mention in mentions_in(line):
            if mention["model"] in MODELS:
                told[mention["id"]][index] = _readers(line, mention["audience"])
    parted = {each.id for each in touched if each.after.get("dead") or each.after.get("retired")}
    for each in touched:
        # An item that changes hands may be named in plain words, and a character's first gear not at all.
        if each.id not in told and (each.new or each.id in parted or each.after.keys() & HOLDERS):
            itself = [Named(each.id, each.name)]
            naming = [index for index, line in enumerate(lines) if named_in(_words(line), itself, ())]
            told[each.id] = {index: _readers(lines[index], each.audience) for index in naming or [0]}
    for id, readers in told.items():
        yield Trace(
            campaign_id=campaign_id,
            seq=seq,
            subject=id,
            lines=list(readers),
            parting=id in parted,
            audience=min((audience for audience, _ in readers.values()), key=Audience.values.index),
            confidant_id=next((confidant for _, confidant in readers.values() if confidant), None),
        )


def _words(line: StoredLine) -> str:
    return "\n".join(part for part in line["parts"] if isinstance(part, str))


def _readers(line: StoredLine, subjects_audience: str) -> Readers:
    """Those who could both read the line and see its subject, when it was written."""
    if subjects_audience == Audience.TABLE:
        return line["audience"], line["confidant"]
    return subjects_audience, None


@prepared
def _names(model: Any, campaign_id: UUID) -> QuerySet[Any, tuple[UUID, str]]:
    known: QuerySet[Any] = model.objects.filter(campaign=campaign_id, audience=Audience.TABLE)
    return known.order_by("position").values_list("id", name_column(model))
