"""A campaign's homebrew and NPCs as files."""

from enum import StrEnum
from uuid import UUID

from django.http import HttpRequest
from django.utils.text import slugify

from campaigns.core.models import Game
from campaigns.core.viewers import Viewer, viewer_of
from campaigns.imports.homebrew import campaign_shelf, own_entries
from campaigns.imports.npcs import write_npcs
from catalog.exchange.api import export_routes
from catalog.exchange.files import Download
from catalog.exchange.items import write_items
from catalog.exchange.packs import write_pack
from common.database import snapshot


class CampaignFile(StrEnum):
    PACK_YAML = "pack.yaml"
    PACK_JSON = "pack.json"
    ITEMS_CSV = "items.csv"
    ITEMS_XLSX = "items.xlsx"
    NPCS_CSV = "npcs.csv"
    NPCS_XLSX = "npcs.xlsx"


def export(viewer: Viewer, file: CampaignFile) -> Download:
    viewer.must_preside("export homebrew and NPCs")
    contents, _, extension = file.partition(".")
    if contents != "pack":
        viewer.must_be_playing(Game.MIDSUMMER)
    if contents == "npcs":
        content = write_npcs(viewer, extension)
    elif contents == "items":
        items = [each for each in own_entries(viewer) if each.section == "items"]
        content = write_items(items, campaign_shelf(viewer), extension)
    else:
        content = write_pack(viewer.campaign.name, own_entries(viewer), viewer.origin, extension)
    return Download(f"{slugify(viewer.campaign.name, allow_unicode=True) or 'campaign'}-{file}", content)


def _download(request: HttpRequest, file: CampaignFile, campaign: UUID) -> Download:
    with snapshot():
        return export(viewer_of(request, campaign), file)


EXPORT_ROUTES = export_routes("campaigns/<uuid:campaign>/", "campaign", CampaignFile, _download)
