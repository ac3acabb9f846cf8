from collections.abc import Iterator
from enum import StrEnum
from typing import Annotated, Self

from pydantic import Field, model_validator

from catalog.schema.base import Definition, Slug, Span, Wealth
from catalog.schema.effects import ConditionKind, Effect, acts_on_a_pick
from common.shapes import Line


class Picker(StrEnum):
    PLAYER = "player"
    TARGET = "target"
    NARRATOR = "narrator"


class Among(StrEnum):
    """Options that come from the table, and not from the move."""

    OWN_ITEMS = "own-items"
    """Signature items are never among them."""
    TARGET_ITEMS = "target-items"
    CATALOG_ITEMS = "catalog-items"
    """Those that grant wishes are never among them."""
    PCS = "pcs"
    OTHER_PCS = "other-pcs"
    PEOPLE = "people"
    """The PCs, and the NPCs that the table knows."""
    OTHERS = "others"
    SWEETHEARTS = "sweethearts"
    """The PCs, when the target is an NPC."""
    CONDITIONS = "conditions"
    """The target's, or with no target, anybody's."""
    ALL_CONDITIONS = "all-conditions"
    DANGERS = "dangers"
    """The sample weapon ratings."""
    OWN_MOVES = "own-moves"
    OTHER_MOVES = "other-moves"
    BASIC_MOVES = "basic-moves"
    """Those that can still be advanced."""
    STORYBOOKS = "storybooks"


class Option(Definition):
    key: Slug
    label: Line
    text: str = ""
    effects: tuple[Effect, ...] = ()
    pick: "Pick | None" = None
    """A further pick that this option leads to."""


class Pick(Definition):
    question: Line
    by: Picker = Picker.PLAYER
    count: Annotated[int, Field(ge=1, le=9)] = 1
    repeats: bool = False
    options: tuple[Option, ...] = ()
    among: Among | None = None
    wealth: tuple[Wealth, ...] = ()
    """When picking among items, only those worth one of these."""
    kinds: tuple[ConditionKind, ...] = ()
    """When picking among conditions, only those of these kinds."""
    passing: bool = False
    """When picking among conditions, none that came with one of its holder's moves."""
    effects: tuple[Effect, ...] = ()
    """Applied together with those of the options picked, whichever they are."""
    every_option: bool = False
    """Every option applies once, and those picked apply again."""
    asks: Line = ""
    """Invites a few words, which name whatever the effects make."""
    then: "Pick | None" = None
    """The pick that comes next, whatever is picked."""
    lasts: Span = Span.FOREVER
    """When the pick lapses if nobody has made it."""

    @property
    def every_effect(self) -> list[Effect]:
        return [*self.effects, *(effect for option in self.options for effect in option.effects)]

    def with_followers(self) -> Iterator["Pick"]:
        """This pick, and each that it can lead to."""
        yield self
        for following in (self.then, *(option.pick for option in self.options)):
            if following:
                yield from following.with_followers()

    @model_validator(mode="after")
    def can_be_made(self) -> Self:
        if bool(self.options) == bool(self.among):
            raise ValueError("Give either options or among")
        if len({option.key for option in self.options}) < len(self.options):
            raise ValueError("Each option needs a key of its own")
        if self.options and not self.repeats and self.count > len(self.options):
            raise ValueError(f"Nobody can pick {self.count} of {len(self.options)} options without repeats")
        for effect in self.every_effect:
            if not self.among and acts_on_a_pick(effect):
                raise ValueError(f"That {effect.type} effect acts on what was picked, so they need among")
        return self
