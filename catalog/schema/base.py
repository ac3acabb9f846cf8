from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated, ClassVar

from pydantic import BaseModel, ConfigDict, Field, StringConstraints

from common.shapes import NAME_LENGTH, Line, Name

Slug = Annotated[str, StringConstraints(pattern=r"^[a-z0-9]+(-[a-z0-9]+)*$", max_length=NAME_LENGTH)]
Wealth = Annotated[int, Field(strict=True, ge=0, le=3)]


@dataclass(frozen=True)
class Names:
    """Marks a field as the key of another entry, in this section of the catalog."""

    section: str


MoveKey = Annotated[Slug, Names("moves")]
ItemKey = Annotated[Slug, Names("items")]


class Game(StrEnum):
    MIDSUMMER = "midsummer"
    HEROINE = "heroine"


class Origin(StrEnum):
    """Whether the rulebook states a rule, it follows from the book, or it is our own."""

    BOOK = "book"
    INFERRED = "inferred"
    HOUSE = "house"


class Stat(StrEnum):
    COURAGE = "courage"
    BRAWN = "brawn"
    CUNNING = "cunning"
    WISDOM = "wisdom"
    POPULARITY = "popularity"


class Size(StrEnum):
    INDIVIDUAL = "individual"
    SMALL_BAND = "small-band"
    PLENTIFUL_BAND = "plentiful-band"


class Span(StrEnum):
    """How long something lasts."""

    SCENE = "scene"
    SESSION = "session"
    FOREVER = "forever"


class Definition(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, use_attribute_docstrings=True)


class Entry(Definition):
    game: ClassVar[Game] = Game.MIDSUMMER

    key: Slug
    name: Name
    origin: Origin
    origin_note: Line = ""
    """Which part is not the book's."""
    text: str = ""
