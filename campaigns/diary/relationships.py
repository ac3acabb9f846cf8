from collections.abc import Iterator, Sequence
from typing import Any
from uuid import UUID

from django.db.models import Q

from campaigns.bargains.models import party
from campaigns.characters.models import Npc, Person
from campaigns.characters.people import find_person, seat_of
from campaigns.chronicle.pen import Pen, always_holds
from campaigns.chronicle.things import Changes, New, creates, deletes, updates
from campaigns.core.kinds import Kind, RowShape
from campaigns.core.models import Game, Seat
from campaigns.core.viewers import Viewer
from campaigns.diary.models import DiaryAudience, Relationship
from common.refusals import Malformed, NotYours
from common.shapes import Flag, Input, Name, untouched


class RelationshipRow(RowShape):
    from_character: UUID | None
    from_npc: UUID | None
    to_character: UUID | None
    to_npc: UUID | None
    label: str
    mutual: bool
    audience: DiaryAudience
    told_to: UUID | None
    """A seat that sees it as well as the narrator."""
    withheld: bool
    """It leads to a secret NPC, so no player sees it yet, whatever its audience."""


class RelationshipFields(Input):
    mutual: Flag = untouched()
    audience: DiaryAudience = untouched()
    """A narrator's line is secret unless this says otherwise, and a player's is for the table."""
    told_to: UUID | None = None
    """A seat to let into the secret. The narrator's to choose: a player's secret line is told to them."""


class NewRelationship(New, RelationshipFields):
    source: UUID
    """A character or an NPC."""
    label: Name
    target: UUID


class RelationshipChanges(Changes, RelationshipFields):
    label: Name = untouched()


def _as_meant(lines: Sequence[Relationship], viewer: Viewer) -> Iterator[dict[str, Any]]:
    hidden = _secret_npcs(viewer)
    for line in lines:
        yield {
            "audience": line.meant_for,
            "withheld": not hidden.isdisjoint((line.from_npc_id, line.to_npc_id)),
        }


def _secret_npcs(viewer: Viewer) -> set[UUID | None]:
    return set(viewer.rows(Npc).filter(audience=DiaryAudience.NARRATOR).values_list("id", flat=True))


RELATIONSHIPS = Kind("relationships", Relationship, RelationshipRow, extras=_as_meant)


@creates(RELATIONSHIPS, game=Game.MIDSUMMER)
def create_relationship(pen: Pen, data: NewRelationship) -> Relationship:
    """Draw a line in the diary. A player may draw one to or from their own character."""
    source, target = find_person(pen, data.source), find_person(pen, data.target)
    if source == target:
        raise Malformed({"target": "A line joins two different people"})
    _must_have_an_end(pen, (source, target))
    usual = DiaryAudience.NARRATOR if pen.narrates else DiaryAudience.TABLE
    line = pen.add(
        Relationship,
        **data.given(but=("source", "target", "audience", "told_to")),
        **party("from", source),
        **party("to", target),
        **_readers(pen, data, usual, None),
    )
    line.fit_audience()
    pen.say(f"{pen.actor} writes in the diary: ", *_sentence(line), about=line)
    return line


@updates(RELATIONSHIPS)
def update_relationship(pen: Pen, line: Relationship, data: RelationshipChanges) -> None:
    """Reword a line, or change who knows of it."""
    _must_have_an_end(pen, line.ends)
    line.change(**data.given(but=("audience", "told_to")))
    if data.given().keys() & {"audience", "told_to"}:
        line.change(**_readers(pen, data, line.meant_for, line.told_to_id))
    audience = line.audience
    line.fit_audience()
    if line.audience == DiaryAudience.TABLE != audience:
        pen.say("It comes out: ", *_sentence(line), about=line)


@deletes(RELATIONSHIPS)
def delete_relationship(pen: Pen, line: Relationship) -> None:
    """Rub a line out."""
    _must_have_an_end(pen, line.ends)
    pen.say(f"{pen.actor} rubs out a line in the diary: ", *_sentence(line), about=line)


@always_holds
def no_line_gives_an_npc_away(pen: Pen) -> None:
    lines = pen.edited(Relationship)
    if npcs := [npc for npc in pen.edited(Npc, "audience") if pen.draft.edits[npc.id].before]:
        lines += pen.all(Relationship).filter(Q(from_npc__in=npcs) | Q(to_npc__in=npcs))
    for line in lines:
        if not line.deleted:
            line.fit_audience()


def _must_have_an_end(pen: Pen, ends: tuple[Person, Person]) -> None:
    if not (pen.narrates or pen.seat_id in map(seat_of, ends)):
        raise NotYours("That line does not touch your character. Ask the narrator.")


def _readers(pen: Pen, data: RelationshipFields, audience: str, told_to: UUID | None) -> dict[str, Any]:
    audience = data.audience or audience
    if not pen.narrates:
        if data.told_to not in (None, pen.seat_id):
            pen.must_narrate("tell another seat a secret")
        told_to = pen.seat_id
    elif "told_to" in data.given():
        told_to = data.told_to and pen.get(Seat, data.told_to).id
    return {"meant_for": audience, "told_to_id": None if audience == DiaryAudience.TABLE else told_to}


def _sentence(line: Relationship) -> tuple[object, ...]:
    source, target = line.ends
    return source, f" {line.label} ", target, ", and the other way round." if line.mutual else "."
