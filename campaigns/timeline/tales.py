"""Heroine's stories: their chapters, their cast, and who sat at the table."""

from collections import defaultdict
from collections.abc import Iterable
from typing import TypeVar
from uuid import UUID

from campaigns.core.library import library_of
from campaigns.core.models import Seat
from campaigns.stories.models import Appearance, Chapter, Story
from campaigns.stories.tale.telling import chapter_heading
from campaigns.stories.tale.titles import default_titles
from campaigns.timeline.loom import Loom, TurnKind
from rules.heroine.values import Phase

PartT = TypeVar("PartT", Chapter, Appearance)
MENACE_PER_CHAPTER, MOST_MENACE = 3, 12


def weave_tales(loom: Loom) -> None:
    viewer = loom.viewer
    stories = list(
        viewer.rows(Story).select_related("heroine", "antagonist", "heroine_player").order_by("position")
    )
    chapters = _by_story(viewer.rows(Chapter).select_related("narrator").order_by("position"))
    entrances = _by_story(viewer.rows(Appearance).select_related("companion", "seat").order_by("position"))
    titles, library = default_titles(stories), library_of(viewer.campaign)
    for story in stories:
        title, began, ended = story.title or titles[story.id], story.created_at_seq, _end_of(story)
        loom.thread(story, title)
        loom.thread(story.heroine)
        loom.turn(story.id, began, TurnKind.BEGINS, f"“{title}” begins.")
        heroine = f"{story.heroine} is the heroine, played by {story.heroine_player}."
        loom.turn(story.heroine_id, began, TurnKind.BEGINS, heroine)
        for number in loom.calendar.between(began, ended):
            loom.stitch(story.id, number)
            loom.stitch(story.heroine_id, number)
        for chapter in chapters[story.id]:
            text = f"{chapter_heading(chapter, library)}, narrated by {chapter.narrator}."
            loom.turn(story.id, chapter.created_at_seq, TurnKind.CHAPTER, text)
        for entrance in entrances[story.id]:
            loom.thread(entrance.companion)
            text = f"{entrance.companion} comes along, played by {entrance.seat}."
            loom.turn(entrance.companion_id, entrance.created_at_seq, TurnKind.BEGINS, text)
            for number in loom.calendar.between(entrance.created_at_seq, ended):
                loom.stitch(entrance.companion_id, number)
        _weave_antagonist(loom, story, chapters[story.id])
        if ended:
            loom.turn(story.id, ended, TurnKind.ENDS, f"“{title}” comes to its end.")
    _weave_seats(loom)


def _weave_antagonist(loom: Loom, story: Story, chapters: list[Chapter]) -> None:
    """They rise with each chapter that features them."""
    if not (antagonist := story.antagonist):
        return
    loom.thread(antagonist)
    began = max(story.created_at_seq, antagonist.created_at_seq)
    loom.turn(antagonist.id, began, TurnKind.BEGINS, f"{antagonist} is the antagonist.")
    featured = [max(began, chapter.created_at_seq) for chapter in chapters if chapter.featured]
    for seq in featured:
        loom.turn(antagonist.id, seq, TurnKind.RISES, f"{antagonist} steps out of the shadows.")
    for number in loom.calendar.between(began, _end_of(story)):
        so_far = sum(loom.calendar.session_of(seq) <= number for seq in featured)
        loom.stitch(antagonist.id, number, min(so_far * MENACE_PER_CHAPTER, MOST_MENACE))


def _weave_seats(loom: Loom) -> None:
    """Heroine takes no attendance, so it is whoever had a seat and was not away when a session ended."""
    seats = list(Seat._base_manager.filter(campaign=loom.viewer.campaign.id).order_by("position"))
    steps = loom.steps([seat.id for seat in seats])
    ends = _ends_of_sessions(loom)
    for seat in seats:
        loom.thread(seat)
        ahead, then = steps[seat.id][::-1], {"deleted": True, "away": False}
        for number, end in ends.items():
            while ahead and ahead[-1].seq <= end:
                then |= ahead.pop().after
            if not (then["deleted"] or then["away"]):
                loom.stitch(seat.id, number)


def _ends_of_sessions(loom: Loom) -> dict[int, int]:
    """The last entry of each, by its number."""
    steps, now = loom.steps(loom.calendar.numbers), loom.viewer.campaign.seq
    return {
        number: max((step.seq for step in steps[id] if step.after.get("ended_at")), default=now)
        for id, number in loom.calendar.numbers.items()
    }


def _end_of(story: Story) -> int | None:
    return story.last_step if story.phase == Phase.ENDED else None


def _by_story(rows: Iterable[PartT]) -> dict[UUID, list[PartT]]:
    found = defaultdict(list)
    for row in rows:
        found[row.story_id].append(row)
    return found
