from datetime import datetime
from enum import StrEnum
from uuid import UUID

from campaigns.core.models import Game
from common.shapes import Shape


class Edition(StrEnum):
    PLAYERS = "players"
    NARRATOR = "narrator"


class PartKind(StrEnum):
    CAST = "cast"
    CHAPTERS = "chapters"
    TALES = "tales"
    APPENDIX = "appendix"


class BookClock(Shape):
    hour: int
    events: list[int]
    """The hours at which something happens."""


class BookPassage(Shape):
    heading: str
    aside: str
    html: str
    """A link to another page of the book is `#page-<id>`."""
    clock: BookClock | None


class BookPage(Shape):
    id: str
    """Its row's, or a word for a page that lists many."""
    kind: str
    label: str
    """What stands over its title, such as "Session 3"."""
    title: str
    aside: str
    secret: bool
    """Not everybody at the table can see it."""
    emblem: str
    picture_url: str | None
    picture_size: list[int] | None
    """A handout's width and height. A portrait is square."""
    played_at: datetime | None
    passages: list[BookPassage]


class BookPart(Shape):
    title: str
    kind: PartKind
    pages: list[BookPage]


class Book(Shape):
    campaign: UUID
    title: str
    game: Game
    tellers: str
    """Who plays, as a sentence."""
    left_out: list[str]
    parts: list[BookPart]
