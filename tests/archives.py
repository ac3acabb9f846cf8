"""Exporting, importing, and looking inside an archive."""

import json
from io import BytesIO
from uuid import UUID
from zipfile import ZIP_DEFLATED, ZipFile

from django.core.files.uploadedfile import SimpleUploadedFile

from campaigns.archive.contents import ID
from tests.cast import Device
from tests.factories import UserFactory


def export(device):
    response = device.send("get", "export/")
    assert (response.status_code, response["Content-Type"]) == (200, "application/zip")
    return response.getvalue()


def unzipped(archive):
    with ZipFile(BytesIO(archive)) as zip:
        return {name: zip.read(name) for name in zip.namelist()}


def zipped(files):
    archive = BytesIO()
    with ZipFile(archive, "w", ZIP_DEFLATED) as zip:
        for name, content in files.items():
            zip.writestr(name, content)
    return archive.getvalue()


def rows_in(files, model):
    return [json.loads(line) for line in files.get(f"rows/{model}.jsonl", b"").splitlines()]


def in_the_originals_ids(value, copy, original):
    """Each id of the copy differs from the original's just as the campaign's does."""
    mask = UUID(str(copy)).int ^ UUID(str(original)).int
    return json.loads(ID.sub(lambda id: str(UUID(int=UUID(id[0]).int ^ mask)), json.dumps(value)))


def readable(response):
    """A reply as text. A zip is unpacked, or a search of it would find nothing."""
    body = response.getvalue()
    if response.get("Content-Type") == "application/zip":
        body = b"".join(name.encode() + content for name, content in unzipped(body).items())
    return body.decode(errors="replace")


def upload(device, archive, to="campaigns/import"):
    file = SimpleUploadedFile("campaign.zip", archive)
    return device.client.post(f"/api/v1/{to}/", {"file": file}, format="multipart")


def imported(archive):
    """The device of somebody new, who has imported it."""
    device = Device(UserFactory())
    response = upload(device, archive)
    assert response.status_code == 201, response.content
    device.campaign = response.json()["id"]
    device.seat = device.get("state/")["seat"]
    return device
