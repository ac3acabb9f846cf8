"""NPCs as the rows of a spreadsheet."""

from collections import defaultdict

from pydantic import PrivateAttr, ValidationError

from campaigns.characters.models import Nature, Need, Npc
from campaigns.characters.npcs import NewNpc, NpcChanges, create_npc, update_npc
from campaigns.chronicle.actions import action
from campaigns.chronicle.pen import Pen
from campaigns.chronicle.things import say_changes
from campaigns.core.models import Game
from campaigns.core.viewers import Viewer
from campaigns.imports.homebrew import CampaignFileToImport
from catalog.exchange.reports import Imported, ImportReport, compare, report
from catalog.exchange.sheets import Column, Layout, Sheet, number, one_of, read_sheet, same_name, yes_or_no
from catalog.schema.base import Size
from common.refusals import Malformed

NPCS = Layout(
    "NPCs",
    (
        Column("name", also=("npc", "npc name"), required=True),
        Column("goal", str, clears=True),
        Column("nature", one_of({nature: nature for nature in Nature.values})),
        Column("need", one_of({need: need for need in Need.values})),
        Column("size", one_of({size.value: size for size in Size})),
        Column("has_leader", yes_or_no, also=("leader",), clears=True),
        Column("weapon", number),
        Column("weapon_magical", yes_or_no, also=("magical weapon",), clears=True),
        Column("armor", number, also=("armour",)),
        Column("armor_magical", yes_or_no, also=("magical armor", "magical armour"), clears=True),
        Column("hearts", number),
        Column("max_hearts", number, also=("most hearts",)),
        Column("audience", one_of({"narrator": "narrator", "table": "table"})),
        Column("id", str.lower),
    ),
    foreign=("alsocalled",),
)


class NpcsToImport(CampaignFileToImport):
    _sheet: Sheet = PrivateAttr()

    def prepare(self) -> None:
        self._sheet = read_sheet(self.upload(), NPCS)


@action(game=Game.MIDSUMMER)
def import_npcs(pen: Pen, data: NpcsToImport) -> ImportReport:
    """Add or change NPCs, from a CSV or xlsx file. All of it, or none. New ones are secret unless it says."""
    pen.must_narrate("import NPCs")
    sheet, told = data._sheet, []
    known = _known(sheet, list(pen.all(Npc)))
    for row in sheet.rows:
        try:
            told.append(_take_row(pen, sheet, row, known.get(row)))
        except ValidationError as error:
            sheet.blame_all(row, error)
        except Malformed as refusal:
            for name, problem in refusal.extra["errors"].items():
                sheet.blame(row, name, problem)
    sheet.check()
    return report(told, sheet.notes)


def write_npcs(viewer: Viewer, extension: str) -> bytes:
    rows = viewer.rows(Npc).order_by("position")
    return NPCS.write(({**_cells(npc), "id": npc.id} for npc in rows), extension)


def _take_row(pen: Pen, sheet: Sheet, row: int, npc: Npc | None) -> Imported:
    before = _cells(npc) if npc else None
    fields = sheet.read(row, before and {**before, "id": ""})
    fields.pop("id", None)
    if npc is None:
        npc = create_npc(pen, NewNpc.model_validate(fields))
    else:
        if same_name(fields.get("name", "")) == same_name(npc.name):
            del fields["name"]
        update_npc(pen, npc, NpcChanges.model_validate(fields))
        say_changes(pen, npc)
    return compare("npcs", npc.name, before, _cells(npc))


def _known(sheet: Sheet, npcs: list[Npc]) -> dict[int, Npc]:
    """Whom each row is about: by id, or else by name. Namesakes are taken in order."""
    unclaimed, known = {str(npc.id): npc for npc in npcs}, {}
    first_rows: dict[str, int] = {}
    rows_named = defaultdict(list)
    for row in sheet.rows:
        id = sheet.cell(row, "id").lower()
        if id and first_rows.setdefault(id, row) != row:
            sheet.blame(row, "id", f"Row {first_rows[id]} has the same id. Leave it empty for a new NPC")
        elif id in unclaimed:
            known[row] = unclaimed.pop(id)
        else:
            rows_named[same_name(sheet.cell(row, "name"))].append(row)
    npcs_named = defaultdict(list)
    for npc in unclaimed.values():
        npcs_named[same_name(npc.name)].append(npc)
    for name, rows in rows_named.items():
        if len(npcs_named[name]) > len(rows):
            sheet.blame(rows[0], "name", "Several NPCs have this name. Start from an export, which has ids")
        known.update(zip(rows, npcs_named[name], strict=False))
    return known


def _cells(npc: Npc) -> dict[str, object]:
    return {column.field: getattr(npc, column.field) for column in NPCS.columns if column.field != "id"}
