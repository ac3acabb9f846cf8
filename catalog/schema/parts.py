"""The mechanical part of a narrator's move. The rest of it is only said."""

from enum import StrEnum
from typing import Self

from pydantic import model_validator

from catalog.schema.base import Definition, Span
from catalog.schema.effects import ConditionKind, Strength
from common.shapes import Name


class PartType(StrEnum):
    HARM = "harm"
    TRADE_BLOWS = "trade-blows"
    STEAL = "steal"
    CONDITION = "condition"
    CURSE = "curse"
    """One that they have already takes hold."""
    SEPARATE = "separate"
    ENTRANCE = "entrance"
    """An NPC comes into the scene."""
    SLAY = "slay"
    BARGAIN = "bargain"
    SCENE = "scene"
    CLOCK = "clock"


class Part(Definition):
    type: PartType
    weapon: Strength = 1
    """For harm that no NPC in particular deals."""
    condition: Name | None = None
    kind: ConditionKind = ConditionKind.OTHER
    lasts: Span = Span.FOREVER
    stuns: bool = False
    separates: bool = False
    """It also takes its victim out of the scene."""

    @model_validator(mode="after")
    def names_its_condition(self) -> Self:
        if (self.type is PartType.CONDITION) != (self.condition is not None):
            raise ValueError("Name a condition when the type is condition, and only then")
        return self
