"""A subscription is a query, asked again whenever its campaign moves on, so it keeps the same secrets."""

from dataclasses import dataclass
from uuid import UUID

import strawberry
from strawberry.tools import create_type

from campaigns.chronicle.entries import EntryRow, present_entries
from campaigns.chronicle.models import Entry
from campaigns.core.viewers import Viewer, viewer_of
from campaigns.outlets.graphql import CampaignNode, CampaignType, id_from
from campaigns.outlets.nodes import PAGE
from common.graphql import list_of, type_for
from common.refusals import Conflict


@dataclass
class Following:
    """The root of one subscription, which remembers how far it has got."""

    campaign: UUID | None = None
    seq: int = 0
    lists: bool = False
    """Whether each reply adds to the last, and does not replace it."""
    has_news: bool = True
    has_more: bool = False


def campaign(root: Following | None, info: strawberry.Info, id: strawberry.ID) -> CampaignNode:
    """What you select, now and whenever it changes."""
    return CampaignNode(_follow(root, info, id_from(id, "id"))[1])


def chronicle(
    root: Following | None, info: strawberry.Info, campaign: strawberry.ID, since: int | None = None
) -> list[EntryRow]:
    """Each new entry that you may see, once and in order. The first reply has any that came after `since`."""
    following, viewer = _follow(root, info, id_from(campaign, "campaign"))
    first, following.lists = not following.lists, True
    after = (viewer.campaign.seq if since is None else since) if first else following.seq
    entries = list(viewer.rows(Entry).filter(seq__gt=after).order_by("seq")[:PAGE])
    following.has_news, following.has_more = first or bool(entries), len(entries) == PAGE
    following.seq = entries[-1].seq if following.has_more else viewer.campaign.seq
    return present_entries(entries, viewer)


def _follow(root: Following | None, info: strawberry.Info, campaign_id: UUID) -> tuple[Following, Viewer]:
    if root is None:
        raise Conflict("needs_websocket", "Subscribe over a WebSocket, with graphql-transport-ws.")
    viewer = viewer_of(info.context.request, campaign_id)
    root.campaign = campaign_id
    return root, viewer


Subscription = create_type(
    "Subscription",
    [
        strawberry.field(campaign, graphql_type=CampaignType, description=campaign.__doc__),
        strawberry.field(chronicle, graphql_type=list_of(type_for(EntryRow)), description=chronicle.__doc__),
    ],
)
