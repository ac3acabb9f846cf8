"""The one audience rule. Every outlet reads through a Viewer."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple, TypeVar
from uuid import UUID

from django.db.models import Model, Q, QuerySet
from django.http import HttpRequest

from accounts.users import signed_in
from campaigns.core.models import Campaign, Game, Role, Seat
from campaigns.core.rows import Audience, Row, by_id
from common.addresses import public_origin
from common.prepared import prepared, varying
from common.refusals import Conflict, Lapsed, Missing, NotYours

ModelT = TypeVar("ModelT", bound=Model)
RowT = TypeVar("RowT", bound=Row)


class Sight(NamedTuple):
    """The rule, as a query."""

    campaign: UUID
    seat: UUID | None
    audiences: tuple[str, ...]

    def rows(self, model: type[ModelT]) -> QuerySet[ModelT]:
        seen = Q(audience__in=self.audiences)
        if self.seat:
            seen |= Q(confidant=self.seat)
        return model._default_manager.filter(seen, campaign=self.campaign)


@dataclass
class Viewer:
    campaign: Campaign
    seat: Seat | None
    request: HttpRequest | None = None

    @property
    def narrates(self) -> bool:
        return self.seat is not None and self.seat.role == Role.NARRATOR

    @property
    def hosts(self) -> bool:
        return self.seat is not None and self.seat.host

    @property
    def presides(self) -> bool:
        """Heroine's narrator comes and goes, so there the host also looks after the table."""
        return self.narrates or (self.hosts and self.campaign.game == Game.HEROINE)

    @property
    def seat_id(self) -> UUID | None:
        return self.seat.id if self.seat else None

    @property
    def audiences(self) -> list[str]:
        member_of = {Audience.TABLE: True, Audience.NARRATOR: self.narrates, Audience.HOST: self.hosts}
        return [audience for audience, member in member_of.items() if member]

    @cached_property
    def origin(self) -> str:
        return public_origin(self.request) if self.request else ""

    def sees(self, audience: str, confidant: UUID | str | None) -> bool:
        return audience in self.audiences or (confidant is not None and str(confidant) == str(self.seat_id))

    @property
    def sight(self) -> Sight:
        return Sight(self.campaign.id, self.seat_id, tuple(self.audiences))

    def rows(self, model: type[ModelT]) -> QuerySet[ModelT]:
        return self.sight.rows(model)

    def get(self, model: type[RowT], id: UUID) -> RowT:
        row = by_id(model, id)
        if (
            row
            and not row.deleted
            and row.campaign_id == self.campaign.id
            and self.sees(row.audience, row.confidant_id)
        ):
            return row
        raise Missing(str(model._meta.verbose_name))

    def among(self, model: Any, ids: Collection[UUID | str]) -> list[Any]:
        """Those of these rows or entries that the viewer may know of, deleted ones included.

        They are fetched by id alone. Told the campaign as well, SQLite would read through all of it.
        """
        return [
            row
            for row in _with_ids(model, tuple(UUID(str(id)) for id in ids))
            if row.campaign_id == self.campaign.id and self.sees(row.audience, row.confidant_id)
        ]

    def hidden(self, model: type[Row], ids: Collection[UUID | str]) -> set[str]:
        """Which of these rows, deleted ones included, the viewer must not learn of."""
        if not (model.secretive and ids):
            return set()
        found = _audiences_of(model, tuple(UUID(str(id)) for id in ids))
        return {str(id) for id, audience, confidant in found if not self.sees(audience, confidant)}

    def must_be_playing(self, game: Game) -> None:
        if self.campaign.game != game:
            raise Conflict("wrong_game", f"That is part of {game.label}, which this table does not play.")

    def must_narrate(self, deed: str) -> None:
        if not self.narrates:
            raise NotYours(f"Only the narrator can {deed}.")

    def must_preside(self, deed: str) -> None:
        if self.campaign.game == Game.HEROINE:
            self.must_lead(deed)
        else:
            self.must_narrate(deed)

    def must_host(self, deed: str) -> None:
        if not self.hosts:
            raise NotYours(f"Only the host can {deed}.")

    def must_lead(self, deed: str) -> None:
        if not (self.narrates or self.hosts):
            raise NotYours(f"Only the narrator or the host can {deed}.")

    def must_play(self, seat_id: UUID | None, what: object) -> None:
        """Midsummer's narrator can act for any seat. In Heroine, it is the host who can."""
        who, may = ("host", self.hosts) if self.campaign.game == Game.HEROINE else ("narrator", self.narrates)
        if not (may or (seat_id is not None and seat_id == self.seat_id)):
            raise NotYours(f"{what} is not yours to play. Ask their player, or the {who}.")


def viewer_of(request: HttpRequest, campaign_id: UUID) -> Viewer:
    for seat in _seats(campaign_id, varying(signed_in(request).pk)):
        campaign = by_id(Campaign, campaign_id)
        if campaign and not campaign.deleted:
            return Viewer(campaign, seat, request)
        raise Lapsed(
            "campaign_deleted", "This campaign has been deleted. For a while, its host can restore it."
        )
    raise Missing("campaign")


@prepared
def _seats(campaign_id: UUID, user_id: int) -> QuerySet[Seat]:
    return Seat.objects.filter(campaign=campaign_id, user=user_id)


@prepared
def _with_ids(model: Any, ids: tuple[UUID, ...]) -> Any:
    return model._base_manager.filter(id__in=ids)


@prepared
def _audiences_of(model: Any, ids: tuple[UUID, ...]) -> Any:
    return model._base_manager.filter(id__in=ids).values_list("id", "audience", "confidant")
