"""A character's moves as their player is shown them, so that a phone needs no rules."""

from collections.abc import Mapping
from typing import Any

from catalog.schema.base import Stat
from catalog.schema.moves import Move, MoveKind, Roll, Use
from common.shapes import Shape
from rules.dice import Modifier
from rules.midsummer.limits import refusal
from rules.midsummer.sheets import Sheet


class StatOffer(Shape):
    stat: Stat
    modifier: int


class MoveOffer(Shape):
    move: str
    name: str
    kind: MoveKind
    aimed: bool
    """Whether a target makes a difference to it."""
    asks: str
    """If not empty, invite a few words, and send them as `detail`."""
    available: bool
    why_not: str


class Offer(MoveOffer):
    """A move to roll."""

    stats: list[StatOffer]
    """Those that it may be rolled with, the best first."""
    edges: list[Modifier]
    """Bonuses that are waiting for it."""
    modifier: int
    """The best stat and the edges: what it adds before boons, items and an offer's wealth."""
    adds_wealth: bool
    takes_boons: bool
    harms: bool
    """Whether it can harm its target, so that a weapon matters."""
    advanced: bool
    assured_by: str = ""
    """The name of the move, if any, by which a miss counts as a weak hit."""
    called_for: bool
    """Usually rolled when the game asks for it."""


class UseOffer(MoveOffer):
    """Something that a move does in one tap."""

    use: str
    label: str
    claim: bool


def offers(sheet: Sheet) -> list[Offer]:
    return [_offer(sheet, move, move.roll) for move in sheet.moves.values() if move.roll]


def called_offer(sheet: Sheet, move: Move, roll: Roll) -> Offer:
    """For a move that the character lacks, and has been asked to roll all the same."""
    return _offer(sheet, move, roll).model_copy(update={"available": True, "why_not": ""})


def use_offers(sheet: Sheet) -> list[UseOffer]:
    return [
        UseOffer(**_common(sheet, move, use), use=use.key, label=use.label, claim=use.claim)
        for move in sheet.moves.values()
        for use in move.uses
    ]


def stats_on_offer(sheet: Sheet, move: Move) -> Mapping[Stat, int]:
    """What each stat that the move may be rolled with would add, the best first."""
    stats = [stat for stat in (move.roll.adds if move.roll else ()) if isinstance(stat, Stat)]
    stats += [
        swap.stat
        for swap in sheet.swaps
        if swap.move == move.key and (not swap.only_while or sheet.has(swap.only_while))
    ]
    values = {stat: stat_modifier(sheet, move, stat) for stat in stats}
    return dict(sorted(values.items(), key=lambda pair: (-pair[1], pair[0] not in sheet.highlights)))


def stat_modifier(sheet: Sheet, move: Move, stat: Stat) -> int:
    return -sheet.stats[stat] if move.roll and move.roll.subtracts else sheet.stats[stat]


def edges_for(sheet: Sheet, move: Move) -> list[Modifier]:
    return [edge for key, edge in sheet.edges if key == move.key]


def _offer(sheet: Sheet, move: Move, roll: Roll) -> Offer:
    stats, edges = stats_on_offer(sheet, move), edges_for(sheet, move)
    assurance = sheet.assurance(move)
    return Offer(
        **_common(sheet, move, None),
        stats=[StatOffer(stat=stat, modifier=modifier) for stat, modifier in stats.items()],
        edges=edges,
        modifier=next(iter(stats.values()), 0) + sum(edge.value for edge in edges),
        adds_wealth="wealth" in roll.adds,
        takes_boons=roll.takes_boons,
        harms=roll.harms,
        advanced=move.key in sheet.advanced,
        assured_by=assurance.name if assurance else "",
        called_for=move.called_for,
    )


def _common(sheet: Sheet, move: Move, use: Use | None) -> dict[str, Any]:
    part, no = use or move.roll, refusal(sheet, move, use)
    assert part is not None
    return {
        "move": move.key,
        "name": move.name,
        "kind": move.kind,
        "aimed": part.aimed,
        "asks": part.asks,
        "available": no is None,
        "why_not": no.detail if no else "",
    }
