"""What a tale is made from."""

from dataclasses import dataclass
from uuid import UUID

from campaigns.core.models import Seat
from campaigns.core.rows import Audience
from campaigns.core.viewers import RowT, Viewer
from campaigns.stories.models import (
    Affliction,
    Appearance,
    Challenge,
    Chapter,
    Choice,
    ChoiceOption,
    Companion,
    CompanionMove,
    Passage,
    Story,
    StoryPlayer,
    StorySecret,
)

Happening = Appearance | CompanionMove | Challenge | Affliction | Choice | Passage


@dataclass(frozen=True)
class Record:
    story: Story
    chapters: list[Chapter]
    happenings: list[Happening]
    """In the order that they happened."""
    companions: dict[UUID, Companion]
    seats: dict[UUID, Seat]
    players: list[UUID]
    chosen: dict[UUID, str]
    secrets: dict[str, str]
    """Only those that are out, since a tale is read aloud."""
    earlier: list[Story]
    """This heroine's."""
    old_friends: set[UUID]


def record_of(viewer: Viewer, story: Story) -> Record:
    def rows(model: type[RowT], order: str = "position") -> list[RowT]:
        return list(viewer.rows(model).filter(story=story).order_by(order))

    earlier = list(viewer.rows(Story).filter(heroine=story.heroine_id, position__lt=story.position))
    choices = rows(Choice)
    chosen = {(choice.id, choice.chosen) for choice in choices}
    options = viewer.rows(ChoiceOption).filter(choice__story=story)
    happenings: list[Happening] = [
        *rows(Appearance),
        *rows(CompanionMove),
        *rows(Challenge),
        *rows(Affliction),
        *rows(Passage),
        *choices,
    ]
    return Record(
        story=story,
        chapters=rows(Chapter),
        happenings=sorted(happenings, key=lambda row: (row.created_at_seq, isinstance(row, Passage))),
        companions={each.id: each for each in Companion._base_manager.filter(campaign=story.campaign_id)},
        seats={each.id: each for each in Seat._base_manager.filter(campaign=story.campaign_id)},
        players=[player.seat_id for player in rows(StoryPlayer, "order")],
        chosen={each.choice_id: each.text for each in options if (each.choice_id, each.index) in chosen},
        secrets={each.kind: each.text for each in rows(StorySecret) if each.audience == Audience.TABLE},
        earlier=earlier,
        old_friends=set(
            viewer.rows(Appearance).filter(story__in=earlier).values_list("companion", flat=True)
        ),
    )
