"""Writing a campaign's own entries, and its own versions of the site's."""

from uuid import UUID, uuid4

from campaigns.characters.models import KnownMove
from campaigns.chronicle.pen import Pen, always_holds
from campaigns.core.library import library_of
from campaigns.core.rows import Audience, change_each, id_in_use
from campaigns.homebrew.library import noun_of
from campaigns.homebrew.models import HomebrewEntry
from campaigns.table.models import PromptKind
from campaigns.table.prompts import open_prompts
from catalog.library import site_library
from catalog.models import SECTIONS
from catalog.schema.base import Entry
from catalog.schema.library import Library
from catalog.schema.moves import Move, MoveKind
from common.refusals import Conflict, Malformed
from common.words import listed

OWN = "custom-"


def new_key(id: UUID | None = None) -> str:
    """It becomes the row's id, and with that in the key, undo sees that a sheet or a roll builds on it."""
    return f"{OWN}{id or uuid4()}"


def section_of(entry: Entry) -> str:
    return next(section for section, model in SECTIONS.items() if isinstance(entry, model.schema))


def is_override(section: str, key: str, site: Library | None = None) -> bool:
    return key in getattr(site or site_library(), section)


def put_entry(
    pen: Pen,
    entry: Entry,
    *,
    audience: str | None = None,
    for_everyone: bool | None = None,
    retired: bool | None = None,
    quietly: bool = False,
    check_keys: bool = True,
    among: Library | None = None,
) -> HomebrewEntry:
    """Makes or replaces the campaign's entry with that key. What is left out stays as it was.

    Entries that name one another are put with `check_keys=False`, and then each given to `check_loose_ends`.
    `among` is the library as it will be once all are put, which saves reading it afresh for each.
    """
    section = section_of(entry)
    row = pen.all(HomebrewEntry).filter(section=section, key=entry.key).first()
    given = {"audience": audience, "for_everyone": for_everyone, "retired": retired}
    values = {name: value for name, value in given.items() if value is not None}
    definition = entry.model_dump(mode="json", exclude_defaults=True)
    was = (row.definition, row.retired, row.secret, row.for_everyone) if row else None
    if isinstance(entry, Move) and (row is None or row.name != entry.name):
        _check_name(entry, among or library_of(pen.campaign))
    if row:
        row.change(definition=definition, **values)
    else:
        id = _id_in(entry.key)
        row = pen.add(HomebrewEntry, id=id, section=section, key=entry.key, definition=definition, **values)
    if was == (row.definition, row.retired, row.secret, row.for_everyone):
        return row
    if row.for_everyone and not isinstance(entry, Move):
        raise Malformed({"for_everyone": "Only a move can be given to everybody"})
    if row.secret:
        _check_secret(pen, row)
    if check_keys:
        check_loose_ends(pen, row)
    _lapse_calls(pen, row)
    if not quietly:
        deed = _deed(row, *was[1:3]) if was else "changes" if is_override(section, row.key) else "makes up"
        pen.say(f"{pen.actor} {deed} the {noun_of(section)} ", row, ".", about=row)
    return row


def go_back(pen: Pen, row: HomebrewEntry) -> None:
    """Drops the campaign's version of one of the site's entries."""
    if not is_override(row.section, row.key):
        raise Conflict(
            "own_entry", f"{row} is this campaign's own, and sheets may use it. Retire it instead."
        )
    row.delete()
    _lapse_calls(pen, row)
    pen.say(f"{pen.actor} goes back to the usual version of the {noun_of(row.section)} {row}.")


def check_loose_ends(pen: Pen, row: HomebrewEntry) -> None:
    library = library_of(pen.campaign)
    if missing := list(dict.fromkeys(library.loose_ends(row.value))):
        raise Malformed({"definition": f"The catalog has nothing with the key {listed(missing, 'or')}"})
    if hidden := [library.moves[key].name for key in library.without_secrets.loose_ends(row.value)]:
        raise Conflict("secret_move", f"{row} cannot name {listed(hidden)} while that is a secret.")


def _id_in(key: str) -> UUID | None:
    """None where the key has been copied from another campaign, or used before."""
    try:
        id = UUID(key.removeprefix(OWN))
    except ValueError:
        return None
    return None if id_in_use(id) else id


def _deed(row: HomebrewEntry, was_retired: bool, was_secret: bool) -> str:
    if row.retired != was_retired:
        return "retires" if row.retired else "brings back"
    if row.secret != was_secret:
        return "hides" if row.secret else "reveals"
    return "rewrites"


def _check_name(move: Move, library: Library) -> None:
    if is_override("moves", move.key):
        return
    for other in library.common_moves:
        if other.kind is MoveKind.CUSTOM or other.key in (move.key, move.replaces):
            continue
        if other.name.casefold() == move.name.casefold():
            raise Malformed({"name": f"Everybody has {other.name} already, so give yours another name"})


@always_holds
def _nothing_open_holds_a_secret(pen: Pen) -> None:
    """An undo can hide a move too."""
    for row in pen.edited(HomebrewEntry, "audience"):
        if row.secret and not row.deleted:
            _check_secret(pen, row)


def _check_secret(pen: Pen, row: HomebrewEntry) -> None:
    """Sheets and the catalog are open, so nothing may put a secret move in either."""
    if row.audience != Audience.NARRATOR or row.section != "moves" or is_override(row.section, row.key):
        raise Malformed({"audience": "Only a move of the campaign's own can be the narrator's secret"})
    move: Move = row.value
    if row.for_everyone or move.kind is not MoveKind.CUSTOM or move.optional or move.replaces:
        raise Malformed(
            {"audience": "A secret move is a custom one that nobody has. The narrator calls for it"}
        )
    library = library_of(pen.campaign).without_secrets
    users = [
        *(str(known.character) for known in pen.all(KnownMove).filter(key=row.key)),
        *(
            other.name
            for other in pen.all(HomebrewEntry).filter(audience=Audience.TABLE)
            if row.key in library.loose_ends(other.value)
        ),
    ]
    if users:
        raise Conflict("move_in_use", f"{row} cannot be a secret while {listed(users)} can show it.")


def _lapse_calls(pen: Pen, row: HomebrewEntry) -> None:
    """A roll that can no longer be made is not owed."""
    if row.section != "moves":
        return
    calls = open_prompts(pen).filter(kind=PromptKind.ROLL, move=row.key)
    if not calls.exists():
        return
    edit = pen.draft.edits[row.id]
    withdrawn = not row.for_everyone and "for_everyone" in (edit.before or ())
    if not library_of(pen.campaign).moves[row.key].roll:
        change_each(calls, lapsed=True)
    elif not row.deleted and (row.retired or withdrawn):
        holders = pen.all(KnownMove).filter(key=row.key).values("character")
        change_each(calls.exclude(character__in=holders), lapsed=True)
