"""Who makes a move, against whom and with what. A prompt stores this, to take up where the roll left off."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any
from uuid import UUID

from pydantic import BaseModel

from campaigns.characters.items import check_usable
from campaigns.characters.models import Character, Item, Npc, Person
from campaigns.characters.people import seat_of
from campaigns.characters.sheets import sheet_of
from campaigns.chronicle.pen import Pen
from campaigns.core.rows import Audience
from campaigns.table.models import Prompt
from catalog.schema import effects
from catalog.schema.base import Size, Span
from catalog.schema.effects import Effect, Whom
from catalog.schema.items import read_tags
from catalog.schema.picks import Pick
from common.refusals import Conflict
from rules.dice import RollCard
from rules.midsummer.sheets import Sheet


class Means(BaseModel, frozen=True):
    weapon: UUID | None = None
    unarmed: bool = False
    band: UUID | None = None
    physical: bool = True
    rewards: bool = True
    offer: int = 0
    """The wealth that was offered, in a move that adds it."""
    detail: str = ""
    """A few words that name whatever the effects make."""
    catalog_item: str | None = None
    """What an earlier pick of the same move chose."""
    size: Size | None = None
    lasts: Span | None = None
    innate: bool = False
    """It comes of taking a move, and so is part of the character."""
    from_paper: bool = False
    """The sheet was copied from paper, where any stat or item that the move gives is written already."""
    declined: bool = False
    """Whatever might be taken in place of experience has been offered."""


class Plan(BaseModel, frozen=True):
    pick: Pick
    means: Means


@dataclass(frozen=True)
class Circumstances:
    actor: Character
    title: str
    move: str = ""
    target: Person | None = None
    means: Means = Means()  # noqa: RUF009
    outcome: RollCard | None = None
    picked: object = None
    """What was picked from among the table's things, or the item whose move this is."""
    harm_dealt: int | None = None
    harm_taken: int | None = None
    sheet: Sheet | None = None
    """The actor's, if it has been read already."""

    @property
    def target_fields(self) -> dict[str, Any]:
        is_npc = isinstance(self.target, Npc)
        return {
            "target_character": None if is_npc else self.target,
            "target_npc": self.target if is_npc else None,
        }

    @property
    def target_is_secret(self) -> bool:
        return self.target is not None and self.target.audience != Audience.TABLE

    @property
    def target_seat(self) -> UUID | None:
        return seat_of(self.target)

    def whom(self, to: Whom) -> Person | None:
        picked = self.picked if isinstance(self.picked, Character | Npc) else None
        people = {Whom.SELF: self.actor, Whom.TARGET: self.target, Whom.PICKED: picked}
        return people.get(to, self.target or self.actor)

    def actors_sheet(self, pen: Pen) -> Sheet:
        return self.sheet or sheet_of(self.actor, pen.campaign)

    def with_means(self, **changes: Any) -> "Circumstances":
        return replace(self, means=self.means.model_copy(update=changes))

    def shaped_by(self, batch: Sequence[Effect]) -> "Circumstances":
        """With the effects that change how the rest of the move works, of which the greatest stands."""
        sizes = [self.means.size, *(each.size for each in batch if isinstance(each, effects.AsBand))]
        spans = [self.means.lasts, *(each.lasts for each in batch if isinstance(each, effects.Lasting))]
        if len(sizes) == len(spans) == 1:
            return self
        return self.with_means(
            size=max(filter(None, sizes), key=list(Size).index, default=None),
            lasts=max(filter(None, spans), key=list(Span).index, default=None),
        )


def resume(prompt: Prompt) -> tuple[Pick, Circumstances]:
    assert prompt.character is not None
    plan = Plan.model_validate(prompt.plan)
    return plan.pick, Circumstances(
        actor=prompt.character,
        title=prompt.title,
        move=prompt.move,
        target=prompt.target_character or prompt.target_npc,
        means=plan.means,
        outcome=RollCard.model_validate(prompt.outcome) if prompt.outcome else None,
    )


def own_item(pen: Pen, character: Character, id: UUID) -> Item:
    item = pen.get(Item, id)
    if item.character_id != character.id:
        raise Conflict("item_not_held", f"{character} does not have {item}.")
    check_usable(item)
    return item


def check_weapon(pen: Pen, character: Character, id: UUID) -> None:
    item = own_item(pen, character, id)
    if not read_tags(item.tags).wieldable:
        raise Conflict("not_a_weapon", f"{item} is not a weapon. Give it a tag such as 'weapon 2' first.")
