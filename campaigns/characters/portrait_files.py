"""A portrait's file is named by its content, and is kept for as long as an undo could put it back."""

from hashlib import sha256
from uuid import UUID

from django.core.files.base import ContentFile
from django.core.files.storage import default_storage

from campaigns.characters.models import DIGEST_LENGTH, Portrayed
from common.files import keep
from common.refusals import Missing


def keep_portrait(row: Portrayed, picture: bytes) -> None:
    row.change(portrait=sha256(picture).hexdigest()[:DIGEST_LENGTH])
    name = _file_name(row)
    if not (default_storage.exists(name) and default_storage.size(name) == len(picture)):
        keep(default_storage, name, ContentFile(picture))


def read_portrait(row: Portrayed) -> bytes:
    if not (row.portrait and default_storage.exists(_file_name(row))):
        raise Missing("portrait")
    with default_storage.open(_file_name(row)) as file:
        return bytes(file.read())


def portrait_url(row: Portrayed, kind: str) -> str | None:
    address = f"/api/v1/campaigns/{row.campaign_id}/{kind}/{row.id}/portrait.webp?v={row.portrait}"
    return address if row.portrait else None


def portrait_folder(campaign_id: UUID) -> str:
    return f"portraits/{campaign_id}"


def _file_name(row: Portrayed) -> str:
    return f"{portrait_folder(row.campaign_id)}/{row.portrait}.webp"
