"""The one set of things that a move can do."""

from enum import StrEnum
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from catalog.schema.base import Definition, ItemKey, MoveKey, Size, Span, Stat, Wealth
from catalog.schema.items import Tag
from common.shapes import Count, Delta, Line, Name

Strength = Annotated[int, Field(strict=True, ge=0, le=9)]


class Whom(StrEnum):
    SELF = "self"
    TARGET = "target"
    TARGET_OR_SELF = "target-or-self"
    PICKED = "picked"


class ConditionKind(StrEnum):
    CURSE = "curse"
    GLAMOUR = "glamour"
    TRANSFORMATION = "transformation"
    GEAS = "geas"
    SPELL = "spell"
    TRAIT = "trait"
    OTHER = "other"


class BargainTerms(StrEnum):
    """The best that may be forced: a price below the offer, any price, or any price for a lowered offer."""

    EASY = "easy"
    UNEQUAL = "unequal"
    LOWERED = "lowered"


class Boons(Definition):
    type: Literal["boons"]
    amount: Delta
    to: Whom = Whom.SELF


class TakeBoon(Definition):
    """From the character that was picked, if they have one."""

    type: Literal["take-boon"]


class Experience(Definition):
    type: Literal["experience"]
    amount: Count = 1


class Edge(Definition):
    """A bonus to the next roll of a move."""

    type: Literal["edge"]
    move: MoveKey
    amount: Delta
    lasts: Span = Span.SCENE


class CallForRoll(Definition):
    """The character must roll a move: the one named, or else this one."""

    type: Literal["roll"]
    move: MoveKey | None = None


class Bar(Definition):
    """The character cannot make a move for a time. Barring Bargain bars every bargain."""

    type: Literal["bar"]
    move: MoveKey
    lasts: Literal[Span.SCENE, Span.SESSION] = Span.SESSION


class Heal(Definition):
    """Restores every heart, or only `amount`, or only up to `at_least`."""

    type: Literal["heal"]
    to: Whom = Whom.SELF
    amount: Count | None = None
    at_least: Count | None = None


class Harm(Definition):
    """By the other side's weapon, or the danger that was picked, unless it says otherwise."""

    type: Literal["harm"]
    to: Literal[Whom.SELF, Whom.TARGET]
    fixed: Count | None = None
    leaving: Count | None = None
    """Takes all but this many hearts."""
    weapon: Strength | None = None
    magical: bool = False
    less: Count = 0


class TerribleHarm(Definition):
    """Worsens the harm to the target that is dealt along with it."""

    type: Literal["terrible-harm"]


class AvoidHarm(Definition):
    """Avoids the serious harm that is taken along with it."""

    type: Literal["avoid-harm"]


class AsBand(Definition):
    """The harm that the rest of the move deals is a band's."""

    type: Literal["as-band"]
    size: Size


class Lasting(Definition):
    """The conditions that the rest of the move brings last at least this long."""

    type: Literal["lasting"]
    lasts: Span


class Stun(Definition):
    type: Literal["stun"]
    to: Whom = Whom.TARGET


class Rouse(Definition):
    """Ends a stun."""

    type: Literal["rouse"]
    to: Whom = Whom.TARGET


class Slay(Definition):
    """Takes an NPC out. A PC must Live to Tell the Tale."""

    type: Literal["slay"]
    to: Whom = Whom.TARGET


class Death(Definition):
    type: Literal["death"]


class Condition(Definition):
    type: Literal["condition"]
    name: Name
    kind: ConditionKind = ConditionKind.OTHER
    to: Whom = Whom.SELF
    lasts: Span = Span.FOREVER
    tags: tuple[Tag, ...] = ()


class Lift(Definition):
    """The character's own condition of that `name`, or else the one that was picked."""

    type: Literal["lift"]
    name: Name | None = None
    for_the_scene: bool = False


class Presence(Definition):
    """Out of the scene, or into it."""

    type: Literal["leave", "arrive"]
    to: Whom = Whom.TARGET


