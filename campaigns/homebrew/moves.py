"""The quick custom move: a name, its text and perhaps a stat."""

from typing import Annotated, Any
from uuid import UUID

from pydantic import StringConstraints

from campaigns.characters.models import Character, KnownMove
from campaigns.chronicle.pen import Pen
from campaigns.core.rows import Audience, id_in_use
from campaigns.homebrew.entries import new_key, put_entry
from campaigns.homebrew.models import HomebrewEntry
from catalog.schema.base import Origin, Stat
from catalog.schema.moves import Move, MoveKind
from common.refusals import Conflict, Malformed
from common.shapes import Input, Line, Name, conform

MoveText = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=2000)]
PLAIN = {"strong": "You do it.", "weak": "You do it, but the narrator names a cost or a catch.", "miss": ""}
RESULTS = tuple(PLAIN)


class QuickMove(Input):
    name: Name
    text: MoveText
    stat: Stat | None = None
    """With a stat it is rolled. Without one it is a line on the sheet."""
    strong: Line = ""
    """What 10 or more means. Left empty, it simply works."""
    weak: Line = ""
    """What 7 to 9 means. Left empty, it works at a cost."""
    miss: Line = ""
    """What 6 or less means. Left empty, the narrator makes a move."""


def in_brief(move: Move) -> dict[str, Any]:
    results = {band: getattr(move.roll, band, None) for band in RESULTS}
    adds = move.roll.adds if move.roll else ()
    return {
        "name": move.name,
        "text": move.text,
        "stat": next((each for each in adds if isinstance(each, Stat)), None),
        **{band: result.text if result else "" for band, result in results.items()},
    }


def write_move(
    pen: Pen, quick: QuickMove, holder: Character | None, id: UUID | None = None, *, secret: bool = False
) -> HomebrewEntry:
    """With no holder it is everybody's, or if it is a secret, nobody's."""
    if secret and holder:
        raise Malformed({"character": "A move on a sheet cannot be a secret"})
    if id and id_in_use(id):
        raise Conflict("id_taken", "Something has that id already.")
    blank = Move(key=new_key(id), name=quick.name, kind=MoveKind.CUSTOM, origin=Origin.HOUSE)
    move = reworded(blank, {name: getattr(quick, name) for name in QuickMove.model_fields})
    if secret:
        return put_entry(pen, move, audience=Audience.NARRATOR)
    row = put_entry(pen, move, for_everyone=holder is None, quietly=True)
    if holder:
        pen.add(KnownMove, character=holder, key=row.key)
    pen.say(f"{holder or 'Everybody'} has a new move: {row}.")
    return row


def reworded(move: Move, words: dict[str, Any]) -> Move:
    """With these of a quick move's fields changed. Its effects and picks stay."""
    now = in_brief(move)
    words = {name: value for name, value in words.items() if value != now[name]}
    definition = move.model_dump(mode="json", exclude_defaults=True)
    definition |= {name: words[name] for name in ("name", "text") if name in words}
    if words.get("stat"):
        plain = {band: {"text": PLAIN[band]} for band in ("strong", "weak")}
        definition["roll"] = definition.get("roll", plain) | {"adds": [words["stat"]]}
    elif "stat" in words:
        del definition["roll"]
    for band in words.keys() & PLAIN.keys():
        if "roll" in definition:
            result = definition["roll"].get(band, {}) | {"text": words[band] or PLAIN[band]}
            definition["roll"][band] = result if any(result.values()) else None
        elif words[band]:
            raise Malformed({"stat": "Only a move that is rolled has results. Give it a stat"})
    return conform(Move, definition)
