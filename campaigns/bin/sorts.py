"""The sorts of thing that the bin holds, and who may take each out again."""

from collections.abc import Callable
from typing import Any, NamedTuple

from django.utils.text import Truncator

from campaigns.adversaries.models import Adversary, CastMember, Clock, ClockEvent, Method, Stake
from campaigns.characters.models import Character, CharacterDraft, Item, Npc
from campaigns.characters.people import must_hold, seat_of
from campaigns.chronicle.entries import may_undo
from campaigns.chronicle.models import Entry
from campaigns.core.rows import Row
from campaigns.core.viewers import Viewer
from campaigns.diary.models import OpenQuestion, Relationship
from campaigns.homebrew.models import HomebrewEntry
from campaigns.journal.models import Handout, Leaf, Note
from campaigns.realms.models import Gateway, Realm, RealmFeature
from campaigns.recaps.models import Recap
from campaigns.stories.models import Passage
from campaigns.world.models import GroundRule
from common.refusals import Refusal

LONGEST_NAME = 80


def _narrates(viewer: Viewer, row: Any) -> bool:
    return viewer.narrates


def _presides(viewer: Viewer, row: Any) -> bool:
    return viewer.presides


def _anybody(viewer: Viewer, row: Any) -> bool:
    return True


def _holds(viewer: Viewer, row: Character | Item) -> bool:
    try:
        must_hold(viewer, row.holder if isinstance(row, Item) else row)
    except Refusal:
        return False
    return True


def _has_an_end(viewer: Viewer, line: Relationship) -> bool:
    return viewer.narrates or viewer.seat_id in map(seat_of, line.ends)


class Sort(NamedTuple):
    one: str
    many: str
    in_reach: Callable[[Viewer, Any], bool]
    """Whether it would still be the viewer's to delete."""
    name: Callable[[Any], str] = str


SORTS: dict[type[Row], Sort] = {
    Character: Sort("character", "characters", _holds),
    CharacterDraft: Sort(
        "unfinished character",
        "unfinished characters",
        _anybody,
        lambda draft: draft.choices.get("true_name") or "Somebody with no name yet",
    ),
    Npc: Sort("NPC", "NPCs", _narrates),
    Item: Sort("item", "items", _holds),
    Adversary: Sort("adversary", "adversaries", _narrates),
    Method: Sort("method", "methods", _narrates),
    CastMember: Sort("member of a cast", "members of the cast", _narrates),
    Stake: Sort("stake", "stakes", _narrates),
    Clock: Sort("clock", "clocks", _narrates),
    ClockEvent: Sort("event", "events", _narrates),
    Relationship: Sort("line of the diary", "lines of the diary", _has_an_end),
    OpenQuestion: Sort("question", "questions", _narrates),
    Realm: Sort("realm", "realms", _narrates),
    RealmFeature: Sort("feature", "features", _anybody),
    Gateway: Sort("gateway", "gateways", _narrates),
    HomebrewEntry: Sort("homebrew entry", "homebrew entries", _presides),
    Note: Sort("note", "notes", _anybody),
    Handout: Sort("picture", "pictures", _anybody),
    Recap: Sort("recap", "recaps", _presides, lambda recap: recap.title or f"Session {recap.number}"),
    GroundRule: Sort("ground rule", "ground rules", _anybody, lambda rule: rule.text),
    Passage: Sort("passage", "passages", _anybody, lambda passage: passage.text),
}


def name_of(row: Row) -> str:
    return Truncator(SORTS[type(row)].name(row)).chars(LONGEST_NAME)


def owners(row: Row) -> list[Row]:
    return [owner for name in row.belongs_to if (owner := getattr(row, name))]


def in_sight(viewer: Viewer, row: Row) -> bool:
    """A deleted row does not follow its owner into hiding, so the owner is asked too."""
    return all(viewer.sees(each.audience, each.confidant_id) for each in (row, *owners(row)))


def may_restore(viewer: Viewer, row: Row, deletion: Entry) -> bool:
    """As with undo, a player cannot overrule the narrator. What somebody wrote is always theirs."""
    wrote_it = isinstance(row, Leaf) and row.author_id == viewer.seat_id
    return (
        in_sight(viewer, row)
        and (wrote_it or may_undo(deletion, viewer))
        and SORTS[type(row)].in_reach(viewer, row)
    )
