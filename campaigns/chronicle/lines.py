"""An entry's text. It is stored in parts, so that each viewer is told only what is theirs to know."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import Any

from django.apps import apps

from campaigns.core.rows import Audience, Row
from campaigns.core.viewers import Viewer
from common.shapes import Shape
from rules.dice import RollCard

StoredLine = dict[str, Any]


class LineRow(Shape):
    text: str
    secret: bool
    """Not everybody at the table can read it."""
    details: list[str]
    roll: RollCard | None


def write_line(
    parts: Iterable[object],
    about: Row | None,
    audience: Audience | None,
    details: Iterable[object],
    roll: RollCard | None,
) -> StoredLine:
    line: StoredLine = {
        "parts": [_part(part) for part in parts],
        "audience": audience or (about.audience if about else Audience.TABLE),
        "confidant": str(about.confidant_id) if about and about.confidant_id and not audience else None,
    }
    if about is not None and about.secretive:
        line["about"] = _mention(about)
    if steps := [_part(detail) for detail in details]:
        line["details"] = steps
    if roll:
        line["roll"] = roll.model_dump(mode="json")
    return line


def read_lines(entries: Sequence[list[StoredLine]], viewer: Viewer) -> list[list[LineRow]]:
    """A row is named only if the viewer could see it when the line was written, and still can."""
    mentioned = defaultdict(set)
    for lines in entries:
        for line in lines:
            for mention in [*line["parts"], line.get("about")]:
                if isinstance(mention, dict):
                    mentioned[mention["model"]].add(mention["id"])
    hidden = {
        id
        for model, ids in mentioned.items()
        for id in viewer.hidden(apps.get_model("campaigns", model), ids)
    }
    return [[read for line in lines if (read := _read(line, viewer, hidden))] for lines in entries]


def _read(line: StoredLine, viewer: Viewer, hidden: set[str]) -> LineRow | None:
    def veiled(part: str | dict[str, Any]) -> bool:
        return isinstance(part, dict) and (
            part["id"] in hidden or not viewer.sees(part["audience"], part["confidant"])
        )

    if not viewer.sees(line["audience"], line["confidant"]) or veiled(line.get("about", "")):
        return None
    words = [
        part if isinstance(part, str) else part["veil"] if veiled(part) else part["name"]
        for part in line["parts"]
    ]
    if veiled(line["parts"][0]):
        words[0] = words[0].capitalize()
    return LineRow(
        text="".join(words),
        secret=line["audience"] != Audience.TABLE,
        details=[] if any(map(veiled, line["parts"])) else line.get("details", []),
        roll=line.get("roll"),
    )


def _part(part: object) -> str | dict[str, Any]:
    if isinstance(part, Row) and part.secretive:
        return {**_mention(part), "name": str(part), "veil": getattr(part, "veil", "something")}
    return str(part)


def _mention(row: Row) -> dict[str, Any]:
    confidant = str(row.confidant_id) if row.confidant_id else None
    return {
        "model": row._meta.model_name,
        "id": str(row.id),
        "audience": row.audience,
        "confidant": confidant,
    }
