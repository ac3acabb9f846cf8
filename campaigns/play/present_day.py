"""Keeping the present day and a flashback apart."""

from uuid import UUID

from django.db.models import QuerySet

from campaigns.characters.conditions import lift_one
from campaigns.characters.hearts import can_heal, heal
from campaigns.characters.models import Character, Condition, Item, KnownMove, Mark, Npc, Person
from campaigns.chronicle.pen import Pen, settles
from campaigns.core.rows import TrackedT, change_each, fetch
from campaigns.core.viewers import RowT
from campaigns.play.models import Bookmark, Figment, Flashback
from campaigns.rolls.circumstances import Plan
from campaigns.table.models import IMPROVEMENTS, Prompt, PromptKind
from campaigns.table.prompts import open_prompts, still_open
from catalog.schema.base import Span
from catalog.schema.moves import LIVE_TO_TELL_THE_TALE
from common.prepared import prepared

# A pick that could do any of these would reach into the present day, were it answered afterwards.
BODILY_EFFECTS = {"harm", "stun", "slay", "death", "heal", "condition", "lift", "item", "take", "discard"}


def open_flashback(pen: Pen) -> Flashback | None:
    return next(iter(_open_flashbacks(pen.campaign.id)), None)


@prepared
def _open_flashbacks(campaign_id: UUID) -> QuerySet[Flashback]:
    return Flashback.objects.filter(campaign=campaign_id, open=True)


def lives_at_stake(pen: Pen) -> QuerySet[Prompt]:
    return open_prompts(pen).filter(move=LIVE_TO_TELL_THE_TALE).exclude(kind=PromptKind.NARRATOR_MOVE)


def leave_the_present(pen: Pen, flashback: Flashback) -> None:
    change_each(pen.all(Item), set_aside=True)
    scene_marks = list(pen.all(Mark).filter(lasts=Span.SCENE))
    for person in _everybody(pen):
        marks = [str(mark.id) for mark in scene_marks if mark.character_id == person.id]
        out = not can_heal(person)
        realm = getattr(person, "realm_id", None)
        if marks or out or realm or person.stunned or person.hearts < person.max_hearts:
            stood = {"hearts": person.hearts, "out": out, "stunned": person.stunned, "marks": marks}
            pen.add(Bookmark, flashback=flashback, person=person.id, realm_id=realm, **stood)
        if realm:
            person.change(realm=None)
        if not out:
            heal(pen, person, person.max_hearts)
            person.change(stunned=False)
    for mark in scene_marks:
        mark.delete()


def drop_what_is_owed(pen: Pen, flashback: Flashback) -> None:
    change_each(lives_at_stake(pen), lapsed=True)
    owed = still_open(figments(pen, flashback, Prompt))
    change_each([prompt for prompt in owed if _cannot_outlast(prompt)], lapsed=True)


def return_to_the_present(pen: Pen, flashback: Flashback) -> None:
    for item in figments(pen, flashback, Item):
        item.delete()
    change_each(pen.all(Item).filter(set_aside=True), set_aside=False)
    for condition in figments(pen, flashback, Condition):
        lift_one(pen, condition)
    fleeting = {"lasts": Span.SCENE, "position__gt": flashback.position}
    for row in (*pen.all(Mark).filter(**fleeting), *pen.all(Npc).filter(**fleeting)):
        row.delete()
    bookmarks = {each.person: each for each in pen.all(Bookmark).filter(flashback=flashback)}
    for person in _everybody(pen):
        _put_back(pen, person, bookmarks.get(person.id))


def figments(pen: Pen, flashback: Flashback, model: type[RowT]) -> QuerySet[RowT]:
    return pen.all(model).filter(id__in=pen.all(Figment).filter(flashback=flashback).values("row"))


@settles
def sort_past_from_present(pen: Pen) -> None:
    """What is made during a flashback belongs to it, unless it comes of something in the present day."""
    items = _made(pen, Item)
    made = [*items, *(each for each in _made(pen, Condition) if not each.innate), *_made(pen, Prompt)]
    if not made or (flashback := open_flashback(pen)) is None:
        return
    if _comes_of_the_present(pen, flashback):
        change_each(items, set_aside=True)
        return
    for row in made:
        if not (isinstance(row, Prompt) and row.kind in IMPROVEMENTS):
            pen.add(Figment, flashback=flashback, row=row.id)


def _comes_of_the_present(pen: Pen, flashback: Flashback) -> bool:
    """A new character, a new move, or the answer to an improvement or to something asked before."""
    if any((*_made(pen, Character), *_made(pen, KnownMove))):
        return True
    answered = [each.id for each in pen.edited(Prompt) if pen.draft.edits[each.id].after.get("answered")]
    return figments(pen, flashback, Prompt).filter(id__in=answered).count() < len(answered)


def _made(pen: Pen, model: type[TrackedT]) -> list[TrackedT]:
    return [row for row in pen.edited(model) if pen.draft.edits[row.id].before is None and not row.deleted]


def _everybody(pen: Pen) -> list[Person]:
    return [*pen.all(Character), *pen.all(Npc)]


def _cannot_outlast(prompt: Prompt) -> bool:
    if prompt.kind in (PromptKind.ROLL, PromptKind.NAME) or prompt.lasts == Span.SCENE:
        return True
    if prompt.kind != PromptKind.CHOICE:
        return False
    plan = Plan.model_validate(prompt.plan)
    could = {effect.type for pick in plan.pick.with_followers() for effect in pick.every_effect}
    # Experience was earned for good, and so was whatever may be taken in its place.
    return bool(could & BODILY_EFFECTS) and not plan.means.declined


def _put_back(pen: Pen, person: Person, bookmark: Bookmark | None) -> None:
    out = bool(bookmark and bookmark.out)
    if not (out or can_heal(person)):
        pen.say(person, " lived through it after all.", about=person)
    earlier = bookmark.hearts if bookmark and (out or pen.campaign.deadly) else person.max_hearts
    person.change(hearts=min(earlier, person.max_hearts), stunned=bool(bookmark and bookmark.stunned))
    if isinstance(person, Character):
        person.change(dead=out, realm=bookmark.realm if bookmark else None)
    for id in bookmark.marks if bookmark else ():
        fetch(Mark, UUID(id)).change(deleted=False)
