"""Whether a character can make a move now. Each refusal says what would allow it."""

from collections.abc import Sequence
from dataclasses import dataclass
from uuid import UUID

from catalog.schema.base import Span
from catalog.schema.moves import CAST_A_SPELL, Limit, Move, MoveKind, Use
from common.refusals import Conflict
from rules.midsummer.sheets import Gear, Sheet, Used

AGAIN = {Span.SCENE: "It comes back next scene.", Span.SESSION: "It comes back next session."}
ANOTHER = {"target": "for them", "item": "with that item", "detail": "for that"}
HOW_TO_GET = {
    MoveKind.STORYBOOK: "An improvement can teach it.",
    MoveKind.ITEM: "It comes with an item.",
    MoveKind.REALM: "It works only in a realm that has unlocked it for them.",
    MoveKind.FAIRYTALE: "It belongs to another storybook.",
}


@dataclass(frozen=True)
class Occasion:
    """What a limit may be counted by."""

    target: UUID | None = None
    item: UUID | None = None
    detail: str = ""


def refusal(
    sheet: Sheet, move: Move, use: Use | None = None, occasion: Occasion | None = None
) -> Conflict | None:
    if sheet.dead:
        return Conflict("dead", f"{sheet.name}'s tale has ended. Only the narrator can change that.")
    if sheet.retired:
        return Conflict("retired", f"{sheet.name} is living happily ever after. Make a new character.")
    if move.optional and move.optional not in sheet.options:
        return Conflict("move_off", f"This campaign plays without {move.name}. The narrator can turn it on.")
    if move.key not in sheet.moves:
        how = f"It needs an item tagged {move.with_tag}." if move.with_tag else HOW_TO_GET.get(move.kind)
        return Conflict(
            "move_not_held", f"{sheet.name} does not have {move.name}. {how or 'Ask the narrator.'}"
        )
    if sheet.stunned and not (use.claim if use else move.roll and move.roll.while_stunned):
        return Conflict("stunned", f"{sheet.name} is stunned until the scene ends.")
    return (
        barred(sheet, move.key, move.name)
        or _by_condition(sheet, move, use)
        or _by_access(sheet, move)
        or _by_limit(sheet, move, use, occasion or Occasion(item=getattr(source(sheet, move), "id", None)))
    )


def barred(sheet: Sheet, key: str, deed: str) -> Conflict | None:
    bar = sheet.is_barred(key)
    return (
        Conflict("barred", f"{sheet.name} cannot {deed} this {bar.per}, after {bar.subject}.")
        if bar
        else None
    )


def uses_up(move: Move, use: Use | None, occasion: Occasion) -> list[Used]:
    """What making the move counts against."""
    what = f"{move.key}/{use.key}" if use else move.key
    return [
        Used(what, limit.per, " ".join(str(subject).casefold().split()))
        for limit in _limits(move, use)
        if (subject := getattr(occasion, limit.each) if limit.each else "") or not limit.each
    ]


def source(sheet: Sheet, move: Move, preferred: Sequence[Gear] = ()) -> Gear | None:
    """The item that the move would be made with."""

    def order(gear: Gear) -> tuple[bool, bool]:
        return gear not in preferred, not sheet.used.isdisjoint(uses_up(move, None, Occasion(item=gear.id)))

    return min(sheet.made_with(move), key=order, default=None)


def lender(sheet: Sheet, move: Move, preferred: Sequence[Gear] = ()) -> Gear | None:
    """The item whose once-a-scene magic this move would spend. One that is used up comes last."""
    if move.needs != move.key or move.key in sheet.granted:
        return None
    ready = [gear for gear in _lenders(sheet, move.key) if not gear.spent]
    return min(ready, key=lambda gear: (gear not in preferred, "consumed" in gear.tags.plain), default=None)


def _by_condition(sheet: Sheet, move: Move, use: Use | None) -> Conflict | None:
    for barred in (move.not_while, use and use.not_while):
        if barred and sheet.has(barred):
            return Conflict("wrong_condition", f"Not while {sheet.name} has the condition “{barred}”.")
    if use and use.only_while and not sheet.has(use.only_while):
        return Conflict("wrong_condition", f"Only while {sheet.name} has the condition “{use.only_while}”.")
    return None


def _by_access(sheet: Sheet, move: Move) -> Conflict | None:
    if not move.needs or move.needs in sheet.granted:
        return None
    lenders = _lenders(sheet, move.needs)
    if not lenders:
        means = "a move that grants magic, or a caster item" if move.needs == CAST_A_SPELL else "a grant"
        return Conflict("move_not_granted", f"That needs {means}.")
    if move.needs == move.key and all(gear.spent for gear in lenders):
        return Conflict("once_a_scene", f"The {lenders[0].name} can do that again next scene.")
    return None


def _by_limit(sheet: Sheet, move: Move, use: Use | None, occasion: Occasion) -> Conflict | None:
    for used in uses_up(move, use, occasion):
        if used in sheet.used:
            each = next((limit.each for limit in _limits(move, use) if used.subject and limit.each), None)
            spent = f"{sheet.name} has used {move.name}{f' {ANOTHER[each]}' if each else ''} already."
            return Conflict("limit_reached", f"{spent} {AGAIN.get(used.per, 'It works only once.')}")
    return None


def _limits(move: Move, use: Use | None) -> Sequence[Limit]:
    return use.every_limit if use else move.roll.limits if move.roll else ()


def _lenders(sheet: Sheet, key: str) -> list[Gear]:
    return [gear for gear in sheet.gear if key == CAST_A_SPELL and "caster" in gear.tags.plain]
