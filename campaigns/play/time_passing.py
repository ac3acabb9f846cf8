"""What the end of a scene or a session does to everybody."""

from collections.abc import Callable

from django.db.models import F

from campaigns.characters.conditions import lift
from campaigns.characters.hearts import heal
from campaigns.characters.marks import rub_out
from campaigns.characters.models import Character, Condition, Item, MarkKind, Npc, Person
from campaigns.chronicle.pen import Pen
from campaigns.core.rows import change_each
from campaigns.rolls.boons import give_back
from campaigns.rolls.models import PendingBoon
from campaigns.table.models import PromptKind
from campaigns.table.prompts import lapse, let_go, open_prompts
from catalog.schema.base import Span
from catalog.schema.moves import LIVE_TO_TELL_THE_TALE
from common.refusals import Conflict
from common.words import listed


def settle_lives(pen: Pen, *, waive: bool) -> None:
    owed = list(open_prompts(pen).filter(kind=PromptKind.ROLL, move=LIVE_TO_TELL_THE_TALE))
    if owed and not waive:
        names = listed(str(prompt.character) for prompt in owed)
        raise Conflict("life_at_stake", f"{names} must Live to Tell the Tale first, unless you waive it.")
    for prompt in owed:
        let_go(pen, prompt)


def end_what_lasts_a_scene(pen: Pen) -> None:
    change_each(pen.all(Character).filter(stunned=True), stunned=False)
    change_each(pen.all(Npc).filter(stunned=True), stunned=False)
    renew_magic(pen)
    change_each(pen.all(Condition).filter(eased=True), eased=False)
    for boon in pen.all(PendingBoon):
        give_back(boon)
    end_what_lasts(pen, Span.SCENE)


def renew_magic(pen: Pen) -> None:
    change_each(pen.all(Item).filter(spent=True, set_aside=False), spent=False)
    rub_out(pen, Span.SCENE, MarkKind.USED)


def end_what_lasts(pen: Pen, span: Span) -> None:
    lift(pen, span)
    lapse(pen, span)
    rub_out(pen, span)
    for item in pen.all(Item).filter(lasts=span, set_aside=False):
        item.delete()
        pen.say(item, " is gone.", about=item)
    for npc in pen.all(Npc).filter(lasts=span):
        npc.delete()
        pen.say(npc, " takes their leave.", about=npc)
    if span is Span.SESSION:
        change_each(pen.all(Character).filter(wealth__gt=0), wealth=0)


def heal_everyone(pen: Pen, rule: Callable[..., int]) -> None:
    hurt = {"hearts__lt": F("max_hearts")}
    people: list[Person] = [
        *pen.all(Character).filter(dead=False, **hurt),
        *pen.all(Npc).filter(hearts__gt=0, **hurt),
    ]
    for person in people:
        heal(pen, person, rule(person.hearts, person.max_hearts, deadly=pen.campaign.deadly))
