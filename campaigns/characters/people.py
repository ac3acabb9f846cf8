from typing import cast
from uuid import UUID

from django.db.models import QuerySet

from campaigns.characters.models import Belonging, Character, Npc, Person, held_by
from campaigns.chronicle.pen import Pen
from campaigns.core.library import library_of
from campaigns.core.viewers import RowT, Viewer
from catalog.schema.storybooks import Storybook
from common.refusals import Conflict, Missing


def own_character(viewer: Viewer, id: UUID) -> Character:
    character = viewer.get(Character, id)
    must_hold(viewer, character)
    return character


def find_person(viewer: Viewer, id: UUID) -> Person:
    for model in (Npc, Character):
        try:
            return cast(Person, viewer.get(model, id))
        except Missing:
            continue
    raise Missing("character or NPC")


def must_hold(viewer: Viewer, holder: Person) -> None:
    viewer.must_play(seat_of(holder), holder)
    if isinstance(holder, Character) and holder.retired and not viewer.narrates:
        raise Conflict("retired", f"{holder} is living happily ever after, so their sheet stays as it is.")


def find_target(viewer: Viewer, id: UUID) -> Person:
    person = find_person(viewer, id)
    if isinstance(person, Character) and person.retired:
        raise Conflict("retired", f"{person} is living happily ever after, and is safe from all that.")
    return person


def seat_of(person: Person | None) -> UUID | None:
    """Who decides for them. None is the narrator."""
    return person.seat_id if isinstance(person, Character) else None


def active_characters(pen: Pen) -> QuerySet[Character]:
    return pen.all(Character).filter(seat__isnull=False, dead=False, retired=False)


def belongings(model: type[RowT], holder: Person) -> list[RowT]:
    assert issubclass(model, Belonging)
    whose = {name: row.id for name, row in held_by(holder).items() if row is holder}
    return sorted(model.objects.filter(**whose), key=lambda row: row.position)


def free_storybooks(pen: Pen) -> list[Storybook]:
    """Those that the campaign plays with, and that no active PC holds."""
    library = library_of(pen.campaign)
    out = {*pen.campaign.barred_storybooks, *active_characters(pen).values_list("storybook", flat=True)}
    return [
        book for book in library.storybooks.values() if book.key not in out and not library.is_retired(book)
    ]
