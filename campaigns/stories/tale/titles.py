"""What a story is called until the table gives it a title."""

from collections.abc import Sequence
from uuid import UUID

from campaigns.chronicle.pen import Pen, always_holds
from campaigns.stories.models import Antagonist, Heroine, Story, World
from campaigns.stories.tale.voice import within


def default_titles(stories: Sequence[Story]) -> dict[UUID, str]:
    found = Story.objects.filter(id__in=[story.id for story in stories])
    names = found.values_list("id", "heroine__name", "antagonist__name", "world__name")
    return {id: f"{she} and {within(foe or world or 'the Other World')}" for id, she, foe, world in names}


@always_holds
def default_titles_use_present_names(pen: Pen) -> None:
    for link, renamed in (
        ("heroine", pen.edited(Heroine, "name")),
        ("antagonist", pen.edited(Antagonist, "name")),
        ("world", pen.edited(World, "name")),
    ):
        if renamed:
            for story in pen.all(Story).filter(**{f"{link}__in": renamed}):
                pen.draft.touch(story)
