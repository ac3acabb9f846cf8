from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial, wraps
from typing import Any
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.urls import URLPattern
from drf_spectacular.utils import OpenApiParameter
from pydantic import create_model
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.users import signed_in
from campaigns.adversaries.desk import get_desk
from campaigns.archive.api import ARCHIVE_ROUTES
from campaigns.bin.contents import list_deleted
from campaigns.bin.tables import delete_campaign
from campaigns.book.gathering import get_adversary_sheet, get_book
from campaigns.characters.models import Portrayed
from campaigns.characters.portrait_files import read_portrait
from campaigns.chronicle import sync
from campaigns.chronicle.actions import ACTIONS, Action, Nothing, perform
from campaigns.chronicle.entries import EntryDetail, EntryRow, entry_detail, present_entries
from campaigns.chronicle.models import Entry
from campaigns.core.kinds import KINDS, Kind, present
from campaigns.core.shapes import CampaignRow, campaign_row
from campaigns.core.viewers import Viewer, viewer_of
from campaigns.display.links import display_url
from campaigns.display.models import DisplayLink
from campaigns.display.showing import get_display, get_display_portrait
from campaigns.homebrew.library import played_shape
from campaigns.imports.exports import EXPORT_ROUTES
from campaigns.journal import pages as journal
from campaigns.journal.links import LINKABLE
from campaigns.journal.versions import list_note_versions
from campaigns.outlets.bin import BIN_ROUTES
from campaigns.outlets.catalog import readers
from campaigns.outlets.home import CampaignSummary, summaries
from campaigns.recaps.gatherings import get_next_session_calendar
from campaigns.search.finding import Hit, list_search
from campaigns.stories.tale.telling import get_tale
from campaigns.table import joining
from campaigns.table.founding import NewCampaign, found_campaign
from campaigns.table.invites import invite_url
from campaigns.table.models import Invite
from campaigns.timeline import history
from campaigns.timeline.names import SUBJECTS
from campaigns.timeline.weaving import get_timeline
from campaigns.vault.api import get_vault
from catalog.models import SECTIONS
from common.addresses import qr_code
from common.database import snapshot
from common.rest.endpoints import Endpoint, endpoint, route
from common.rest.pages import Number, Paging, page_of, paginate
from common.shapes import Input, Shape, untouched

CAMPAIGN = "campaigns/<uuid:campaign>/"
IDEMPOTENCY_KEY = OpenApiParameter(
    "Idempotency-Key", str, "header", description="The same key and body gives the first reply again."
)


def _by_kind(name: str, holding: Callable[[Kind[Any]], Any]) -> Any:
    lists: Any = list
    fields: Any = {kind.name: (lists[holding(kind)], untouched()) for kind in KINDS.values()}
    return create_model(name, **fields)


StateRows = _by_kind("StateRows", lambda kind: kind.shape)
RemovedRows = _by_kind("RemovedRows", lambda kind: UUID)


class State(Shape):
    seq: int
    full: bool
    """If so, drop what you held. If not, `rows` and `removed` have only the kinds that changed."""
    campaign: CampaignRow
    seat: UUID
    """Your own."""
    rows: StateRows  # type: ignore[valid-type]
    removed: RemovedRows  # type: ignore[valid-type]
    entries: list[EntryRow]
    """The chronicle's new or newly undone entries, the latest first. With a full state, its last few."""


class Since(Input):
    since: Number | None = None


class Version(Input):
    v: str = ""
    """As in `portrait_url`. With it, the reply may be cached for good."""


def reading(read: Callable[..., object], **overrides: Any) -> Endpoint:
    """An endpoint whose function takes a Viewer, and sees one moment of the campaign."""

    @wraps(read)
    def run(request: Request, campaign: UUID, **arguments: object) -> object:
        with snapshot():
            return read(viewer_of(request, campaign), **arguments)

    return endpoint(run, **overrides)


def list_campaigns(request: Request) -> object:
    """The campaigns in which you have a seat."""
    return {"results": summaries(signed_in(request)), "next": None}


def create_campaign(request: Request, data: NewCampaign) -> CampaignRow:
    """Found a campaign. You are its host, and in Midsummer its narrator."""
    return found_campaign(signed_in(request), data)


def get_campaign(viewer: Viewer) -> CampaignRow:
    """A campaign's name and options."""
    return campaign_row(viewer.campaign)


