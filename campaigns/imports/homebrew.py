"""Packs and spreadsheets of items, into a campaign's homebrew."""

from dataclasses import replace

from pydantic import PrivateAttr

from campaigns.chronicle.actions import Laborious, Previewable, action
from campaigns.chronicle.pen import Pen
from campaigns.core.library import library_of
from campaigns.core.models import Game
from campaigns.core.rows import Audience
from campaigns.core.viewers import Viewer
from campaigns.homebrew.entries import check_loose_ends, put_entry
from campaigns.homebrew.models import HomebrewEntry
from catalog.exchange.files import FileToImport
from catalog.exchange.items import ITEMS, plan_items
from catalog.exchange.packs import PackFile, plan_pack, read_pack_file
from catalog.exchange.reports import BadFile, Fault, ImportReport
from catalog.exchange.sheets import Sheet, read_sheet
from catalog.exchange.shelves import Plan, Shelf, Shelved
from catalog.exchange.site import site_shelf
from common.refusals import Malformed, Refusal


class CampaignFileToImport(FileToImport, Previewable, Laborious):
    pass


class PackToImport(CampaignFileToImport):
    _pack: PackFile = PrivateAttr()

    def prepare(self) -> None:
        self._pack = read_pack_file(self.upload())


class ItemsToImport(CampaignFileToImport):
    _sheet: Sheet = PrivateAttr()

    def prepare(self) -> None:
        self._sheet = read_sheet(self.upload(), ITEMS)


def own_entries(viewer: Viewer) -> list[Shelved]:
    return [
        Shelved(row.section, row.value, retired=row.retired, for_everyone=row.for_everyone, secret=row.secret)
        for row in viewer.rows(HomebrewEntry).order_by("position")
    ]


def campaign_shelf(viewer: Viewer) -> Shelf:
    own = {each.address: each for each in own_entries(viewer)}
    return Shelf(library_of(viewer.campaign), {**site_shelf().entries, **own}, game=viewer.campaign.game)


@action()
def import_pack(pen: Pen, data: PackToImport) -> ImportReport:
    """Add to the campaign's homebrew, or change it, from a YAML or JSON pack. All of it, or none."""
    pen.must_preside("import a pack")
    pack, shelf = data._pack, campaign_shelf(pen)
    # Revealing is never a side effect, so what is secret stays so.
    secrets = {each.address for each in shelf.entries.values() if each.secret}
    entries = [
        (index, replace(each, secret=each.secret or each.address in secrets)) for index, each in pack.entries
    ]
    plan = plan_pack(replace(pack, entries=entries), shelf)
    indexes = {each.address: index for index, each in entries}
    if refused := _shelve(pen, plan, "a pack"):
        raise BadFile([pack.fault(each.section, indexes[each.address], "", why) for each, why in refused])
    return plan.report


@action(game=Game.MIDSUMMER)
def import_items(pen: Pen, data: ItemsToImport) -> ImportReport:
    """Add or change the campaign's own items, from a CSV or xlsx file. All of it, or none."""
    pen.must_narrate("import items")
    plan = plan_items(data._sheet, campaign_shelf(pen))
    if refused := _shelve(pen, plan, "items"):
        raise BadFile([Fault(place=each.entry.name, problem=why) for each, why in refused])
    return plan.report


def _shelve(pen: Pen, plan: Plan, what: str) -> list[tuple[Shelved, str]]:
    """Gives the entries that homebrew's own rules refuse, each with the reason."""
    refused, rows = [], []
    library = campaign_shelf(pen).library_with(plan.changes)
    # The open ones first, since a move can become a secret only once nothing open names it.
    for each in sorted(plan.changes, key=lambda each: each.secret):
        try:
            row = put_entry(
                pen,
                each.entry,
                audience=Audience.NARRATOR if each.secret else Audience.TABLE,
                for_everyone=each.for_everyone,
                retired=each.retired,
                quietly=True,
                check_keys=False,
                among=library,
            )
            rows.append((each, row))
        except Refusal as refusal:
            refused.append((each, _reason(refusal)))
    for each, row in [] if refused else rows:
        try:
            check_loose_ends(pen, row)
        except Refusal as refusal:
            refused.append((each, _reason(refusal)))
    if plan.changes:
        # The counts would tell the table how many secret moves there are.
        audience = Audience.NARRATOR if any(each.secret for each in plan.changes) else Audience.TABLE
        counts = f"{plan.report.added} added, {plan.report.changed} changed"
        pen.say(f"{pen.actor} imports {what}: {counts}.", audience=audience)
    return refused


def _reason(refusal: Refusal) -> str:
    return ". ".join(refusal.extra["errors"].values()) if isinstance(refusal, Malformed) else refusal.detail
