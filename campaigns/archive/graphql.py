from io import BytesIO
from typing import Any
from uuid import UUID

import strawberry
from strawberry.tools import create_type

from campaigns.archive import transfers
from campaigns.archive.transfers import NewExport, TransferRow
from catalog.exchange.files import FileInBase64
from common.graphql import list_of, plain, type_for, with_arguments
from common.shapes import Input, parse

TRANSFER = type_for(TransferRow)


class Which(Input):
    id: UUID


def _transfers(info: strawberry.Info) -> list[TransferRow]:
    return transfers.list_transfers(info.context.request)


def transfer(info: strawberry.Info, **given: Any) -> TransferRow:
    return transfers.get_transfer(info.context.request, parse(Which, given).id)


def start_export(info: strawberry.Info, **given: Any) -> TransferRow:
    return transfers.start_export(info.context.request, parse(NewExport, plain(given)))


def start_import(info: strawberry.Info, **given: Any) -> TransferRow:
    """Begin an import. Send this to /graphql/upload/, or a zip over 15 MB to REST."""
    return transfers.start_import(info.context.request, BytesIO(parse(FileInBase64, given).content()))


def discard_transfer(info: strawberry.Info, **given: Any) -> bool:
    transfers.discard_transfer(info.context.request, parse(Which, given).id)
    return True


TransferQuery = create_type(
    "TransferQuery",
    [
        strawberry.field(
            _transfers,
            name="transfers",
            graphql_type=list_of(TRANSFER),
            description=transfers.list_transfers.__doc__,
        ),
        strawberry.field(
            with_arguments(transfer, Which, TRANSFER), description=transfers.get_transfer.__doc__
        ),
    ],
)
TransferMutation = create_type(
    "TransferMutation",
    [
        strawberry.mutation(with_arguments(resolve, takes, gives), description=about)
        for resolve, takes, gives, about in (
            (start_export, NewExport, TRANSFER, transfers.start_export.__doc__),
            (start_import, FileInBase64, TRANSFER, start_import.__doc__),
            (discard_transfer, Which, bool, transfers.discard_transfer.__doc__),
        )
    ],
)
