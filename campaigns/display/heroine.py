from typing import Any

from campaigns.core.kinds import present
from campaigns.core.models import Seat
from campaigns.core.viewers import Viewer
from campaigns.display.reading import current
from campaigns.display.shapes import DisplayPlayer, DisplayStory, DisplayThrow
from campaigns.stories.models import (
    Affliction,
    Challenge,
    Chapter,
    Choice,
    Companion,
    CompanionMove,
    Heroine,
    Story,
    StoryPlayer,
)
from rules.dice import working

Names = dict[Any, str]


def story_on_display(viewer: Viewer) -> DisplayStory | None:
    latest = viewer.rows(Story).order_by("-position").first()
    if latest is None:
        return None
    story: Any = present(latest, viewer)
    names = {row.id: row.name for model in (Seat, Heroine, Companion) for row in current(viewer, model)}
    chapters = current(viewer, Chapter)
    return DisplayStory(
        **dict(story) | {"title": story.title or story.default_title},
        chapter_title=chapters[-1].title if chapters else "",
        chooser=next((choice.seat for choice in current(viewer, Choice) if choice.open), None),
        players=_players(viewer, story, names),
        last_roll=_last_roll(viewer, story, names),
    )


def _players(viewer: Viewer, story: Any, names: Names) -> list[DisplayPlayer]:
    afflictions = [affliction for affliction in current(viewer, Affliction) if not affliction.ended]
    return [
        DisplayPlayer(
            **dict(player),
            name=names.get(player.seat, ""),
            character=names.get(
                story.heroine if player.seat == story.heroine_player else player.companion, ""
            ),
            afflictions=[each.kind for each in afflictions if player.seat in (each.seat, each.from_seat)],
        )
        for player in sorted(current(viewer, StoryPlayer), key=lambda player: player.order)
    ]


def _last_roll(viewer: Viewer, story: Any, names: Names) -> DisplayThrow | None:
    challenges, troubles = current(viewer, Challenge), current(viewer, CompanionMove, total__isnull=False)
    roll = max([*challenges, *troubles], key=lambda row: row.position, default=None)
    if roll is None:
        return None
    if roll in challenges:
        return DisplayThrow(**dict(roll), roller=names.get(story.heroine, ""))
    return DisplayThrow(
        id=roll.id,
        roller=names.get(roll.companion) or names.get(roll.seat, ""),
        dice=roll.dice,
        total=roll.total,
        working=working(roll.dice, []),
        successful=not roll.hinders,
    )
