from tempfile import TemporaryFile
from typing import IO
from uuid import UUID

from django.core.files.uploadedfile import UploadedFile
from django.http import FileResponse
from rest_framework.request import Request

from accounts.users import signed_in
from campaigns.archive import jobs, transfers
from campaigns.archive.exporting import write_archive
from campaigns.archive.importing import import_archive
from campaigns.archive.models import TransferKind
from campaigns.archive.transfers import TransferRow
from campaigns.core.shapes import CampaignRow, campaign_row
from campaigns.core.viewers import viewer_of
from common.database import snapshot
from common.refusals import Malformed, Missing
from common.rest.endpoints import endpoint, route
from common.rest.pages import page_of


def export_campaign(request: Request, campaign: UUID) -> object:
    """All of the campaign that you may see, as a zip. Its manifest says what is left out."""
    with snapshot():
        viewer = viewer_of(request, campaign)
        file = TemporaryFile()  # noqa: SIM115 (the response closes it)
        write_archive(viewer, file)
    file.seek(0)
    return _download(file, transfers.file_name(viewer.campaign, TransferKind.ARCHIVE))


def import_campaign(request: Request) -> CampaignRow:
    """Make a new campaign from an export. You take the exporter's seat and host; the other seats are free."""
    return campaign_row(import_archive(signed_in(request), _upload(request)))


def start_import(request: Request) -> TransferRow:
    """Begin an import. A fault in a row is found later, and given as the transfer's `problem`."""
    return transfers.start_import(request, _upload(request))


def list_transfers(request: Request) -> object:
    """Your exports and imports of the last day, the latest first."""
    return {"results": transfers.list_transfers(request), "next": None}


def get_transfer_file(request: Request, id: UUID) -> object:
    """The zip that your export made, for as long as you have a seat at its table."""
    transfer = transfers.own_transfer(request, id)
    if not (transfers.has_file(transfer) and jobs.storage().exists(transfer.path)):
        raise Missing("file")
    jobs.exporter(transfer)
    return _download(jobs.storage().open(transfer.path), transfer.name)


def _upload(request: Request) -> IO[bytes]:
    upload = request.FILES.get("file")
    if not isinstance(upload, UploadedFile) or upload.file is None:
        raise Malformed({"file": "Send the zip as a file, in a multipart form"})
    return upload.file


def _download(file: IO[bytes], name: str) -> FileResponse:
    headers = {"Cache-Control": "private, no-store"}
    return FileResponse(
        file, as_attachment=True, filename=name, content_type="application/zip", headers=headers
    )


ARCHIVE_ROUTES = [
    route("campaigns/<uuid:campaign>/export/", "campaigns", get=export_campaign),
    route("campaigns/import/", "campaigns", post=endpoint(import_campaign, status=201, upload=True)),
    route("transfers/", "transfers", get=endpoint(list_transfers, gives=page_of(TransferRow))),
    route("transfers/exports/", "transfers", post=endpoint(transfers.start_export, status=202)),
    route("transfers/imports/", "transfers", post=endpoint(start_import, status=202, upload=True)),
    route("transfers/<uuid:id>/", "transfers", get=transfers.get_transfer, delete=transfers.discard_transfer),
    route("transfers/<uuid:id>/file/", "transfers", get=get_transfer_file),
]
