from collections import Counter
from typing import Any
from uuid import UUID

from django.db.models import QuerySet

from campaigns.chronicle.actions import action
from campaigns.chronicle.pen import Pen
from campaigns.core.kinds import Kind, RowShape
from campaigns.core.models import Game, Role, Seat
from campaigns.core.rows import Audience, change_each
from campaigns.table.models import IMPROVEMENTS, Prompt, PromptKind
from catalog.schema.base import Span
from catalog.schema.parts import Part
from common.prepared import prepared
from common.refusals import Conflict, Malformed
from common.shapes import Input, Shape
from common.words import counted, listed
from rules.dice import RollCard
from rules.midsummer.offers import Offer


class PromptOption(Shape):
    key: str
    label: str
    text: str
    grave: bool = False
    """It ends or remakes a character, so ask before sending it."""
    group: str = ""
    """For a narrator's move that comes of methods in play: their category, and their names."""
    method: UUID | None = None
    """The first of those methods."""
    part: Part | None = None
    """For a narrator's move: what `make-narrator-move` can do besides noting it."""


class PromptRow(RowShape):
    seat: UUID
    for_narrator: bool
    """It is owed by whoever narrates, and `seat` is only one of them."""
    kind: PromptKind
    character: UUID | None
    """Whose move it comes from."""
    target_character: UUID | None
    target_npc: UUID | None
    story: UUID | None
    """Set for a tie in a story, which waits for the answer."""
    move: str
    title: str
    question: str
    asks: str
    """If not empty, invite a few words, and send them as `detail`."""
    pick: int
    """How many options to pick."""
    repeats: bool
    options: list[PromptOption]
    deals_harm: bool
    """Some answer would; `answer` with `preview` says how much."""
    outcome: RollCard | None
    """The roll that led to it."""
    offer: Offer | None
    """What a roll that is called for adds, where the move is not on the character's sheet."""
    open: bool


class PromptInput(Input):
    prompt: UUID


def still_open(prompts: QuerySet[Prompt]) -> QuerySet[Prompt]:
    return prompts.filter(answered=False, lapsed=False)


PROMPTS = Kind("prompts", Prompt, PromptRow, current=still_open)


def open_prompts(pen: Pen) -> QuerySet[Prompt]:
    return still_open(pen.all(Prompt))


def ask(pen: Pen, seat_id: UUID | None, kind: PromptKind, **fields: Any) -> Prompt:
    """With no seat, the narrator is asked. The narrator sees every prompt, to answer for the absent."""
    return pen.add(Prompt, kind=kind, audience=Audience.NARRATOR, **address(pen, seat_id), **fields)


def address(pen: Pen, seat_id: UUID | None) -> dict[str, UUID | None]:
    if seat_id is not None:
        return {"seat_id": seat_id, "confidant_id": seat_id}
    narrator = pen.seat_id if pen.narrates else _narrators(pen.campaign.id)[0].id
    return {"seat_id": narrator, "confidant_id": None}


@prepared
def _narrators(campaign_id: UUID) -> QuerySet[Seat]:
    return Seat.objects.filter(campaign=campaign_id, role=Role.NARRATOR).order_by("position")


def find_open(pen: Pen, id: UUID) -> Prompt:
    prompt = pen.get(Prompt, id)
    if prompt.answered:
        raise Conflict("prompt_answered", "That has been answered already.")
    if prompt.lapsed:
        raise Conflict("prompt_lapsed", "The moment for that has passed.")
    return prompt


def check_picks(prompt: Prompt, picks: list[str], *, so_far: bool = False) -> None:
    keys = [option["key"] for option in prompt.options]
    if any(pick not in keys for pick in picks):
        labels = listed((f"{option['label']} ({option['key']})" for option in prompt.options), "or")
        raise Malformed({"picks": f"Pick from {labels}"})
    if len(picks) > prompt.pick or (len(picks) < prompt.pick and not so_far):
        raise Conflict("wrong_number_of_picks", f"Pick exactly {counted(prompt.pick, 'option')}.")
    if not prompt.repeats and any(times > 1 for times in Counter(picks).values()):
        raise Conflict("repeated_pick", "Each option can be picked only once.")


def lapse(pen: Pen, span: Span) -> None:
    change_each(open_prompts(pen).filter(lasts=span), lapsed=True)


@action(game=Game.MIDSUMMER)
def waive(pen: Pen, data: PromptInput) -> None:
    """Let a prompt go unanswered."""
    prompt = find_open(pen, data.prompt)
    pen.must_narrate("waive a prompt")
    if prompt.kind in IMPROVEMENTS:
        raise Conflict("improvement_banked", "An improvement stays banked until its player wants it.")
    let_go(pen, prompt)


def let_go(pen: Pen, prompt: Prompt) -> None:
    prompt.change(answered=True)
    audience = Audience.NARRATOR if prompt.kind == PromptKind.NARRATOR_MOVE else None
    whose = f" for {prompt.character}" if prompt.character else ""
    pen.say(f"{pen.actor} waives {prompt.title}{whose}.", audience=audience)
