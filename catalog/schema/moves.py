from enum import StrEnum
from functools import cached_property
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from catalog.schema.base import Definition, Entry, MoveKey, Slug, Span, Stat
from catalog.schema.effects import Bargain, CallForRoll, Effect, Harm, Whom, aims_at_target
from catalog.schema.items import Tag
from catalog.schema.parts import Part
from catalog.schema.picks import Among, Option, Pick, Picker
from common.shapes import Line, Name

BARGAIN = "bargain"
CAST_A_SPELL = "cast-a-spell"
LIVE_TO_TELL_THE_TALE = "live-to-tell-the-tale"
MAKE_A_WISH = "make-a-wish"
TEST_FATE = "test-fate"

CampaignOption = Literal["bargain", "test_fate", "alternate_spells", "master_of_the_jinni", "make_a_wish"]


class MoveKind(StrEnum):
    BASIC = "basic"
    STORYBOOK = "storybook"
    FAIRYTALE = "fairytale"
    ITEM = "item"
    REALM = "realm"
    OPTIONAL = "optional"
    CUSTOM = "custom"


class Result(Definition):
    text: str = ""
    effects: tuple[Effect, ...] = ()
    pick: Pick | None = None

    @cached_property
    def picks(self) -> list[Pick]:
        return list(self.pick.with_followers()) if self.pick else []

    @cached_property
    def every_effect(self) -> list[Effect]:
        return [*self.effects, *(effect for pick in self.picks for effect in pick.every_effect)]

    @cached_property
    def aimed(self) -> bool:
        """Whether a target makes a difference to it."""
        return any(
            aims_at_target(effect) or isinstance(effect, Bargain) for effect in self.every_effect
        ) or any(
            pick.by is Picker.TARGET or pick.among in (Among.TARGET_ITEMS, Among.CONDITIONS)
            for pick in self.picks
        )


class Limit(Definition):
    """Once per span: in all, or for each target, item, or detail given."""

    per: Span
    each: Literal["target", "item", "detail"] | None = None


class Roll(Definition):
    adds: tuple[Stat | Literal["wealth"], ...] = ()
    """The best of these, unless the player picks another. `wealth` is that of the offer."""
    subtracts: bool = False
    takes_boons: bool = True
    while_stunned: bool = False
    asks: Line = ""
    """Invites a few words, which name whatever the effects make."""
    limits: tuple[Limit, ...] = ()
    target_answers: bool = False
    """A hit against another PC waits for their player to answer."""
    strong: Result
    weak: Result
    miss: Result | None = None
    """Without one, the narrator makes a move."""
    advanced: Result | None = None
    """Without one, the move cannot be advanced."""
    advanced_by_leave: bool = False
    """It can be advanced only where the narrator has said so."""
    narrator_may: tuple[Option, ...] = ()
    """Offered ahead of the narrator's own moves on a miss."""

    @cached_property
    def results(self) -> list[Result]:
        return [result for result in (self.miss, self.weak, self.strong, self.advanced) if result]

    @cached_property
    def aimed(self) -> bool:
        return self.target_answers or any(result.aimed for result in self.results)

    @cached_property
    def harms(self) -> bool:
        """Whether it can harm its target with the roller's weapon."""
        return any(
            isinstance(effect, Harm)
            and effect.to is Whom.TARGET
            and (effect.fixed, effect.leaving, effect.weapon) == (None, None, None)
            for result in self.results
            for effect in result.every_effect
        )


class Use(Result):
    """Something that a move does in one tap, with no dice."""

    key: Slug = "use"
    label: Line
    claim: bool = False
    """A reward for something that happened in the fiction. It pays once a scene."""
    asks: Line = ""
    limits: tuple[Limit, ...] = ()
    only_while: Name | None = None
    """The name of a condition."""
    not_while: Name | None = None

    @cached_property
    def every_limit(self) -> tuple[Limit, ...]:
        return (Limit(per=Span.SCENE), *self.limits) if self.claim else self.limits


class When(StrEnum):
    TAKEN = "taken"
    SESSION_STARTS = "session-starts"
    ROLLED = "rolled"
    HARM_DEALT = "harm-dealt"
    INSTEAD_OF_EXPERIENCE = "instead-of-experience"
    BARGAIN_BROKEN = "bargain-broken"
    """The target is whoever broke it."""
    FLASHBACK_ENDS = "flashback-ends"
    """One that this character started."""
    SOMEONE_FALLS = "someone-falls"
    """In this character's scene, an NPC that the table knows is taken out, or another PC dies."""


class Trigger(Result):
    when: When
    move: MoveKey | None = None
    """With `rolled`: only this move."""
    bands: tuple[Literal["miss", "weak", "strong", "advanced"], ...] = ()
    """With `rolled`: only these bands."""


class Swap(Definition):
    move: MoveKey
    stat: Stat
    only_while: Name | None = None


class Move(Entry):
    kind: MoveKind
    roll: Roll | None = None
    uses: tuple[Use, ...] = ()
    triggers: tuple[Trigger, ...] = ()

    swaps: tuple[Swap, ...] = ()
    grants: tuple[MoveKey, ...] = ()
    tags: tuple[Tag, ...] = ()
    """A natural weapon or armor."""
    hearts: Annotated[int, Field(ge=1, le=20)] | None = None
    extra_harm: Annotated[int, Field(strict=True, ge=0, le=9)] = 0
    """Added to any harm that its holder deals, after armor."""
    avoids: tuple[Name, ...] = ()
    """Sources of harm, from which serious harm is avoided."""
    assures: tuple[MoveKey, ...] = ()
    """Moves on which its holder's miss counts as a weak hit."""
    roams: bool = False
    """Its holder may join any place in a scene, and several at once."""

    needs: MoveKey | None = None
    """Only for those who have been granted that move, which may be this one."""
    with_tag: Tag | None = None
    """Made with an item that has this tag, by whoever holds one."""
    not_while: Name | None = None
    """The name of a condition."""
    optional: CampaignOption | None = None
    """The campaign option that puts this move in play."""
    replaces: MoveKey | None = None
    """While it is in play, it takes that move's place and key."""
    called_for: bool = False
    """Rolled when the game asks for it, rather than when the player chooses."""

    @model_validator(mode="after")
    def can_be_played(self) -> Self:
        rolled_by_the_game = (CAST_A_SPELL, LIVE_TO_TELL_THE_TALE, MAKE_A_WISH, TEST_FATE)
        if self.roll is None and (self.called_for or (self.replaces or self.key) in rolled_by_the_game):
            raise ValueError(f"The game calls for {self.name}, so it needs a roll")
        effects = (effect for result in self.results for effect in result.every_effect)
        if self.roll is None and any(isinstance(each, CallForRoll) and not each.move for each in effects):
            raise ValueError(f"{self.name} calls for its own roll, so it needs one")
        if len({use.key for use in self.uses}) < len(self.uses):
            raise ValueError("Each use needs a key of its own")
        return self

    @property
    def results(self) -> list[Result]:
        return [*(self.roll.results if self.roll else ()), *self.uses, *self.triggers]


class NarratorMove(Entry):
    part: Part | None = None
