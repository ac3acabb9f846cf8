"""How much a blow hurts, with each step of the working."""

from collections.abc import Iterable
from dataclasses import dataclass

from catalog.schema.base import Size
from catalog.schema.items import Rating
from common.shapes import Shape

SIZES = list(Size)
SIZE_NAMES = dict(zip(Size, ["an individual", "a small band", "a plentiful band"], strict=True))


@dataclass(frozen=True)
class Weapon:
    harm: int
    magical: bool = False
    name: str = ""
    stuns: bool = False
    extra: int = 0
    """From tags such as `weapon +1`."""


UNARMED = Weapon(1, name="Unarmed")


@dataclass(frozen=True)
class Fighter:
    weapon: Weapon = UNARMED
    armor: tuple[Rating, ...] = ()
    size: Size = Size.INDIVIDUAL


class Wound(Shape):
    harm: int
    steps: list[str]
    stuns: bool = False


def fixed_harm(amount: int) -> Wound:
    return Wound(harm=amount, steps=[f"Fixed at {amount}, whatever the armor"])


def lessened(wound: Wound, by: int) -> Wound:
    if not (by and wound.harm):
        return wound
    return Wound(harm=max(wound.harm - by, 0), steps=[*wound.steps, f"-{by} for the move"])


def worsened(wound: Wound, by: Iterable[tuple[str, int]]) -> Wound:
    """By each of the named moves, if any harm got through."""
    for name, more in by if wound.harm else ():
        wound = Wound(harm=wound.harm + more, steps=[*wound.steps, f"+{more} for {name}"])
    return wound


def work_out(
    attacker: Fighter, defender: Fighter, *, terrible: int = 0, avoid: int = 0, deadly: bool = False
) -> Wound:
    weapon = attacker.weapon
    if weapon.stuns:
        return Wound(harm=0, steps=[f"{weapon.name or 'The weapon'} stuns instead of harming"], stuns=True)

    rating = f"{'magical' if weapon.magical else 'mundane'} weapon {weapon.harm}"
    steps = [f"{weapon.name}: {rating}" if weapon.name else rating.capitalize()]
    if weapon.extra:
        steps.append(f"+{weapon.extra} weapon bonus")
    armor = _armor_against(weapon, defender.armor)
    if armor:
        steps.append(f"-{armor} armor")
    if weapon.magical and any(piece.value and not piece.magical for piece in defender.armor):
        steps.append("Mundane armor is no help against magic")
    harm = weapon.harm + weapon.extra - armor

    for source in _terrible_harm(attacker, defender, terrible):
        harm += 1
        steps.append(f"+1 terrible harm{source}")

    avoided = _avoided_harm(attacker, defender, avoid)
    if avoided and defender.size is Size.INDIVIDUAL and not deadly:
        return Wound(harm=0, steps=[*steps, f"Serious harm avoided{avoided[0]}, so none is taken"])
    for source in avoided:
        harm -= 1
        steps.append(f"-1 serious harm avoided{source}")

    return Wound(harm=max(harm, 0), steps=[*steps, "Harm is never below 0"] if harm < 0 else steps)


def _armor_against(weapon: Weapon, armor: tuple[Rating, ...]) -> int:
    counting = [piece for piece in armor if piece.magical or not weapon.magical]
    highest = max((piece.value for piece in counting if not piece.adds), default=0)
    return highest + sum(piece.value for piece in counting if piece.adds)


def _terrible_harm(attacker: Fighter, defender: Fighter, picked: int) -> list[str]:
    outnumbers = SIZES.index(attacker.size) > SIZES.index(defender.size)
    return [""] * picked + [_sizes(attacker, defender)] * outnumbers


def _avoided_harm(attacker: Fighter, defender: Fighter, picked: int) -> list[str]:
    warded = not attacker.weapon.magical and any(piece.magical and piece.value for piece in defender.armor)
    outnumbered = SIZES.index(attacker.size) < SIZES.index(defender.size)
    return (
        [""] * picked
        + [" (magical armor against a mundane weapon)"] * warded
        + [_sizes(attacker, defender)] * outnumbered
    )


def _sizes(attacker: Fighter, defender: Fighter) -> str:
    return f" ({SIZE_NAMES[attacker.size]} against {SIZE_NAMES[defender.size]})"
