"""Load the engine's value from a story's rows, step it, write it back, and say what followed."""

from dataclasses import dataclass
from uuid import UUID

from campaigns.chronicle.pen import Pen, always_holds
from campaigns.stories.loading import Loaded, load
from campaigns.stories.models import Chapter, Side, Story, StoryPlayer
from campaigns.stories.sittings import ensure_session
from campaigns.stories.telling import name_of, tell
from campaigns.stories.ties import keep_tie_asked
from common.refusals import Conflict
from rules.heroine import values
from rules.heroine.deeds import Deed
from rules.heroine.events import Event, NarratorChanged
from rules.heroine.play import step


@dataclass(frozen=True)
class Step:
    story: Story
    before: Loaded
    after: values.Story
    events: list[Event]
    backgrounded: list[str]
    """The lines that tell of companions who have stepped back."""

    def tell(self, pen: Pen) -> None:
        tell(pen, self.story, self.events, self.before.afflictions)
        for line in self.backgrounded:
            pen.say(line)


def play(pen: Pen, story: Story, actor: values.Actor, deed: Deed) -> Step:
    """Takes a step, and says what followed from it. Say the deed itself first."""
    taken = take_step(pen, story, actor, deed)
    taken.tell(pen)
    return taken


def take_step(pen: Pen, story: Story, actor: values.Actor, deed: Deed) -> Step:
    """Writes back all but the rows that hold prose or dice, which the caller adds.

    Those are a companion, a companion's move, a Challenge and an affliction.
    """
    before = load(story)
    after, events = step(before.value, actor, deed)
    if actor is not values.HOST:
        ensure_session(pen)
    backgrounded = [
        f"{companion} slips into the background while {name_of(event.new)} narrates."
        for event in events
        if isinstance(event, NarratorChanged) and (companion := before.players[event.new].companion)
    ]
    if after != before.value:
        _store(pen, story, before, after)
    return Step(story, before, after, events, backgrounded)


def _store(pen: Pen, story: Story, before: Loaded, after: values.Story) -> None:
    story.change(
        phase=after.phase.value,
        chapter=after.number,
        narrator_id=after.narrator,
        pile=after.pile,
        owed_to_id=after.owed.seat if after.owed else None,
        owed=after.owed.points if after.owed else 0,
        heroism=after.heroism.value if after.heroism else "",
        success=after.success.value if after.success else "",
        concluder_id=after.concluder,
        parts_told=after.parts_told,
        last_step=pen.entry.seq,
    )
    store_players(pen, story, before.players, after)
    if after.number > before.value.number:
        pen.add(Chapter, story=story, number=after.number, narrator_id=after.narrator)
    elif before.chapters:
        before.chapters[-1].change(featured=after.chapter.featured)
    for index, row in enumerate(before.afflictions):
        row.change(ended=index not in after.in_force)
        for side in after.afflictions[index].sides[len(before.value.afflictions[index].sides) :]:
            pen.add(Side, affliction=row, seat_id=side.seat, side_id=side.with_seat)
    keep_tie_asked(pen, story, after)


def store_players(pen: Pen, story: Story, rows: dict[UUID, StoryPlayer], after: values.Story) -> None:
    for seat in rows.keys() - set(after.seats):
        rows[seat].delete()
    for order, player in enumerate(after.players):
        fields = {"order": order, "points": player.points, "away": player.away}
        if row := rows.get(player.seat):
            row.change(**fields, companion_id=row.companion_id if player.has_companion else None)
        else:
            pen.add(StoryPlayer, story=story, seat_id=player.seat, **fields)


@always_holds
def no_point_is_lost(pen: Pen) -> None:
    stories = {*pen.edited(Story, "pile"), *(player.story for player in pen.edited(StoryPlayer, "points"))}
    for story in stories:
        held = sum(player.points for player in pen.all(StoryPlayer).filter(story=story))
        if not story.deleted and story.pile + held != values.DRAMA_POINTS:
            raise Conflict("points_astray", f"There must always be {values.DRAMA_POINTS} drama points.")
