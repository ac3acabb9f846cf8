from enum import StrEnum
from typing import Any, Literal
from uuid import UUID

from campaigns.characters.hearts import MaxHearts, fit_hearts
from campaigns.characters.models import Character, Condition, Item, Nature, Npc
from campaigns.characters.people import belongings, must_hold
from campaigns.chronicle.pen import Pen
from campaigns.chronicle.things import Changes, New, creates, deletes, updates
from campaigns.core.kinds import Kind, RowShape
from campaigns.core.models import Game
from campaigns.core.rows import Audience, change_each
from catalog.schema.base import Size, Span
from catalog.schema.effects import Strength
from common.shapes import Count, Flag, Input, Name, Text, untouched
from common.words import counted
from rules.midsummer.healing import npc_hearts

NeedOrNone = Literal["", "envy", "desire", "pride", "cruelty", "hatred", "hunger", "conquest"]


class Revealed(StrEnum):
    NARRATOR = "narrator"
    TABLE = "table"


class NpcRow(RowShape):
    name: str
    goal: str
    nature: Nature
    need: NeedOrNone
    size: Size
    has_leader: bool
    weapon: int
    weapon_magical: bool
    armor: int
    armor_magical: bool
    hearts: int
    """At 0 they are taken out."""
    max_hearts: int
    stunned: bool
    offstage: bool
    """Sent out of the scene."""
    lasts: Span
    casualties: str
    follows: UUID | None
    """The PC whose band or companion this is."""
    true_love: UUID | None
    audience: Revealed


class NpcFields(Input):
    goal: Text = untouched()
    nature: Nature = untouched()
    need: NeedOrNone = untouched()
    size: Size = untouched()
    has_leader: Flag = untouched()
    weapon: Strength = untouched()
    weapon_magical: Flag = untouched()
    armor: Strength = untouched()
    armor_magical: Flag = untouched()
    hearts: Count = untouched()
    max_hearts: MaxHearts = untouched()
    """Follows from the size, unless given."""
    stunned: Flag = untouched()
    offstage: Flag = untouched()
    casualties: Text = untouched()
    follows: UUID | None = None
    true_love: UUID | None = None
    audience: Revealed = untouched()


class NewNpc(New, NpcFields):
    name: Name


class NpcChanges(Changes, NpcFields):
    name: Name = untouched()


NPCS = Kind("npcs", Npc, NpcRow)


@creates(NPCS, game=Game.MIDSUMMER)
def create_npc(pen: Pen, data: NewNpc) -> Npc:
    """Make an NPC or a band. It is the narrator's secret unless `audience` is `table`."""
    pen.must_narrate("make an NPC")
    fields = _with_characters(pen, data.given())
    usual = npc_hearts(fields.get("size", Size.INDIVIDUAL), has_leader=fields.get("has_leader", False))
    most = fields.setdefault("max_hearts", max(usual, fields.get("hearts", 0)))
    npc = pen.add(Npc, **fit_hearts(Npc(hearts=most), fields))
    _say_where(pen, npc)
    return npc


@updates(NPCS)
def update_npc(pen: Pen, npc: Npc, data: NpcChanges) -> None:
    """Edit an NPC. Setting `audience` to `table` reveals them, with their gear.

    A player may change the name and goal of one who follows their character.
    """
    if npc.follows and data.given().keys() <= {"name", "goal"}:
        must_hold(pen, npc.follows)
    else:
        pen.must_narrate("edit an NPC")
    fields = _with_characters(pen, data.given())
    size, has_leader = fields.get("size", npc.size), fields.get("has_leader", npc.has_leader)
    if (size, has_leader) != (npc.size, npc.has_leader):
        most = fields.setdefault("max_hearts", npc_hearts(Size(size), has_leader=has_leader))
        if npc.hearts == npc.max_hearts:
            fields.setdefault("hearts", most)
    audience, stunned, hearts = npc.audience, npc.stunned, npc.hearts
    npc.change(**fit_hearts(npc, fields))
    change_each([*belongings(Item, npc), *belongings(Condition, npc)], audience=npc.audience)
    if npc.audience != audience:
        _say_where(pen, npc)
    if npc.stunned != stunned:
        pen.say(f"{pen.actor} {'stuns' if npc.stunned else 'rouses'} ", npc, ".", about=npc)
    if npc.hearts != hearts:
        left = f" with {counted(npc.hearts, 'heart')}." if npc.hearts else " out."
        pen.say(f"{pen.actor} {'leaves' if npc.hearts else 'takes'} ", npc, left, about=npc)


@deletes(NPCS)
def delete_npc(pen: Pen, npc: Npc) -> None:
    """Take an NPC out of the campaign."""
    pen.must_narrate("remove an NPC")
    pen.say("Exit ", npc, ", for good.", about=npc)


def bring_on(pen: Pen, npc: Npc) -> None:
    """Into the scene, and so into the open."""
    npc.change(offstage=False)
    change_each([npc, *belongings(Item, npc), *belongings(Condition, npc)], audience=Audience.TABLE)
    _say_where(pen, npc)


def _say_where(pen: Pen, npc: Npc) -> None:
    pen.say("Enter " if npc.audience == Audience.TABLE else "Waiting in the wings: ", npc, ".", about=npc)


def _with_characters(pen: Pen, fields: dict[str, Any]) -> dict[str, Any]:
    return fields | {
        name: pen.get(Character, fields[name]) for name in ("follows", "true_love") if fields.get(name)
    }
