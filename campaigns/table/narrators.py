"""Who narrates. A table may have several narrators, and never has none."""

from typing import Any
from uuid import UUID

from django.db.models import Q
from django.utils.text import capfirst

from campaigns.chronicle.actions import Previewable, action
from campaigns.chronicle.models import Entry, UndoBy
from campaigns.chronicle.pen import Pen, always_holds
from campaigns.core.kinds import KINDS, Kind
from campaigns.core.models import Game, Role, Seat
from campaigns.core.rows import Audience, change_each
from campaigns.table.prompts import open_prompts
from common.refusals import Conflict, NotYours
from common.shapes import Input, Shape
from common.words import listed

MOST_NAMED = 5


class Appointment(Previewable):
    seat: UUID


class FormerNarrator(Input):
    seat: UUID


class SecretsOfAKind(Shape):
    kind: str
    label: str
    count: int
    names: list[str]
    """The latest few."""


class Passing(Shape):
    secrets: list[SecretsOfAKind] | None
    """What the seat cannot read yet, and would. Null unless this is a preview, and you narrate."""


@action(game=Game.MIDSUMMER, undo_by=UndoBy.NARRATOR)
def appoint_narrator(pen: Pen, data: Appointment) -> Passing:
    """Make a seat a co-narrator, who sees and does all that a narrator does."""
    seat = _candidate(pen, data.seat)
    if seat.role == Role.NARRATOR:
        raise Conflict("narrates_already", f"{seat} narrates already.")
    passing = _passing(pen, seat, data)
    seat.change(role=Role.NARRATOR)
    pen.say(f"{pen.actor} makes {_whom(pen, seat)} a narrator, who now shares every secret.")
    return passing


@action(game=Game.MIDSUMMER, undo_by=UndoBy.NARRATOR)
def hand_over_campaign(pen: Pen, data: Appointment) -> Passing:
    """Make a seat the only narrator. The others become players, and the host stays the host."""
    seat = _candidate(pen, data.seat)
    former = _other_narrators(pen, seat)
    if not former:
        raise Conflict("narrates_already", f"{seat} is the only narrator already.")
    passing = _passing(pen, seat, data)
    seat.change(role=Role.NARRATOR)
    change_each(former, role=Role.PLAYER)
    pen.say(f"{pen.actor} hands the tale, and its secrets, to {_whom(pen, seat)}.")
    pen.say(f"{listed(map(str, former))} no longer narrate{'s' if len(former) == 1 else ''}.")
    return passing


@action(game=Game.MIDSUMMER, undo_by=UndoBy.NARRATOR)
def stop_narrating(pen: Pen, data: FormerNarrator) -> Seat:
    """Make a co-narrator a player again. Their devices drop the secrets."""
    pen.must_lead("choose who narrates")
    seat = pen.get(Seat, data.seat)
    if seat.role != Role.NARRATOR:
        raise Conflict("not_narrating", f"{seat} does not narrate.")
    pass_to_the_narrator(pen, seat, Q(confidant=None))
    seat.change(role=Role.PLAYER)
    if seat.id == pen.seat_id:
        pen.say(f"{seat} stops narrating.")
    else:
        pen.say(f"{pen.actor} makes {seat} a player again.")
    return seat


@always_holds
def somebody_narrates(pen: Pen) -> None:
    if pen.campaign.game == Game.MIDSUMMER:
        for seat in pen.edited(Seat, "role", "deleted"):
            is_new = pen.draft.edits[seat.id].before is None
            if not is_new and (seat.deleted or seat.role != Role.NARRATOR):
                pass_to_the_narrator(pen, seat, Q(confidant=None))


def pass_to_the_narrator(pen: Pen, seat: Seat, which: Q) -> None:
    """Moves open prompts off a seat that is leaving, or that no longer narrates."""
    heirs = _other_narrators(pen, seat)
    if not heirs and pen.campaign.game == Game.MIDSUMMER:
        raise Conflict("last_narrator", f"{seat} is the only narrator. Hand the campaign over first.")
    for heir in heirs[:1]:
        change_each(open_prompts(pen).filter(which, seat=seat), seat_id=heir.id, confidant_id=None)


def _other_narrators(pen: Pen, seat: Seat) -> list[Seat]:
    return list(pen.all(Seat).filter(role=Role.NARRATOR).exclude(id=seat.id))


def _candidate(pen: Pen, id: UUID) -> Seat:
    pen.must_lead("choose who narrates")
    seat = pen.get(Seat, id)
    if not seat.claimed:
        raise Conflict("seat_free", f"No phone has {seat}'s seat, so {seat} could not narrate.")
    if seat.id == pen.seat_id and not pen.narrates:
        for narrator in _other_narrators(pen, seat):
            if narrator.claimed:
                raise NotYours(f"Ask {narrator} to let you narrate. If they are gone, free their seat first.")
    return seat


def _whom(pen: Pen, seat: Seat) -> str:
    return "themselves" if seat.id == pen.seat_id else seat.name


def _passing(pen: Pen, seat: Seat, data: Appointment) -> Passing:
    """Call it before any role changes. Even a count is a secret from a host who plays."""
    if not (data.preview and pen.narrates):
        return Passing(secrets=None)
    if seat.role == Role.NARRATOR:
        return Passing(secrets=[])
    secrets = [_secrets_of(kind, pen, seat) for kind in KINDS.values()]
    entries = pen.rows(Entry).filter(audience=Audience.NARRATOR).exclude(confidant=seat).count()
    secrets.append(SecretsOfAKind(kind="chronicle", label="Chronicle entries", count=entries, names=[]))
    return Passing(secrets=[each for each in secrets if each.count])


def _secrets_of(kind: Kind[Any], pen: Pen, seat: Seat) -> SecretsOfAKind:
    rows = kind.in_state(pen.sight).filter(audience=Audience.NARRATOR).exclude(confidant=seat)
    meta = kind.model._meta
    names = dict.fromkeys(str(row) for row in rows.order_by("-position")[:MOST_NAMED])
    return SecretsOfAKind(
        kind=kind.name,
        label=capfirst(str(meta.verbose_name_plural)),
        count=rows.count(),
        names=[name for name in names if name != meta.verbose_name],
    )
