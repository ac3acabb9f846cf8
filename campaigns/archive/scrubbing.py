"""Taking out of rows and history whatever the exporter may not know."""

from dataclasses import dataclass
from typing import Any
from uuid import UUID

from django.db.models import UUIDField

from campaigns.archive.contents import BATCH, ID, columns, exported
from campaigns.archive.register import Register
from campaigns.chronicle.lines import StoredLine
from campaigns.core.kinds import KINDS
from campaigns.core.rows import Row
from campaigns.core.viewers import Viewer
from campaigns.journal.links import SPACED_LINK, Prose, as_read

NOTHING = str(UUID(int=0))


def list_hidden(viewer: Viewer, hidden: Register) -> None:
    """The rows that the viewer may not see, and those that make no sense without one of them."""
    models = [model for model in exported().values() if issubclass(model, Row)]
    rows = {model: model._base_manager.filter(campaign=viewer.campaign.id) for model in models}
    added = 0
    for each in rows.values():
        unseen = each.exclude(audience__in=viewer.audiences).values_list("id", "confidant")
        for id, confidant in unseen.iterator(BATCH):
            if confidant is None or confidant != viewer.seat_id:
                added += hidden.add(id)
    while added:
        added = 0
        for model, each in rows.items():
            links = _links(model)
            needed = [name for name in links if not columns(model)[name].null]
            # A row that was deleted did not follow its owner into hiding.
            owners = [name for name in links if columns(model)[name].name in model.belongs_to]
            for row in each.values("id", "deleted", *{*needed, *owners}).iterator(BATCH) if links else ():
                if any(row[name] in hidden for name in needed + (owners if row["deleted"] else [])):
                    added += hidden.add(row["id"])


def _links(model: type[Row]) -> list[str]:
    return [
        name
        for name, field in columns(model).items()
        if name != "id" and (field.is_relation or isinstance(field, UUIDField))
    ]


@dataclass
class Scrubber:
    viewer: Viewer
    hidden: Register

    def row(self, model: Any, values: dict[str, Any]) -> dict[str, Any]:
        """Any of a row's columns."""
        fields, kind = columns(model), KINDS.get(model)
        row = {name: self.value(value) for name, value in values.items() if name in fields}
        # Links in prose are veiled already, and one to a deleted row is kept, since that may be restored.
        if kind and kind.veils and not isinstance(kind.veils, Prose):
            shown = {fields[name].name: value for name, value in row.items()}
            kind.veils([shown], self.viewer)
            row |= {name: fields[name].get_default() for name in row if shown[fields[name].name] != row[name]}
        return row

    def value(self, value: Any) -> Any:
        """A hidden id becomes null, or leaves its list. Inside text it becomes an id of nothing."""
        if self._hides(value):
            return None
        if isinstance(value, str):
            return self._text(value)
        if isinstance(value, list):
            kept = (self.line(each) if _is_line(each) else self.value(each) for each in value)
            return [new for new, old in zip(kept, value, strict=True) if new is not None or old is None]
        if isinstance(value, dict):
            return {key: self.value(each) for key, each in value.items() if not self._hides(key)}
        return value

    def line(self, line: StoredLine) -> StoredLine | None:
        """As `read_lines` gives it, but still in parts, so that what is hidden later can be veiled."""
        if not self.viewer.sees(line["audience"], line["confidant"]) or self._veils(line.get("about")):
            return None
        parts = [part["veil"] if self._veils(part) else part for part in line["parts"]]
        if parts and self._veils(line["parts"][0]):
            parts[0] = parts[0].capitalize()
        if parts != line["parts"]:
            line = {name: value for name, value in line.items() if name != "details"} | {"parts": parts}
        return {name: self.value(value) for name, value in line.items()}

    def change(self, change: dict[str, Any]) -> dict[str, Any] | None:
        model, audience, confidant = exported()[change["model"]], change["audience"], change["confidant_id"]
        if self._hides(change["row"]) or not self.viewer.sees(audience, confidant):
            return None
        before = change["before"]
        if before and not self.viewer.sees(
            before.get("audience", audience), before.get("confidant_id", confidant)
        ):
            before = {}
        before, after = (values and self.row(model, values) for values in (before, change["after"]))
        return change | {"before": before, "after": after}

    def _hides(self, value: object) -> bool:
        is_id = isinstance(value, UUID) or (isinstance(value, str) and len(value) == len(NOTHING))
        return is_id and value in self.hidden

    def _veils(self, part: object) -> bool:
        return isinstance(part, dict) and (
            part["id"] in self.hidden or not self.viewer.sees(part["audience"], part["confidant"])
        )

    def _text(self, text: str) -> str:
        if len(text) < len(NOTHING):
            return text
        text = SPACED_LINK.sub(lambda link: as_read(link, {}) if link["id"] in self.hidden else link[0], text)
        return ID.sub(lambda id: NOTHING if id[0] in self.hidden else id[0], text)


def _is_line(value: object) -> bool:
    return isinstance(value, dict) and value.keys() >= {"parts", "audience", "confidant"}