def get_state(viewer: Viewer, data: Since) -> object:
    """All that the table needs now, or with `since`, what has changed after that number."""
    return sync.state(viewer, data.since)


def list_chronicle(viewer: Viewer, data: Paging) -> object:
    """The chronicle, the latest first."""
    return paginate(viewer.request, viewer.rows(Entry), data, "-seq", partial(present_entries, viewer=viewer))


def get_entry(viewer: Viewer, id: UUID) -> EntryDetail:
    """One entry, with each change that you may see."""
    return entry_detail(viewer, id)


def get_invite_qr(viewer: Viewer, id: UUID) -> object:
    """An invite's link as a QR code, in SVG."""
    return _scannable(invite_url(viewer.get(Invite, id), viewer.origin))


def get_display_qr(viewer: Viewer, id: UUID) -> object:
    """The Display's link as a QR code, in SVG."""
    return _scannable(display_url(viewer.get(DisplayLink, id), viewer.origin))


def _scannable(url: str) -> HttpResponse:
    headers = {"Cache-Control": "private, no-cache"}
    return HttpResponse(qr_code(url), content_type="image/svg+xml", headers=headers)


def _portrait(kind: Kind[Any]) -> Endpoint:
    def get_portrait(viewer: Viewer, id: UUID, data: Version) -> object:
        """The portrait, in WebP."""
        row = viewer.get(kind.model, id)
        caching = "max-age=31536000, immutable" if data.v == row.portrait else "no-cache"
        headers = {"Cache-Control": f"private, {caching}"}
        return HttpResponse(read_portrait(row), content_type="image/webp", headers=headers)

    return reading(get_portrait, name=f"get_{kind.model._meta.model_name}_portrait")


def _page(kind: Kind[Any]) -> Endpoint:
    def get_page(viewer: Viewer, id: UUID) -> journal.JournalPage:
        return journal.get_page(viewer, id, kind.name)

    return reading(get_page, name=f"get_{kind.model._meta.model_name}_page", about=journal.get_page.__doc__)


def _history(kind: Kind[Any]) -> Endpoint:
    def get_history(viewer: Viewer, id: UUID, data: history.HistoryPaging) -> history.History:
        return history.get_history(viewer, kind.name, id, data)

    name = f"get_{kind.model._meta.model_name}_history"
    return reading(get_history, name=name, about=history.get_history.__doc__)


def _acting(action: Action, *, as_row: bool = False) -> Endpoint:
    def run(
        request: HttpRequest, campaign: UUID, id: UUID | None = None, data: Input | None = None
    ) -> object:
        key = request.headers.get("Idempotency-Key")
        reply = perform(action, request, campaign, data or Nothing(), id=id, key=key)
        headers = {"Chronicle-Seq": str(reply.seq)}
        if reply.entry:
            headers["Chronicle-Entry"] = str(reply.entry)
        return Response(reply.result if as_row else reply, status, headers=headers)

    status = {"post": 201, "delete": 204}.get(action.method, 200) if action.kind else 200
    takes = None if action.method == "delete" else action.takes
    gives = action.gives if as_row else action.reply
    return Endpoint(action.verb.replace("-", "_"), run, action.about, takes, gives, status, [IDEMPOTENCY_KEY])


def _catalog_routes(section: str) -> list[URLPattern]:
    at, shape = f"{CAMPAIGN}catalog/{section.replace('_', '-')}/", played_shape(section)
    browse, read = readers(section)
    return [
        route(at, "catalog", get=reading(browse, gives=page_of(shape))),
        route(f"{at}<slug:key>/", "catalog", get=reading(read, gives=shape)),
    ]


