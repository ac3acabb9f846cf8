from tempfile import TemporaryFile

from django.http import FileResponse
from django.utils.text import slugify

from campaigns.book.gathering import reader_of
from campaigns.book.shapes import Edition
from campaigns.core.viewers import Viewer
from campaigns.vault.writing import write_vault
from common.shapes import Input


class WhichVault(Input):
    edition: Edition | None = None
    """One of the book's. Without one, it holds all that you may see, your own private notes included."""


def get_vault(viewer: Viewer, data: WhichVault) -> object:
    """The campaign as a zip of Markdown files, which Obsidian opens as a vault."""
    reader = reader_of(data.edition, viewer) if data.edition else viewer
    file = TemporaryFile()  # noqa: SIM115 (the response closes it)
    write_vault(reader, file)
    file.seek(0)
    name = f"{slugify(viewer.campaign.name, allow_unicode=True) or 'campaign'}-vault.zip"
    headers = {"Cache-Control": "private, no-store"}
    return FileResponse(
        file, as_attachment=True, filename=name, content_type="application/zip", headers=headers
    )


def vault_url(viewer: Viewer, edition: Edition | None) -> str:
    """Where to download the campaign as an Obsidian vault, with the same credentials."""
    address = f"{viewer.origin}/api/v1/campaigns/{viewer.campaign.id}/vault/"
    if edition is None:
        return address
    reader_of(edition, viewer)
    return f"{address}?edition={edition}"
