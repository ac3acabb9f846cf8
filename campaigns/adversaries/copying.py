"""Copying an adversary, as they were before play touched them, from any campaign that you narrate."""

from typing import Any
from uuid import UUID

from campaigns.adversaries.models import (
    Adversary,
    AdversaryStatus,
    CastMember,
    Clock,
    ClockEvent,
    Method,
    Stake,
)
from campaigns.adversaries.shapes import ADVERSARIES
from campaigns.chronicle.actions import action
from campaigns.chronicle.pen import Pen
from campaigns.core.models import Game
from campaigns.core.rows import Audience, Row, by_id
from campaigns.core.viewers import RowT, viewer_of
from campaigns.homebrew.entries import new_key, put_entry
from campaigns.homebrew.models import HomebrewEntry
from catalog.schema.moves import MoveKind
from common.refusals import Missing
from common.shapes import Input

METHOD = ("name", "category", "type", "impulse", "description")


class AdversaryId(Input):
    adversary: UUID


def alike(row: Row, *fields: str) -> dict[str, Any]:
    return {name: getattr(row, name) for name in fields}


@action(game=Game.MIDSUMMER)
def copy_adversary(pen: Pen, data: AdversaryId) -> Adversary:
    """Copy into this campaign an adversary of any that you narrate.

    The copy waits in the wings, wholly secret, with its clocks at the start and nothing thwarted or answered.
    """
    pen.must_narrate("copy an adversary")
    source = _find_anywhere(pen, data.adversary)
    same = alike(source, "fairytale", "alias", "kind", "need", "wicked_plan", "notes")
    copy = pen.add(Adversary, status=AdversaryStatus.WAITING, **same)
    copies: dict[UUID | None, Row] = {}

    def of_source(model: type[RowT], path: str = "adversary") -> list[RowT]:
        return list(model.objects.filter(**{path: source}).order_by("position"))

    for method in of_source(Method):
        if method.move and method.move_id not in copies:
            copies[method.move_id] = _copy_move(pen, method.move)
        copies[method.id] = pen.add(
            Method, adversary=copy, move=copies.get(method.move_id), **alike(method, *METHOD)
        )
    for stake in of_source(Stake):
        pen.add(Stake, adversary=copy, question=stake.question)
    for member in of_source(CastMember):
        pen.add(
            CastMember, adversary=copy, method=copies.get(member.method_id), **alike(member, "name", "note")
        )
    for clock in of_source(Clock):
        copies[clock.id] = pen.add(Clock, adversary=copy, method=copies.get(clock.method_id), name=clock.name)
    for event in of_source(ClockEvent, "clock__adversary"):
        links = {
            name: copies.get(getattr(event, f"{name}_id")) for name in ("clock", "waits_for", "advances")
        }
        pen.add(ClockEvent, **links, **alike(event, "hour", "text", "advances_by"))
    pen.say("Waiting in the wings, fresh from the copyist: ", copy, ".", about=copy)
    return copy


def _find_anywhere(pen: Pen, id: UUID) -> Adversary:
    source = by_id(ADVERSARIES.model, id)
    if source and pen.request:
        try:
            return viewer_of(pen.request, source.campaign_id).get(Adversary, id)
        except Missing:
            pass
    raise Missing("adversary")


def _copy_move(pen: Pen, row: HomebrewEntry) -> HomebrewEntry:
    own = {"key": new_key(), "kind": MoveKind.CUSTOM, "optional": None, "replaces": None}
    return put_entry(pen, row.value.model_copy(update=own), audience=Audience.NARRATOR, quietly=True)
