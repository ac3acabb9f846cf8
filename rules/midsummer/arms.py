"""What somebody fights with."""

from collections.abc import Sequence
from dataclasses import replace

from catalog.schema.items import Rating
from common.shapes import Shape
from rules.midsummer.harm import UNARMED, Fighter, Weapon
from rules.midsummer.sheets import Gear


class Preset(Shape):
    rating: int
    examples: str


WEAPON_PRESETS = [
    Preset(rating=0, examples="A wrestle, a pebble"),
    Preset(rating=1, examples="A punch, a rock, a tumble, thirst"),
    Preset(rating=2, examples="A blade, a bow, a pistol, a fall, flames"),
    Preset(rating=3, examples="A rifle, a shotgun, a great fall"),
    Preset(rating=4, examples="A machine gun, a crash, a legendary fall"),
    Preset(rating=5, examples="An explosion, drowning, a plane crash"),
]
ARMOR_PRESETS = [
    Preset(rating=0, examples="Everyday clothes"),
    Preset(rating=1, examples="A biker's jacket, a helmet, a shield"),
    Preset(rating=2, examples="A ballistic vest, plate"),
    Preset(rating=3, examples="A bomb suit"),
]


def as_weapon(gear: Gear) -> Weapon | None:
    rating = gear.tags.weapon
    if "stun" in gear.tags.plain:
        return Weapon(0, name=gear.name, stuns=True)
    return Weapon(rating.value, rating.magical, gear.name) if rating and not rating.adds else None


def best_weapon(gear: Sequence[Gear], natural: Weapon = UNARMED) -> Gear | None:
    """The highest rated, and of equals the magical. What would be used up is never picked for a player."""
    best, strength = None, (natural.harm, natural.magical)
    for held in gear:
        weapon = as_weapon(held)
        if weapon and "consumed" not in held.tags.plain and (weapon.harm, weapon.magical) > strength:
            best, strength = held, (weapon.harm, weapon.magical)
    return best


def weapon_in_hand(gear: Sequence[Gear]) -> str:
    """What a PC strikes with unless they pick another."""
    weapon = equip(Fighter(), gear, best_weapon(gear)).weapon
    extra = f", +{weapon.extra}" if weapon.extra else ""
    return f"{weapon.name} ({'magical ' * weapon.magical}weapon {weapon.harm}{extra})"


def equip(bare: Fighter, gear: Sequence[Gear], wielding: Gear | None) -> Fighter:
    weapon = (wielding and as_weapon(wielding)) or bare.weapon
    extra = sum(held.tags.weapon.value for held in gear if held.tags.weapon and held.tags.weapon.adds)
    armor: tuple[Rating, ...] = tuple(held.tags.armor for held in gear if held.tags.armor)
    return Fighter(replace(weapon, extra=extra), bare.armor + armor, bare.size)
