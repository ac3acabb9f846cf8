import re
from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache
from typing import Annotated

from pydantic import AfterValidator

from catalog.schema.base import Definition, Entry, MoveKey, Stat, Wealth
from common.shapes import Count, Name

PLAIN_TAGS = (
    *("caster", "consumed", "healing", "stun", "wishes"),
    *("beyond", "close", "far", "invisibility", "sympathetic", "teleport", "worn"),
)
RATING = re.compile(r"(magical )?(weapon|armor) (\+)?([0-9])")
BONUS = re.compile(rf"({'|'.join(Stat)}) \+([0-9])")


@dataclass(frozen=True)
class Rating:
    value: int
    magical: bool = False
    adds: bool = False
    """Written with a plus: it counts on top of another weapon or armor."""


@dataclass(frozen=True)
class Tags:
    """An item's tags, as the rules read them."""

    plain: frozenset[str] = frozenset()
    weapon: Rating | None = None
    armor: Rating | None = None
    bonuses: tuple[tuple[Stat, int], ...] = ()

    @property
    def wieldable(self) -> bool:
        return "stun" in self.plain or (self.weapon is not None and not self.weapon.adds)


def tidy_tag(tag: str) -> str:
    tidy = " ".join(tag.lower().split())
    if tidy in PLAIN_TAGS or RATING.fullmatch(tidy):
        return tidy
    if BONUS.fullmatch(tidy):
        return tidy.capitalize()
    raise ValueError(
        f"'{tag}' is not a tag. Use one like 'magical weapon 2', 'armor +1' or 'Courage +1', "
        f"or one of {', '.join(PLAIN_TAGS)}"
    )


Tag = Annotated[Name, AfterValidator(tidy_tag)]


def read_tags(tags: Iterable[str]) -> Tags:
    return _read_tags(tuple(tags))


@lru_cache(maxsize=1024)
def _read_tags(tags: tuple[str, ...]) -> Tags:
    ratings = {
        found[2]: Rating(int(found[4]), magical=bool(found[1]), adds=bool(found[3]))
        for tag in tags
        if (found := RATING.fullmatch(tag))
    }
    bonuses = [(Stat(found[1]), int(found[2])) for tag in tags if (found := BONUS.fullmatch(tag.lower()))]
    plain = frozenset(tags).intersection(PLAIN_TAGS)
    return Tags(plain, ratings.get("weapon"), ratings.get("armor"), tuple(bonuses))


class WishKind(StrEnum):
    GREATER = "greater"
    LESSER = "lesser"
    ORDER = "order"


class ItemWishes(Definition):
    kind: WishKind = WishKind.GREATER
    count: Count = 3
    """For each user. Lesser wishes are not counted, but come once a scene."""


class Item(Entry):
    also_called: tuple[Name, ...] = ()
    types: tuple[Name, ...] = ()
    wealth: Wealth
    tags: tuple[Tag, ...] = ()
    move: MoveKey | None = None
    """A move that whoever holds it has."""
    wishes: ItemWishes | None = None
    """Left out, the tag `wishes` means three greater ones."""

    @property
    def warnings(self) -> list[str]:
        """Where it is outside the usual ranges for its wealth. These are advice, and never refuse it."""
        tags, wealth = read_tags(self.tags), self.wealth
        ranges = [
            *(
                [("weapon", tags.weapon.value, wealth, wealth + 2)]
                if tags.weapon and not tags.weapon.adds
                else []
            ),
            *(
                [("armor", tags.armor.value, max(wealth - 1, 0), wealth)]
                if tags.armor and not tags.armor.adds
                else []
            ),
            *((f"a {stat.title()} bonus of", bonus, 0, wealth) for stat, bonus in tags.bonuses),
        ]
        return [
            f"At wealth {wealth}, {what} {value} is {'high' if value > most else 'low'}: "
            f"{least if least == most else f'{least} to {most}'} is usual."
            for what, value, least, most in ranges
            if not least <= value <= most
        ]

    @property
    def grants_wishes(self) -> bool:
        return "wishes" in self.tags or (self.wishes is not None and self.wishes.kind is not WishKind.ORDER)