class GainItem(Definition):
    """The catalog's item with that `key`, a new one by `name`, or else the one that was picked."""

    type: Literal["item"]
    key: ItemKey | None = None
    name: Name | None = None
    wealth: Wealth = 0
    tags: tuple[Tag, ...] = ()
    signature: bool = False
    makers_only: bool = False
    ask_name: bool = False
    lasts: Span = Span.FOREVER

    @model_validator(mode="after")
    def grants_no_wishes(self) -> Self:
        if "wishes" in self.tags:
            raise ValueError("No move that grants an item can grant wishes")
        return self


class Discard(Definition):
    """The item that was picked, or whose move this is, is lost."""

    type: Literal["discard"]


class Take(Definition):
    """The item that was picked changes hands."""

    type: Literal["take"]


class Wishes(Definition):
    """How many wishes the item that is being used holds for this character."""

    type: Literal["wishes"]
    count: Count


class GainWealth(Definition):
    """To bargain with, until the session ends."""

    type: Literal["wealth"]
    amount: Count


class Bargain(Definition):
    """The character may force one bargain."""

    type: Literal["bargain"]
    terms: BargainTerms


class Debt(Definition):
    """A deed that the character owes their target, or that whoever was picked owes the character."""

    type: Literal["debt"]
    owed_by: Literal[Whom.SELF, Whom.PICKED] = Whom.SELF
    deed: Line = "A favour"
    worth: Wealth | None = None
    """Left out, 1 more than the item that was picked, which makes it an easy bargain."""


class Follower(Definition):
    type: Literal["follower"]
    name: Name
    goal: Line = ""
    size: Size = Size.INDIVIDUAL
    has_leader: bool = False
    weapon: Strength = 1
    magical: bool = False
    armor: Strength = 0
    lasts: Span = Span.FOREVER


class TrueLove(Definition):
    """The character that was picked becomes the target's True Love."""

    type: Literal["true-love"]


class Flashback(Definition):
    type: Literal["flashback"]


class GoHome(Definition):
    """Out of the realm that they are in and back to the mundane world, with no gateway."""

    type: Literal["go-home"]
    to: Whom = Whom.SELF


class RealmExperience(Definition):
    """Marks the experience of the realm that the character is in."""

    type: Literal["realm-experience"]


class RaiseStat(Definition):
    type: Literal["stat"]
    stat: Stat


class Learn(Definition):
    """Takes, or advances, the move that was picked."""

    type: Literal["learn", "advance"]


class ChangeStorybook(Definition):
    """To the one that was picked."""

    type: Literal["change-storybook"]


class Retire(Definition):
    type: Literal["retire"]


class Apprentice(Definition):
    """The player may make a second character."""

    type: Literal["apprentice"]


Effect = Annotated[
    Boons
    | TakeBoon
    | Experience
    | Edge
    | CallForRoll
    | Bar
    | Heal
    | Harm
    | TerribleHarm
    | AvoidHarm
    | AsBand
    | Lasting
    | Stun
    | Rouse
    | Slay
    | Death
    | Condition
    | Lift
    | Presence
    | GainItem
    | Discard
    | Take
    | Wishes
    | GainWealth
    | Bargain
    | Debt
    | Follower
    | TrueLove
    | Flashback
    | GoHome
    | RealmExperience
    | RaiseStat
    | Learn
    | ChangeStorybook
    | Retire
    | Apprentice,
    Field(discriminator="type"),
]


def aims_at_target(effect: Effect) -> bool:
    owes_target = isinstance(effect, Debt) and effect.owed_by is Whom.SELF
    return owes_target or getattr(effect, "to", None) in (Whom.TARGET, Whom.TARGET_OR_SELF)


def acts_on_a_pick(effect: Effect) -> bool:
    needy = Discard | Take | TrueLove | TakeBoon | Learn | ChangeStorybook
    return isinstance(effect, needy) or getattr(effect, "to", None) is Whom.PICKED
