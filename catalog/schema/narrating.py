"""What a narrator has at hand: their moves, the methods of their adversaries, and the principles."""

from enum import StrEnum
from typing import Annotated, Self

from pydantic import Field, model_validator

from catalog.schema.base import Definition, Entry, Slug
from catalog.schema.moves import Move
from catalog.schema.parts import Part
from common.shapes import Line, Name


class MethodType(Definition):
    key: Slug
    name: Name
    impulse: Line


class MethodMove(Definition):
    key: Slug
    """Start it with the category's, since it is offered beside the narrator's other moves."""
    name: Name
    text: str = ""
    part: Part | None = None


class MethodCategory(Entry):
    types: Annotated[tuple[MethodType, ...], Field(min_length=1)]
    moves: tuple[MethodMove, ...] = ()
    template: Move | None = None
    """A custom move for a method to start from."""

    @model_validator(mode="after")
    def keys_differ(self) -> Self:
        for noun, things in (("type", self.types), ("move", self.moves)):
            if len({thing.key for thing in things}) < len(things):
                raise ValueError(f"Each {noun} needs a key of its own")
        return self

    def type_of(self, key: str) -> MethodType | None:
        return next((each for each in self.types if each.key == key), None)


class PrincipleKind(StrEnum):
    AGENDA = "agenda"
    PRINCIPLE = "principle"


class Principle(Entry):
    kind: PrincipleKind = PrincipleKind.PRINCIPLE
