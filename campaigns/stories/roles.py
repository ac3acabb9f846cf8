"""The narrator's role, and so every secret, follows the latest story."""

from uuid import UUID

from campaigns.chronicle.actions import action
from campaigns.chronicle.models import UndoBy
from campaigns.chronicle.pen import Pen, always_holds
from campaigns.core.models import Game, Role, Seat
from campaigns.stories.loading import story_in_play
from campaigns.stories.models import Story
from common.shapes import Flag, Input


class Tablet(Input):
    on: Flag = True


@action(game=Game.HEROINE, undo_by=UndoBy.HOST)
def use_one_tablet(pen: Pen, data: Tablet) -> Story:
    """Play on the host's device, which then holds the narrator's secrets too. The table is told."""
    pen.must_host("move the story to one tablet")
    story = story_in_play(pen)
    if story.one_tablet != data.on:
        story.change(one_tablet=data.on)
        pen.say(f"{pen.actor} moves the story to {'one tablet' if data.on else 'a phone each'}.")
    return story


@always_holds
def the_role_follows_the_story(pen: Pen) -> None:
    """It is worked out afresh, so that no order of undos can leave a secret with the wrong seat."""
    if pen.campaign.game != Game.HEROINE:
        return
    stories = pen.edited(Story, "narrator_id", "one_tablet", "deleted")
    reseated = pen.edited(Seat, "user_id", "role", "deleted")
    if not (stories or reseated):
        return
    story, seats = pen.all(Story).last(), list(pen.all(Seat))
    narrator = next((seat for seat in seats if story and seat.id == story.narrator_id), None)
    shared = bool(story and narrator and (story.one_tablet or not narrator.claimed))
    holders: set[UUID] = {seat.id for seat in seats if seat is narrator or (shared and seat.host)}
    for seat in seats:
        role = Role.NARRATOR if seat.id in holders else Role.PLAYER
        if seat.role != role:
            seat.change(role=role)
            if seat.host and seat is not narrator:
                _tell_of_the_host(pen, seat, narrator)


def _tell_of_the_host(pen: Pen, host: Seat, narrator: Seat | None) -> None:
    if host.role == Role.NARRATOR:
        pen.say(f"{host}'s device holds the narrator's secrets for {narrator}.")
    else:
        pen.say(f"{host}'s device no longer holds the narrator's secrets.")
