"""Starting a story, and its introduction."""

from typing import Annotated
from uuid import UUID

from pydantic import AfterValidator, Field

from campaigns.chronicle.actions import action
from campaigns.chronicle.models import UndoBy
from campaigns.chronicle.pen import Pen
from campaigns.chronicle.things import Changes, updates
from campaigns.core.library import library_of
from campaigns.core.models import Game, Seat
from campaigns.stories.acting import acting_seat
from campaigns.stories.bridge import store_players, take_step
from campaigns.stories.cast import NewAntagonist, NewHeroine, NewWorld, set_antagonist, set_world
from campaigns.stories.loading import running_story, story_in_play
from campaigns.stories.models import Antagonist, Heroine, Story, Topic, World
from campaigns.stories.passages import Told, keep_words
from campaigns.stories.shapes import STORIES
from campaigns.stories.sittings import ensure_session
from common.refusals import Conflict, Malformed
from common.shapes import Flag, Line, OptionalName, distinct, untouched
from common.words import listed
from rules.heroine import deeds
from rules.heroine.play import start


class NewStory(Told):
    seats: Annotated[list[UUID], Field(max_length=50), AfterValidator(distinct)]
    """Three to six, youngest first."""
    heroine_player: UUID | None = None
    """The youngest, unless given."""
    narrator: UUID | None = None
    """The oldest, unless given."""
    heroine: NewHeroine | None = None
    returning_heroine: UUID | None = None
    """In place of `heroine`."""
    world: NewWorld | None = None
    returning_world: UUID | None = None
    antagonist: NewAntagonist | None = None
    returning_antagonist: UUID | None = None
    title: OptionalName = ""
    hope: Line = ""
    """The ending that the table hopes for."""
    one_tablet: Flag = False
    """The host's device is the only one, so it also holds the narrator's secrets."""


class StoryChanges(Changes):
    title: OptionalName = untouched()
    hope: Line = untouched()
    way_in: OptionalName = untouched()
    world: UUID = untouched()
    antagonist: UUID = untouched()


class FirstScene(Told):
    teller: UUID
    """The seat that narrates an everyday conflict."""


class Crossing(Told):
    way_in: OptionalName = ""
    """A key of the catalog's ways in."""


@action(game=Game.HEROINE, undo_by=UndoBy.HOST)
def start_story(pen: Pen, data: NewStory) -> Story:
    """Start a story, and a session if none is running."""
    pen.must_host("start a story")
    teller = acting_seat(pen, data)
    if running := running_story(pen):
        raise Conflict("story_in_play", f"{running} is still being told. Finish it, or wrap it up.")
    for name in ("heroine", "world", "antagonist"):
        if getattr(data, name) and getattr(data, f"returning_{name}"):
            raise Malformed({name: f"Give a new {name} or a returning one, not both"})
    seats = [pen.get(Seat, id) for id in data.seats]
    value = start({seat.id: seat.name for seat in seats}, data.heroine_player, data.narrator)
    if last := pen.all(Story).last():
        pen.rely_on(last, "phase")
    ensure_session(pen)
    for seat in seats:
        seat.change(away=False)
    story = pen.add(
        Story,
        title=data.title,
        hope=data.hope,
        one_tablet=data.one_tablet,
        heroine=_heroine(pen, data, value.heroine_player),
        heroine_player_id=value.heroine_player,
        narrator_id=value.narrator,
        pile=value.pile,
        last_step=pen.entry.seq,
    )
    store_players(pen, story, {}, value)
    heroine = story.heroine
    if data.returning_heroine:
        pen.say(f"Once upon another time, adventure came looking for {heroine} again.")
    else:
        pen.say(f"Once upon a time there was a girl called {heroine}, who was {heroine.age} years old.")
    friends = listed(player.name for player in value.companion_players)
    pen.say(f"{story.heroine_player} plays her and {story.narrator} narrates, with {friends} for company.")
    _bring_in(pen, story, data)
    keep_words(pen, story, teller, data.text)
    return story


def _heroine(pen: Pen, data: NewStory, seat: UUID) -> Heroine:
    if data.heroine:
        return pen.add(Heroine, seat_id=seat, **data.heroine.given())
    if data.returning_heroine is None:
        raise Malformed({"heroine": "Give her name and age, or a returning heroine"})
    heroine = pen.get(Heroine, data.returning_heroine)
    heroine.change(seat_id=seat)
    return heroine


def _bring_in(pen: Pen, story: Story, data: NewStory) -> None:
    if data.world:
        set_world(pen, story, pen.add(World, **data.world.given()))
    if data.returning_world:
        set_world(pen, story, pen.get(World, data.returning_world))
    if data.antagonist:
        set_antagonist(pen, story, pen.add(Antagonist, **data.antagonist.given()))
    if data.returning_antagonist:
        set_antagonist(pen, story, pen.get(Antagonist, data.returning_antagonist))


@updates(STORIES, game=Game.HEROINE)
def update_story(pen: Pen, story: Story, data: StoryChanges) -> None:
    """Change what no rule decides. The heroine's player may give the title and the hoped-for ending."""
    given = data.given()
    if pen.seat_id != story.heroine_player_id or given.keys() - {"title", "hope"}:
        pen.must_lead("change that")
    story.change(**data.given(but=("world", "antagonist", "way_in")))
    if "way_in" in given and data.way_in != story.way_in:
        _cross(pen, story, data.way_in)
    if data.world:
        set_world(pen, story, pen.get(World, data.world))
    if data.antagonist:
        set_antagonist(pen, story, pen.get(Antagonist, data.antagonist))


@action(game=Game.HEROINE)
def set_the_scene(pen: Pen, data: FirstScene) -> Story:
    """Show the heroine's everyday life, and pick who narrates a conflict in it. For her player."""
    seat, story = acting_seat(pen, data), story_in_play(pen)
    take_step(pen, story, seat.id, deeds.SetTheScene(data.teller))
    story.change(opener_id=data.teller)
    pen.say(f"We meet {story.heroine} at home, and {story.opener} tells what spoils her day.")
    keep_words(pen, story, seat, data.text, Topic.HOME)
    return story


@action(game=Game.HEROINE)
def open_the_gateway(pen: Pen, data: Crossing) -> Story:
    """Pick the way into the Other World, and give its first glimpse. For the narrator."""
    seat, story = acting_seat(pen, data), story_in_play(pen)
    take_step(pen, story, seat.id, deeds.OpenTheGateway())
    _cross(pen, story, data.way_in or story.way_in)
    keep_words(pen, story, seat, data.text, Topic.WAY_IN)
    return story


def _cross(pen: Pen, story: Story, key: str) -> None:
    ways_in = library_of(pen.campaign).ways_in
    if key and key not in ways_in:
        raise Malformed({"way_in": f"Pick from {listed(ways_in, 'or')}"})
    story.change(way_in=key)
    how = f": {ways_in[key].name}" if key else ""
    pen.say(f"{story.heroine} tumbles into {story.world or 'the Other World'}{how}.")
