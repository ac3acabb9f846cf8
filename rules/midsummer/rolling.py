"""The one roll path."""

from dataclasses import dataclass
from uuid import UUID

from catalog.schema.base import Stat
from catalog.schema.moves import Move, Result, Roll
from common.refusals import Conflict
from common.words import listed
from rules.dice import Modifier, total
from rules.midsummer import limits, offers
from rules.midsummer.bands import Band, band_of, result_of
from rules.midsummer.sheets import Gear, Sheet, Used


@dataclass(frozen=True)
class Attempt:
    """What the player brings to a roll."""

    stat: Stat | None = None
    wealth: int | None = None
    target: UUID | None = None
    detail: str = ""
    boons: tuple[Modifier, ...] = ()
    gear: tuple[Gear, ...] = ()
    called_for: bool = False
    """The game or the narrator has asked for this roll, so it cannot be refused."""
    allowed: bool = False
    """The narrator lets it stand, whatever the rules say."""


@dataclass(frozen=True)
class Outcome:
    stat: Stat | None
    modifiers: list[Modifier]
    total: int
    band: Band
    result: Result
    marks_experience: bool
    used_up: tuple[Gear, ...]
    lender: Gear | None
    source: Gear | None
    """The item whose move it is."""
    counts_against: list[Used]
    offer: int
    assured_by: Move | None = None
    """The move that made a weak hit of a miss."""


def resolve(sheet: Sheet, move: Move, attempt: Attempt, dice: list[int]) -> Outcome:
    roll = move.roll
    if roll is None:
        how = "Use it with a tap." if move.uses else "It works by itself."
        raise Conflict("not_rolled", f"{move.name} is not a move that you roll. {how}")
    source = limits.source(sheet, move, attempt.gear)
    occasion = limits.Occasion(attempt.target, source.id if source else None, attempt.detail)
    if not attempt.allowed:
        _check(sheet, move, roll, attempt, occasion)

    stat, base = _base(sheet, move, roll, attempt)
    bonuses = [
        (gear, Modifier(value=-bonus if roll.subtracts else bonus, label=gear.name))
        for gear in attempt.gear
        for raised, bonus in gear.tags.bonuses
        if raised is stat
    ]
    modifiers = [
        *base,
        *offers.edges_for(sheet, move),
        *(modifier for _, modifier in bonuses),
        *attempt.boons,
    ]
    lender = limits.lender(sheet, move, attempt.gear)
    used = dict.fromkeys([*(gear for gear, _ in bonuses), *filter(None, (lender, source))])

    rolled = total(dice, modifiers)
    band = band_of(rolled, advanced=move.key in sheet.advanced and roll.advanced is not None)
    assured_by = sheet.assurance(move) if band is Band.MISS else None
    if assured_by:
        band = Band.WEAK
    return Outcome(
        stat=stat,
        modifiers=modifiers,
        total=rolled,
        band=band,
        result=result_of(roll, band),
        marks_experience=stat in sheet.highlights,
        used_up=tuple(gear for gear in used if "consumed" in gear.tags.plain),
        lender=lender,
        source=source,
        counts_against=limits.uses_up(move, None, occasion),
        offer=_offered(attempt),
        assured_by=assured_by,
    )


def _check(sheet: Sheet, move: Move, roll: Roll, attempt: Attempt, occasion: limits.Occasion) -> None:
    if not attempt.called_for and (refusal := limits.refusal(sheet, move, None, occasion)):
        raise refusal
    stats = offers.stats_on_offer(sheet, move)
    if attempt.stat and attempt.stat not in stats:
        rolled_with = listed(map(sheet.stat_name, stats), "or") or "no stat"
        raise Conflict("wrong_stat", f"{sheet.name} rolls {move.name} with {rolled_with}.")
    if attempt.boons and not roll.takes_boons:
        raise Conflict("no_boons_here", f"Boons cannot be spent on {move.name}.")


def _base(sheet: Sheet, move: Move, roll: Roll, attempt: Attempt) -> tuple[Stat | None, list[Modifier]]:
    stat = attempt.stat or next(iter(offers.stats_on_offer(sheet, move)), None)
    by_stat = offers.stat_modifier(sheet, move, stat) if stat else 0
    if "wealth" in roll.adds and not attempt.stat:
        wealth = _offered(attempt)
        if stat is None or wealth > by_stat:
            return None, [Modifier(value=wealth, label="wealth of the offer")]
    reverse = " (reversed)" if roll.subtracts else ""
    return stat, [Modifier(value=by_stat, label=f"{sheet.stat_name(stat)}{reverse}")] if stat else []


def _offered(attempt: Attempt) -> int:
    if attempt.wealth is None:
        return max((gear.wealth for gear in attempt.gear), default=0)
    return attempt.wealth
