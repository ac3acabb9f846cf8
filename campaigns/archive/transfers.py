"""Starting and following transfers, for REST and GraphQL alike. Each is its owner's alone."""

from datetime import datetime
from enum import StrEnum
from functools import partial
from typing import IO
from uuid import UUID

from django.db import transaction
from django.http import HttpRequest
from django.utils import timezone
from django.utils.text import slugify

from accounts.users import signed_in
from campaigns.archive import jobs
from campaigns.archive.models import KEPT_FOR, UNFINISHED, Transfer, TransferKind, TransferStatus
from campaigns.archive.unpacking import open_archive
from campaigns.core.models import Campaign
from campaigns.core.viewers import viewer_of
from common.database import site_transaction
from common.refusals import Conflict, Missing
from common.shapes import Input, Shape
from common.tasks import send

MOST_IMPORTS_AT_ONCE = 3


class ExportFormat(StrEnum):
    ARCHIVE = "archive"
    VAULT = "vault"


class NewExport(Input):
    campaign: UUID
    format: ExportFormat = ExportFormat.ARCHIVE
    """An `archive` can be imported again. A `vault` is Markdown, for Obsidian."""


class TransferProblem(Shape):
    code: str
    detail: str


class TransferRow(Shape):
    id: UUID
    kind: TransferKind
    status: TransferStatus
    percent: int
    name: str
    """Of an export's file, or of the campaign in an import."""
    campaign: UUID | None
    """The one exported, or once an import is done, the one that it made."""
    file_url: str | None
    """Once an export is done."""
    size: int | None
    """Of the zip, in bytes."""
    problem: TransferProblem | None
    created_at: datetime
    expires_at: datetime


def start_export(request: HttpRequest, data: NewExport) -> TransferRow:
    """Begin an export of all that you may see. It replaces your last of that campaign and format."""
    campaign, kind = viewer_of(request, data.campaign).campaign, TransferKind(data.format)
    with site_transaction():
        for earlier in list(signed_in(request).transfers.filter(campaign=campaign.id, kind=kind)):
            if earlier.status in UNFINISHED:
                return _row(earlier)
            jobs.discard(earlier)
        name = file_name(campaign, kind)
        return _queue(Transfer(owner=signed_in(request), kind=kind, campaign=campaign.id, name=name))


def start_import(request: HttpRequest, file: IO[bytes]) -> TransferRow:
    """What the zip's listing and manifest show to be wrong is refused at once."""
    owner = signed_in(request)
    if (
        owner.transfers.filter(kind=TransferKind.IMPORT, status__in=UNFINISHED).count()
        >= MOST_IMPORTS_AT_ONCE
    ):
        raise Conflict("too_many_imports", "Wait for one of your imports to finish, and try again.")
    transfer = Transfer(owner=owner, kind=TransferKind.IMPORT, name=open_archive(file).manifest.name)
    transfer.size = jobs.store(transfer, file)
    with site_transaction():
        return _queue(transfer)


def list_transfers(request: HttpRequest) -> list[TransferRow]:
    """Your exports and imports of the last day, the latest first."""
    transfers = signed_in(request).transfers.filter(created_at__gt=timezone.now() - KEPT_FOR)
    return [_row(transfer) for transfer in transfers.order_by("-created_at")]


def get_transfer(request: HttpRequest, id: UUID) -> TransferRow:
    """How far one of your exports or imports has got."""
    return _row(own_transfer(request, id))


def discard_transfer(request: HttpRequest, id: UUID) -> None:
    """Call off an export or import, or delete its file. A campaign that was imported stays."""
    jobs.discard(own_transfer(request, id))


def own_transfer(request: HttpRequest, id: UUID) -> Transfer:
    for transfer in signed_in(request).transfers.filter(id=id, created_at__gt=timezone.now() - KEPT_FOR):
        return transfer
    raise Missing("transfer")


def has_file(transfer: Transfer) -> bool:
    return transfer.status == TransferStatus.DONE and transfer.kind != TransferKind.IMPORT


def file_name(campaign: Campaign, kind: TransferKind) -> str:
    stem = slugify(campaign.name, allow_unicode=True)[:120] or "campaign"
    return f"{stem}{'-vault' if kind == TransferKind.VAULT else ''}-{timezone.localdate()}.zip"


def _queue(transfer: Transfer) -> TransferRow:
    transfer.save()
    transaction.on_commit(partial(send, jobs.run_transfer, transfer.id), robust=True)
    return _row(transfer)


def _row(transfer: Transfer) -> TransferRow:
    return TransferRow(
        id=transfer.id,
        kind=TransferKind(transfer.kind),
        status=TransferStatus(transfer.status),
        percent=jobs.percent_done(transfer),
        name=transfer.name,
        campaign=transfer.campaign,
        file_url=f"/api/v1/transfers/{transfer.id}/file/" if has_file(transfer) else None,
        size=transfer.size,
        problem=transfer.problem,
        created_at=transfer.created_at,
        expires_at=transfer.created_at + KEPT_FOR,
    )
