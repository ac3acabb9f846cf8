"""Heroines, companions, antagonists and worlds. They outlive a story, and can return in another."""

from typing import Annotated
from uuid import UUID

from pydantic import Field

from campaigns.chronicle.pen import Pen
from campaigns.chronicle.things import Changes, New, creates, updates
from campaigns.core.kinds import Kind, RowShape
from campaigns.core.models import Game
from campaigns.stories.loading import story_in_play
from campaigns.stories.models import OLDEST, YOUNGEST, Antagonist, Companion, Heroine, Story, World
from common.shapes import Line, Name, untouched

Age = Annotated[int, Field(strict=True, ge=YOUNGEST, le=OLDEST)]


class HeroineRow(RowShape):
    seat: UUID | None
    """Who played her last."""
    name: str
    age: int
    look: str
    home: str
    struggle: str


class CompanionRow(RowShape):
    seat: UUID | None
    """Who played them last."""
    name: str
    look: str
    talent: str
    flaw: str
    reason: str
    """Why they like the heroine."""
    trouble: str


class AntagonistRow(RowShape):
    name: str
    look: str


class WorldRow(RowShape):
    name: str
    description: str


class NewHeroine(New):
    name: Name
    age: Age
    look: Line = ""
    home: Line = ""
    struggle: Line = ""


class NewAntagonist(New):
    name: Name
    look: Line = ""


class NewWorld(New):
    name: Name
    description: Line = ""


class HeroineChanges(Changes):
    name: Name = untouched()
    age: Age = untouched()
    look: Line = untouched()
    home: Line = untouched()
    struggle: Line = untouched()


class CompanionChanges(Changes):
    name: Name = untouched()
    look: Line = untouched()
    talent: Line = untouched()
    flaw: Line = untouched()
    reason: Line = untouched()
    trouble: Line = untouched()


class AntagonistChanges(Changes):
    name: Name = untouched()
    look: Line = untouched()


class WorldChanges(Changes):
    name: Name = untouched()
    description: Line = untouched()


HEROINES = Kind("heroines", Heroine, HeroineRow)
COMPANIONS = Kind("companions", Companion, CompanionRow)
ANTAGONISTS = Kind("antagonists", Antagonist, AntagonistRow)
WORLDS = Kind("worlds", World, WorldRow)


@updates(HEROINES, game=Game.HEROINE)
def update_heroine(pen: Pen, heroine: Heroine, data: HeroineChanges) -> None:
    """Describe a heroine. Her player may, and the host."""
    pen.must_play(heroine.seat_id, heroine)
    heroine.change(**data.given())


@updates(COMPANIONS, game=Game.HEROINE)
def update_companion(pen: Pen, companion: Companion, data: CompanionChanges) -> None:
    """Describe a companion. Their player may, and the host."""
    pen.must_play(companion.seat_id, companion)
    companion.change(**data.given())


@creates(ANTAGONISTS, game=Game.HEROINE)
def create_antagonist(pen: Pen, data: NewAntagonist) -> Antagonist:
    """Give the story in play a new antagonist."""
    pen.must_lead("name the antagonist")
    story = story_in_play(pen)
    antagonist = pen.add(Antagonist, **data.given())
    set_antagonist(pen, story, antagonist)
    return antagonist


@updates(ANTAGONISTS, game=Game.HEROINE)
def update_antagonist(pen: Pen, antagonist: Antagonist, data: AntagonistChanges) -> None:
    """Describe an antagonist."""
    pen.must_lead("describe the antagonist")
    antagonist.change(**data.given())


@creates(WORLDS, game=Game.HEROINE)
def create_world(pen: Pen, data: NewWorld) -> World:
    """Give the story in play a new Other World."""
    pen.must_lead("name the Other World")
    story = story_in_play(pen)
    world = pen.add(World, **data.given())
    set_world(pen, story, world)
    return world


@updates(WORLDS, game=Game.HEROINE)
def update_world(pen: Pen, world: World, data: WorldChanges) -> None:
    """Describe an Other World."""
    pen.must_lead("describe the Other World")
    world.change(**data.given())


def set_antagonist(pen: Pen, story: Story, antagonist: Antagonist) -> None:
    if antagonist.id != story.antagonist_id:
        again = " once more" if pen.all(Story).filter(antagonist=antagonist).exists() else ""
        story.change(antagonist=antagonist)
        pen.say(f"Somewhere out of sight, {antagonist} is plotting{again}.")


def set_world(pen: Pen, story: Story, world: World) -> None:
    if world.id != story.world_id:
        again = " back" if pen.all(Story).filter(world=world).exists() else ""
        story.change(world=world)
        pen.say(f"The way leads{again} to {world}.")
