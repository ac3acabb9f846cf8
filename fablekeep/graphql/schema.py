from collections.abc import Iterator
from contextlib import nullcontext
from typing import Any

import strawberry
from graphql import GraphQLError
from strawberry.extensions import SchemaExtension
from strawberry.tools import merge_types
from strawberry.types import ExecutionContext, ExecutionResult
from strawberry.types.graphql import OperationType
from strawberry_django.optimizer import DjangoOptimizerExtension

from campaigns.archive.graphql import TransferMutation, TransferQuery
from campaigns.outlets.graphql import CampaignQuery, Mutation
from campaigns.outlets.subscriptions import Subscription
from catalog.exchange.api import CatalogExports, CatalogImports
from catalog.graphql import CatalogRoot
from common.database import snapshot
from common.outages import is_outage
from fablekeep.graphql.errors import Codes
from fablekeep.graphql.limits import LIMITS
from rules.graphql import RulesQuery


class OneMoment(SchemaExtension):
    def on_execute(self) -> Iterator[None]:
        writes = self.execution_context.operation_type is OperationType.MUTATION
        with nullcontext() if writes else snapshot():
            yield


class Schema(strawberry.Schema):
    def execute_sync(self, *args: Any, **options: Any) -> ExecutionResult:
        result = super().execute_sync(*args, **options)
        # Strawberry would pass on the database's own words for one that struck outside any field.
        for error in result.errors or ():
            if not error.path and error.original_error and is_outage(error.original_error):
                raise error.original_error
        return result

    def process_errors(
        self, errors: list[GraphQLError], execution_context: ExecutionContext | None = None
    ) -> None:
        """Strawberry would log each with its query, which may hold a secret. `Codes` logs the faults."""


schema = Schema(
    query=merge_types("Query", (CampaignQuery, TransferQuery, CatalogRoot, CatalogExports, RulesQuery)),
    mutation=merge_types("Mutation", (Mutation, TransferMutation, CatalogImports)),
    subscription=Subscription,
    extensions=[Codes, OneMoment, DjangoOptimizerExtension, *LIMITS],
)
