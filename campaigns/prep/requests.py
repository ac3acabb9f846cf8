"""Which campaign an admin request is about. The admin has one open at a time, and only for its narrator."""

from uuid import UUID

from django.db.models import Q
from django.http import Http404, HttpRequest

from campaigns.chronicle.pen import Pen
from campaigns.core.models import Game, Role, Seat
from campaigns.core.viewers import Viewer
from common.refusals import Refusal

OPEN_CAMPAIGN = "open_campaign"


class PrepRequest(HttpRequest):
    """What the admin site adds to a request."""

    narrated: list[Seat]
    """The user's seats as a narrator, or as the host of a Heroine table, by the name of the campaign."""
    viewer: Viewer | None
    """The narrator of the open campaign. During a write, this is the pen."""
    pen: Pen
    """Only while a POST is being written."""
    refusal: Refusal | None
    """Why the form that is being shown again could not be saved."""


def narrator_seats(request: HttpRequest) -> list[Seat]:
    if not hasattr(request, "narrated"):
        presiding = Q(role=Role.NARRATOR) | Q(host=True, campaign__game=Game.HEROINE)
        seats = Seat.objects.filter(presiding, user=request.user.pk or 0, campaign__deleted=False)
        request.narrated = list(seats.select_related("campaign").order_by("campaign__name", "id"))  # type: ignore[attr-defined]
    return request.narrated  # type: ignore[attr-defined,no-any-return]


def choose_campaign(request: PrepRequest) -> None:
    """The one that the form or the link names, or else the one that was open last."""
    request.viewer = request.refusal = None
    named = request.POST.get("_campaign") or request.GET.get("campaign")
    if "campaign" in request.GET:
        # A list would take it for a filter.
        query = request.GET.copy()
        del query["campaign"]
        request.GET = query  # type: ignore[assignment]
    if named:
        if not open_campaign(request, named):
            raise Http404("You narrate no such campaign.")
    elif not open_campaign(request, request.session.get(OPEN_CAMPAIGN)):
        for seat in narrator_seats(request)[:1]:
            open_campaign(request, seat.campaign_id)


def open_campaign(request: PrepRequest, id: UUID | str | None) -> bool:
    for seat in narrator_seats(request):
        if str(seat.campaign_id) == str(id):
            request.viewer = Viewer(seat.campaign, seat, request)
            if request.session.get(OPEN_CAMPAIGN) != str(id):
                request.session[OPEN_CAMPAIGN] = str(id)
            return True
    return False


def narrator_of(request: HttpRequest) -> Viewer:
    viewer: Viewer | None = getattr(request, "viewer", None)
    if viewer is None:
        raise Http404("You narrate no campaign.")
    return viewer


def plays(request: HttpRequest, game: Game | None) -> bool:
    """Whether a campaign is open, and is of this game if one is given."""
    viewer: Viewer | None = getattr(request, "viewer", None)
    return viewer is not None and game in (None, viewer.campaign.game)
