from dataclasses import dataclass
from typing import Any
from uuid import UUID

import strawberry
from django.http import HttpRequest
from strawberry.tools import create_type

from accounts.users import signed_in
from campaigns.adversaries.desk import Desk, get_desk
from campaigns.bin.contents import DeletedThing, list_deleted
from campaigns.chronicle.actions import ACTIONS, Action, perform
from campaigns.chronicle.entries import EntryRow, present_entries
from campaigns.chronicle.models import Entry
from campaigns.core.kinds import KINDS, Kind, RowShape
from campaigns.core.models import Game, Seat
from campaigns.core.shapes import SEATS, CampaignRow, SeatRow, campaign_row
from campaigns.core.viewers import Viewer, viewer_of
from campaigns.display.shapes import Display
from campaigns.display.showing import get_display
from campaigns.imports.exports import CampaignFile, export
from campaigns.journal.links import Mention, linkable
from campaigns.journal.pages import JournalPage, get_page
from campaigns.journal.versions import Before, NoteVersions, list_note_versions
from campaigns.outlets.bin import BIN_MUTATIONS, BIN_QUERIES
from campaigns.outlets.book import BOOK_FIELDS
from campaigns.outlets.catalog import CATALOG_FIELDS
from campaigns.outlets.nodes import PAGE, Batch, Node, nodes_of, page_size, spend
from campaigns.search import finding
from campaigns.stories.tale.telling import Tale, get_tale
from campaigns.table import joining
from campaigns.table.founding import NewCampaign, found_campaign
from campaigns.timeline import history
from campaigns.timeline.loom import Timeline
from campaigns.timeline.weaving import get_timeline
from catalog.exchange.api import ExportedFile, in_base64
from common.graphql import field_type, list_of, optional, overrides, plain, type_for, with_arguments
from common.refusals import Malformed, Missing
from common.rest.pages import after_cursor
from common.shapes import parse


@dataclass
class CampaignNode:
    viewer: Viewer

    def __getattr__(self, name: str) -> Any:
        return (
            self.viewer.campaign.seq if name == "seq" else getattr(campaign_row(self.viewer.campaign), name)
        )


def _rows(kind: Kind[Any]) -> Any:
    def resolve(root: CampaignNode, first: int = PAGE, after: float | None = None) -> list[Node]:
        rows = after_cursor(kind.listed(root.viewer), "position", _cursor(after))
        return spend(root.viewer, nodes_of(kind, rows[: page_size(first, "first")], root.viewer))

    about = "Oldest first. `after` is the `position` of the last row that you have."
    return strawberry.field(resolve, graphql_type=list_of(overrides[kind.shape]), description=about)


def _chronicle(root: CampaignNode, first: int = PAGE, before: int | None = None) -> list[EntryRow]:
    entries = after_cursor(root.viewer.rows(Entry), "-seq", before)[: page_size(first, "first")]
    return present_entries(list(entries), root.viewer)


def _search(
    root: CampaignNode, q: str, limit: int = finding.PAGE, cursor: str | None = None
) -> list[finding.Hit]:
    return finding.search(root.viewer, parse(finding.Query, {"q": q, "limit": limit, "cursor": cursor}))


def _desk(root: CampaignNode) -> Desk | None:
    viewer = root.viewer
    return get_desk(viewer) if viewer.narrates and viewer.campaign.game == Game.MIDSUMMER else None


def _tale(root: CampaignNode, story: strawberry.ID) -> Tale:
    return get_tale(root.viewer, id_from(story, "story"))


def _linkable(root: CampaignNode) -> list[Mention]:
    return linkable(root.viewer)


def _page(root: CampaignNode, kind: str, id: strawberry.ID) -> JournalPage | None:
    try:
        return get_page(root.viewer, id_from(id, "id"), kind)
    except Missing:
        return None


def _note_versions(root: CampaignNode, note: strawberry.ID, before: int | None = None) -> NoteVersions | None:
    try:
        return list_note_versions(root.viewer, id_from(note, "note"), parse(Before, {"before": before}))
    except Missing:
        return None


def _timeline(root: CampaignNode) -> Timeline:
    return get_timeline(root.viewer)


def _history(
    root: CampaignNode, kind: str, id: strawberry.ID, limit: int = history.PAGE, cursor: int | None = None
) -> list[history.HistorySession] | None:
    paging = parse(history.HistoryPaging, {"limit": limit, "cursor": cursor})
    try:
        return history.get_history(root.viewer, kind, id_from(id, "id"), paging).results
    except Missing:
        return None


def _deleted(root: CampaignNode) -> list[DeletedThing]:
    return list_deleted(root.viewer).results


def _own_seat(root: CampaignNode) -> Node:
    assert root.viewer.seat is not None
    return nodes_of(SEATS, root.viewer.rows(Seat).filter(id=root.viewer.seat.id), root.viewer)[0]


