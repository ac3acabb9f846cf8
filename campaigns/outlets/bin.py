"""Deleting and restoring campaigns, and deleting an account. None of these is one campaign's action."""

from typing import Any
from uuid import UUID

import strawberry

from campaigns.bin import farewells, tables
from campaigns.bin.farewells import AccountDeletion, Farewell
from campaigns.bin.tables import DeletedCampaign
from common.graphql import list_of, plain, type_for, with_arguments
from common.rest.endpoints import route
from common.shapes import Input, parse


class WhichCampaign(Input):
    campaign: UUID


def deleted_campaigns(info: strawberry.Info) -> list[DeletedCampaign]:
    return tables.list_deleted_campaigns(info.context.request).results


def account_deletion(info: strawberry.Info) -> Farewell:
    return farewells.get_account_deletion(info.context.request)


def delete_campaign(info: strawberry.Info, **given: Any) -> bool:
    tables.delete_campaign(info.context.request, parse(WhichCampaign, given).campaign)
    return True


def restore_campaign(info: strawberry.Info, **given: Any) -> bool:
    tables.restore_campaign(info.context.request, parse(WhichCampaign, given).campaign)
    return True


def delete_account(info: strawberry.Info, **given: Any) -> bool:
    farewells.delete_account(info.context.request, parse(AccountDeletion, plain(given)))
    return True


BIN_ROUTES = [
    route("deleted-campaigns/", "campaigns", get=tables.list_deleted_campaigns),
    route("deleted-campaigns/<uuid:campaign>/restore/", "campaigns", post=tables.restore_campaign),
    route("me/deletion/", "accounts", get=farewells.get_account_deletion, post=farewells.delete_account),
]
BIN_QUERIES = [
    strawberry.field(
        deleted_campaigns,
        graphql_type=list_of(type_for(DeletedCampaign)),
        description=tables.list_deleted_campaigns.__doc__,
    ),
    strawberry.field(
        account_deletion, graphql_type=type_for(Farewell), description=farewells.get_account_deletion.__doc__
    ),
]
BIN_MUTATIONS = [
    strawberry.mutation(with_arguments(resolve, takes, bool), description=does.__doc__)
    for resolve, takes, does in (
        (delete_campaign, WhichCampaign, tables.delete_campaign),
        (restore_campaign, WhichCampaign, tables.restore_campaign),
        (delete_account, AccountDeletion, farewells.delete_account),
    )
]
