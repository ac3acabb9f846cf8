"""Loading the packs that come with Fablekeep, without overwriting anybody's edits."""

from collections.abc import Iterator
from hashlib import sha256
from pathlib import Path

import yaml

from catalog.models import SECTIONS, Entry, Pack
from catalog.schema import base
from common.database import site_transaction

PACKS = Path(__file__).parent / "packs"
FastLoader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


def load_shipped_packs(packs: Path = PACKS) -> None:
    for folder in sorted(packs.iterdir()):
        with site_transaction():
            pack, _ = Pack.objects.get_or_create(key=folder.name, defaults={"name": folder.name.title()})
            shipped = list(read_pack(folder))
            changed = [
                _load_section(pack, model, [value for value in shipped if type(value) is model.schema])
                for model in SECTIONS.values()
            ]
            if any(changed):
                pack.revise()


def read_pack(folder: Path) -> Iterator[base.Entry]:
    for file in sorted(folder.rglob("*.yaml")):
        for section, entries in yaml.load(file.read_text("utf-8"), FastLoader).items():
            yield from map(SECTIONS[section].schema.model_validate, entries)


def is_edited(row: Entry) -> bool:
    return digest(row.value()) != row.shipped_digest


def shipped_version(row: Entry) -> base.Entry | None:
    shipped = read_pack(PACKS / row.pack.key)
    return next((each for each in shipped if type(each) is row.schema and each.key == row.key), None)


def _load_section(pack: Pack, model: type[Entry], shipped: list[base.Entry]) -> bool:
    stored = {row.key: row for row in model._default_manager.filter(pack=pack)}
    changed = False
    for value in shipped:
        row = stored.pop(value.key, None) or model(pack=pack)
        if row.shipped_digest != digest(value) and not (row.pk and is_edited(row)):
            row.fill(value)
            row.shipped_digest = digest(value)
            row.save()
            changed = True
    for dropped in stored.values():
        if not dropped.retired and not is_edited(dropped):
            dropped.retired = changed = True
            dropped.save()
    return changed


def digest(value: base.Entry) -> str:
    # Without the defaults, so that a new optional field in the schema does not look like an edit.
    return sha256(value.model_dump_json(exclude_defaults=True).encode()).hexdigest()
