"""What an archive holds. It is worked out from the models, so a new kind of row needs no code here."""

import re
from datetime import datetime
from functools import cache
from typing import Annotated, Any
from uuid import UUID

from django.apps import apps
from django.db.models import Field as Column
from django.db.models import Model
from pydantic import BaseModel, Field

from campaigns.chronicle.models import Change, Entry
from campaigns.core.models import Campaign
from campaigns.core.rows import Row
from common.shapes import NAME_LENGTH

FORMAT = "fablekeep-campaign"
VERSION = 1
MANIFEST = "manifest.json"
BATCH = 200
"""How many rows are in memory at a time."""
MOST_SEQ = 1 << 46
ID = re.compile(r"[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}")

NOT_EXPORTED = {
    "invite": "Its code opens the table.",
    "displaylink": "Its code opens the Display.",
    "claim": "It is about an account on this server.",
    "trace": "It is worked out again from the chronicle.",
    "receipt": "It only makes a retry harmless.",
    "transfer": "It is an export or import on this server.",
}
PICTURES = {"portrait": "portraits"}
"""Each column that holds the digest of a picture, and the folder in which such pictures are kept."""


class Manifest(BaseModel):
    format: str = FORMAT
    version: int = VERSION
    name: Annotated[str, Field(max_length=NAME_LENGTH, pattern=r"^[^\x00]*$")]
    game: str
    exported_at: datetime
    seat: UUID
    """The exporter's, which the importer takes."""
    seq: Annotated[int, Field(ge=0, le=MOST_SEQ)]
    left_out: list[str]
    rows: dict[str, int]
    """How many lines each file of rows has. A model with none has no file."""
    pictures: list[str]


@cache
def exported() -> dict[str, Any]:
    """The models, by name."""
    rows = [model for model in apps.get_app_config("campaigns").get_models() if issubclass(model, Row)]
    models: list[type[Model]] = [Campaign, *rows, Change, Entry]
    return {name_of(model): model for model in models if name_of(model) not in NOT_EXPORTED}


@cache
def columns(model: type[Model]) -> dict[str, "Column[Any, Any]"]:
    """All but links to accounts, and what only this database has a use for."""
    local = {Campaign: (*Campaign.unrecorded, "demo", "deleted"), Change: ("id",)}.get(model, ())
    return {
        field.attname: field
        for field in model._meta.concrete_fields
        if field.name not in (*local, "campaign")
        and (not field.is_relation or field.related_model in exported().values())
    }


def name_of(model: type[Model]) -> str:
    return model._meta.model_name or ""


def rows_file(name: str) -> str:
    return f"rows/{name}.jsonl"


def pictures_in(values: dict[str, Any] | None) -> list[str]:
    """The files that these columns name."""
    return [f"{PICTURES[name]}/{values[name]}.webp" for name in PICTURES if values and values.get(name)]


def stored_at(picture: str, campaign_id: UUID) -> str:
    return picture.replace("/", f"/{campaign_id}/")
