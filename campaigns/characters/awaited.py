"""Whom a character is waiting on. The prompt itself stays between its seat and the narrator."""

from collections.abc import Sequence
from typing import Any
from uuid import UUID

from campaigns.characters.models import Character
from campaigns.chronicle.pen import Pen
from campaigns.core.models import Campaign
from campaigns.core.rows import Audience
from campaigns.table.models import Prompt, PromptKind
from campaigns.table.prompts import still_open
from common.prepared import prepared
from common.shapes import Shape


class Awaited(Shape):
    title: str
    seat: UUID


def awaited_by(characters: Sequence[Character], campaign: Campaign) -> dict[UUID, list[Awaited]]:
    picks = _open_picks(campaign.id)
    return {
        character.id: [
            Awaited(title=title, seat=seat)
            for title, seat, npc_audience, *parties in picks
            if character.id in parties
            and seat != character.seat_id
            and npc_audience in (None, Audience.TABLE)
        ]
        for character in characters
    }


def resend_the_waiting(pen: Pen) -> None:
    for prompt in pen.edited(Prompt):
        parties = list(filter(None, (prompt.character, prompt.target_character)))
        moved = "seat_id" in (pen.draft.edits[prompt.id].before or ())
        if prompt.kind == PromptKind.CHOICE and (
            moved or any(pc.seat_id != prompt.seat_id for pc in parties)
        ):
            for character in parties:
                pen.draft.touch(character)


@prepared
def _open_picks(campaign_id: UUID) -> Any:
    prompts = still_open(Prompt.objects.filter(campaign=campaign_id, kind=PromptKind.CHOICE))
    fields = ("title", "seat", "target_npc__audience", "character", "target_character")
    return prompts.order_by("position").values_list(*fields)