def _kind_routes(kind: Kind[Any]) -> Iterator[URLPattern]:
    def browse(viewer: Viewer, data: Paging) -> object:
        return paginate(
            viewer.request, kind.listed(viewer), data, kind.order, partial(kind.present, viewer=viewer)
        )

    def read(viewer: Viewer, id: UUID) -> object:
        return present(viewer.get(kind.model, id), viewer)

    own = {action.method: _acting(action, as_row=True) for action in ACTIONS.values() if action.kind is kind}
    on_list = {"post": own.pop("post")} if "post" in own else {}
    noun = kind.model._meta.model_name
    about = "Latest first." if kind.order.startswith("-") else "Oldest first."
    listing = reading(browse, name=f"list_{kind.name}", about=about, gives=page_of(kind.shape))
    yield route(f"{CAMPAIGN}{kind.name}/", kind.name, public=False, get=listing, **on_list)
    one = reading(read, name=f"get_{noun}", gives=kind.shape)
    yield route(f"{CAMPAIGN}{kind.name}/<uuid:id>/", kind.name, public=False, get=one, **own)
    if kind.name in LINKABLE:
        yield route(f"{CAMPAIGN}{kind.name}/<uuid:id>/page/", kind.name, public=False, get=_page(kind))
    if kind.name in SUBJECTS:
        yield route(f"{CAMPAIGN}{kind.name}/<uuid:id>/history/", kind.name, public=False, get=_history(kind))
    if issubclass(kind.model, Portrayed):
        yield route(
            f"{CAMPAIGN}{kind.name}/<uuid:id>/portrait.webp", kind.name, public=False, get=_portrait(kind)
        )


urlpatterns = [
    route(
        "campaigns/",
        "campaigns",
        get=endpoint(list_campaigns, gives=page_of(CampaignSummary)),
        post=endpoint(create_campaign, status=201),
    ),
    route(
        CAMPAIGN,
        "campaigns",
        get=reading(get_campaign),
        patch=replace(_acting(ACTIONS["update-campaign"], as_row=True), name="patch_campaign"),
        delete=delete_campaign,
    ),
    route(f"{CAMPAIGN}state/", "campaigns", get=reading(get_state, gives=State)),
    route(f"{CAMPAIGN}next-session.ics", "gatherings", get=reading(get_next_session_calendar)),
    route(f"{CAMPAIGN}timeline/", "campaigns", get=reading(get_timeline)),
    route(f"{CAMPAIGN}desk/", "campaigns", get=reading(get_desk)),
    route(f"{CAMPAIGN}chronicle/", "campaigns", get=reading(list_chronicle, gives=page_of(EntryRow))),
    route(f"{CAMPAIGN}search/", "campaigns", get=reading(list_search, gives=page_of(Hit))),
    route(f"{CAMPAIGN}chronicle/<uuid:id>/", "campaigns", get=reading(get_entry)),
    *(pattern for section in SECTIONS for pattern in _catalog_routes(section)),
    route(f"{CAMPAIGN}stories/<uuid:id>/tale/", "stories", get=reading(get_tale)),
    route(f"{CAMPAIGN}invites/<uuid:id>/qr.svg", "invites", get=reading(get_invite_qr)),
    route(f"{CAMPAIGN}displays/<uuid:id>/qr.svg", "displays", get=reading(get_display_qr)),
    route("display/<str:code>/", "displays", public=True, get=get_display),
    route("display/<str:code>/portraits/<uuid:id>.webp", "displays", public=True, get=get_display_portrait),
    route(
        f"{CAMPAIGN}journal/", "notes", get=reading(journal.list_journal, gives=page_of(journal.NoteOpening))
    ),
    route(f"{CAMPAIGN}linkable/", "notes", get=reading(journal.list_linkable)),
    route(f"{CAMPAIGN}markdown/", "notes", post=reading(journal.render_markdown)),
    route(f"{CAMPAIGN}notes/<uuid:id>/versions/", "notes", get=reading(list_note_versions)),
    route(f"{CAMPAIGN}book/", "campaigns", get=reading(get_book)),
    route(f"{CAMPAIGN}vault/", "campaigns", get=reading(get_vault)),
    route(f"{CAMPAIGN}adversaries/<uuid:id>/sheet/", "adversaries", get=reading(get_adversary_sheet)),
    route(f"{CAMPAIGN}deleted/", "campaigns", get=reading(list_deleted)),
    *BIN_ROUTES,
    *EXPORT_ROUTES,
    *ARCHIVE_ROUTES,
    route("join/", "joining", public=True, get=joining.read_invite, post=endpoint(joining.join, status=201)),
    route("join/claims/", "joining", public=True, post=endpoint(joining.ask_for_seat, status=201)),
    route("join/claims/<uuid:id>/", "joining", get=joining.follow_claim, delete=joining.withdraw_claim),
    *(pattern for kind in KINDS.values() for pattern in _kind_routes(kind)),
    *(
        route(f"{CAMPAIGN}actions/{action.verb}/", "actions", post=_acting(action))
        for action in ACTIONS.values()
        if action.kind is None
    ),
]
