from collections.abc import Iterable
from enum import StrEnum
from typing import Annotated, Self

from pydantic import Field, model_validator

from catalog.schema.base import Definition, Entry, MoveKey, Slug
from catalog.schema.effects import Effect, acts_on_a_pick
from common.shapes import Line, Name, OptionalName


class RealmTopic(StrEnum):
    """What the group picks, in order. Each is also a realm book's list of suggestions."""

    DESCRIPTIONS = "descriptions"
    INHABITANTS = "inhabitants"
    POWERS = "powers"
    GATEWAYS = "gateways"


class Way(StrEnum):
    TWO_WAY = "two-way"
    WAY_IN = "way-in"
    WAY_OUT = "way-out"


class GatewayState(StrEnum):
    OPEN = "open"
    BLOCKED = "blocked"
    WARDED = "warded"
    KEYED = "keyed"


class BookGateway(Definition):
    name: Name
    way: Way = Way.TWO_WAY
    state: GatewayState = GatewayState.OPEN
    barred_by: OptionalName = ""
    """What blocks or wards it, or the name of the item that is its key."""

    @model_validator(mode="after")
    def names_its_key(self) -> Self:
        if self.state is GatewayState.KEYED and not self.barred_by:
            raise ValueError("A keyed gateway needs the name of the item that opens it")
        return self


class BookImprovement(Definition):
    key: Slug
    label: Line
    personal: bool = False
    """It goes to the PC who picks it, and not to them all."""
    unlocks: MoveKey | None = None
    """A move, which works only in the realm."""
    discovers: RealmTopic | None = None
    """Whoever picks it adds one more of these to the realm."""
    effects: tuple[Effect, ...] = ()
    """For each PC who gets it."""

    @model_validator(mode="after")
    def can_be_taken(self) -> Self:
        if any(map(acts_on_a_pick, self.effects)):
            raise ValueError("An improvement's effects cannot act on a pick")
        return self


class RealmBook(Entry):
    true_names: tuple[Name, ...] = ()
    picks_each: Annotated[int, Field(ge=1, le=5)] = 1
    """How many each person picks from each of the four lists."""
    descriptions: tuple[Name, ...] = ()
    inhabitants: tuple[Name, ...] = ()
    powers: tuple[Name, ...] = ()
    gateways: tuple[BookGateway, ...] = ()
    moves: tuple[MoveKey, ...] = ()
    """Those that are unlocked from the start."""
    improvements: tuple[BookImprovement, ...] = ()

    @model_validator(mode="after")
    def lists_nothing_twice(self) -> Self:
        lists: dict[str, Iterable[str]] = {
            "True Names": self.true_names,
            "moves": self.every_move,
            "improvements": (each.key for each in self.improvements),
            **{topic: self.suggestions(topic) for topic in RealmTopic},
        }
        for what, names in lists.items():
            seen = set()
            for name in names:
                if name.casefold() in seen:
                    raise ValueError(f"“{name}” is among the {what} twice")
                seen.add(name.casefold())
        return self

    @property
    def every_move(self) -> tuple[str, ...]:
        return (*self.moves, *(each.unlocks for each in self.improvements if each.unlocks))

    def suggestions(self, topic: RealmTopic) -> tuple[str, ...]:
        if topic is RealmTopic.GATEWAYS:
            return tuple(gateway.name for gateway in self.gateways)
        return tuple(getattr(self, topic))
