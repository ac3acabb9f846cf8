"""Importing into the site's catalog, and exporting it."""

from collections.abc import Callable, Iterable
from enum import StrEnum

from accounts.models import User
from catalog.exchange.files import Download, Upload
from catalog.exchange.items import ITEMS, plan_items, write_items
from catalog.exchange.packs import plan_pack, read_pack_file, write_pack
from catalog.exchange.reports import ImportReport
from catalog.exchange.sheets import read_sheet
from catalog.exchange.shelves import Plan, Shelf, Shelved
from catalog.library import site_library
from catalog.models import SECTIONS, Pack
from common.database import site_transaction
from common.refusals import NotYours


class CatalogFile(StrEnum):
    PACK_YAML = "pack.yaml"
    PACK_JSON = "pack.json"
    ITEMS_CSV = "items.csv"
    ITEMS_XLSX = "items.xlsx"


def must_curate(user: User, sections: Iterable[str]) -> None:
    models = [SECTIONS[section]._meta.model_name for section in sections]
    if not user.has_perms([f"catalog.{deed}_{model}" for model in models for deed in ("add", "change")]):
        raise NotYours("Only a curator can import into the site's catalog.")


def site_shelf() -> Shelf:
    library = site_library()
    entries = {
        (section, key): Shelved(section, entry, retired=library.is_retired(entry))
        for section in SECTIONS
        for key, entry in getattr(library, section).items()
    }
    return Shelf(library, entries, public=True)


def import_site_items(upload: Upload, *, preview: bool) -> ImportReport:
    sheet = read_sheet(upload, ITEMS)
    return _carry_out(lambda shelf: plan_items(sheet, shelf), preview)


def import_site_pack(upload: Upload, *, preview: bool) -> ImportReport:
    pack = read_pack_file(upload)
    return _carry_out(lambda shelf: plan_pack(pack, shelf), preview)


def export_site(file: CatalogFile, origin: str) -> Download:
    shelf = site_shelf()
    contents, _, extension = file.partition(".")
    if contents == "items":
        return Download(f"catalog-{file}", write_items(shelf.section("items"), shelf, extension))
    return Download(f"catalog-{file}", write_pack("Catalog", shelf.entries.values(), origin, extension))


def _carry_out(planner: Callable[[Shelf], Plan], preview: bool) -> ImportReport:
    if preview:
        return planner(site_shelf()).report
    with site_transaction():
        packs = {pack.id: pack for pack in Pack.objects.select_for_update()}
        homes = {pack.key: pack for pack in packs.values()}
        plan = planner(site_shelf())
        touched = set()
        for section, model in SECTIONS.items():
            changes = [each for each in plan.changes if each.section == section]
            # Where two packs have a key, the later is the one in play.
            rows = {row.key: row for row in model._default_manager.order_by("pack")} if changes else {}
            for each in changes:
                row = rows.get(each.entry.key) or model(pack=homes[model.schema.game])
                row.fill(each.entry)
                row.retired = each.retired
                row.save()
                touched.add(row.pack_id)
        for id in touched:
            packs[id].revise()
    return plan.report