overrides[CampaignRow] = CampaignType = strawberry.type(
    type(
        "Campaign",
        (),
        {
            **{
                name: strawberry.field(graphql_type=field_type(name, f))
                for name, f in CampaignRow.model_fields.items()
            },
            "seq": strawberry.field(graphql_type=int),
            "seat": strawberry.field(_own_seat, graphql_type=overrides[SeatRow], description="Your own."),
            "chronicle": strawberry.field(
                _chronicle,
                graphql_type=list_of(type_for(EntryRow)),
                description="The latest first. `before` is the `seq` of the last entry that you have.",
            ),
            "search": strawberry.field(
                _search, graphql_type=list_of(type_for(finding.Hit)), description=finding.list_search.__doc__
            ),
            "desk": strawberry.field(
                _desk, graphql_type=optional(type_for(Desk)), description="Null unless you narrate Midsummer."
            ),
            "tale": strawberry.field(_tale, graphql_type=type_for(Tale), description=get_tale.__doc__),
            "linkable": strawberry.field(_linkable, graphql_type=list_of(type_for(Mention))),
            "page": strawberry.field(_page, graphql_type=optional(type_for(JournalPage))),
            "note_versions": strawberry.field(_note_versions, graphql_type=optional(type_for(NoteVersions))),
            "timeline": strawberry.field(
                _timeline, graphql_type=type_for(Timeline), description=get_timeline.__doc__
            ),
            "history": strawberry.field(
                _history,
                graphql_type=optional(list_of(type_for(history.HistorySession))),
                description=history.get_history.__doc__,
            ),
            **BOOK_FIELDS,
            "deleted": strawberry.field(
                _deleted, graphql_type=list_of(type_for(DeletedThing)), description=list_deleted.__doc__
            ),
            **CATALOG_FIELDS,
            **{kind.name.replace("-", "_"): _rows(kind) for kind in KINDS.values()},
        },
    )
)


def campaigns(info: strawberry.Info) -> list[CampaignNode]:
    """The campaigns in which you have a seat."""
    request = info.context.request
    seats = Seat.objects.filter(user=signed_in(request), campaign__deleted=False).select_related("campaign")
    return [CampaignNode(Viewer(seat.campaign, seat, request)) for seat in seats.order_by("campaign__name")]


def campaign(info: strawberry.Info, id: strawberry.ID) -> CampaignNode:
    return CampaignNode(viewer_of(info.context.request, id_from(id, "id")))


def display(info: strawberry.Info, code: str) -> Display:
    return get_display(info.context.request, code)


def export_campaign(info: strawberry.Info, campaign: strawberry.ID, file: CampaignFile) -> ExportedFile:
    return in_base64(export(viewer_of(info.context.request, id_from(campaign, "campaign")), file))


def _as_node(result: object, request: HttpRequest, campaign_id: UUID) -> object:
    if isinstance(result, CampaignRow):
        return CampaignNode(viewer_of(request, campaign_id))
    if isinstance(result, RowShape):
        return Batch(viewer_of(request, campaign_id), [result]).nodes()[0]
    return result


def _mutation(action: Action) -> Any:
    def resolve(
        info: strawberry.Info, campaign: str, idempotency_key: str | None = None, **given: Any
    ) -> Any:
        request, campaign_id = info.context.request, id_from(campaign, "campaign")
        id = id_from(given.pop("id"), "id") if action.on_a_row else None
        data = parse(action.takes, plain(given))
        key = None if idempotency_key is strawberry.UNSET else idempotency_key
        reply = perform(action, request, campaign_id, data, id=id, key=key)
        return reply.model_copy(update={"result": _as_node(reply.result, request, campaign_id)})

    leading = {"campaign": strawberry.ID, "idempotency_key": optional(str)}
    if action.on_a_row:
        leading["id"] = strawberry.ID
    resolve.__name__ = action.verb.replace("-", "_")
    resolver = with_arguments(resolve, action.takes, type_for(action.reply), leading)
    return strawberry.mutation(resolver, description=action.about)


def create_campaign(info: strawberry.Info, **given: Any) -> object:
    request = info.context.request
    founded = found_campaign(signed_in(request), parse(NewCampaign, plain(given)))
    return _as_node(founded, request, founded.id)


def join(info: strawberry.Info, **given: Any) -> object:
    seat = joining.join(info.context.request, parse(joining.JoinInput, plain(given)))
    return _as_node(seat, info.context.request, seat.campaign)


def id_from(text: str, name: str) -> UUID:
    try:
        return UUID(text)
    except ValueError:
        raise Malformed({name: "This is not an id"}) from None


def _cursor(position: float | None) -> int | None:
    return None if position is None else int(max(0, min(position, 2**53)))


CampaignQuery = create_type(
    "CampaignQuery",
    [
        strawberry.field(campaigns, graphql_type=list_of(CampaignType), description=campaigns.__doc__),
        strawberry.field(campaign, graphql_type=CampaignType),
        strawberry.field(display, graphql_type=type_for(Display), description=get_display.__doc__),
        strawberry.field(export_campaign, graphql_type=type_for(ExportedFile)),
        *BIN_QUERIES,
    ],
)
Mutation = create_type(
    "Mutation",
    [
        strawberry.mutation(with_arguments(create_campaign, NewCampaign, CampaignType)),
        strawberry.mutation(with_arguments(join, joining.JoinInput, overrides[SeatRow])),
        *BIN_MUTATIONS,
        *map(_mutation, ACTIONS.values()),
    ],
)
