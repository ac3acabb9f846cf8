"""What a bargain's two sides may be worth."""

from enum import StrEnum
from typing import NamedTuple

from catalog.schema.effects import BargainTerms
from common.refusals import Conflict

MOST_WORTH = 3
DEAREST_TRINKET = 2


class Balance(StrEnum):
    """As it is for whoever makes the offer: giving more than they get is easy."""

    EASY = "easy"
    EVEN = "even"
    UNEQUAL = "unequal"


def balance_of(offer: int, price: int) -> Balance:
    if offer == price:
        return Balance.EVEN
    return Balance.EASY if offer > price else Balance.UNEQUAL


class Leeway(NamedTuple):
    """What a hit lets its roller force."""

    lowest_offer: int
    highest_offer: int
    highest_price: int


def leeway_of(terms: BargainTerms, rolled_with: int) -> Leeway | None:
    """None if there is no price that could be asked."""
    highest_price = rolled_with - 1 if terms is BargainTerms.EASY else MOST_WORTH
    lowest_offer = 0 if terms is BargainTerms.LOWERED else rolled_with
    return Leeway(lowest_offer, rolled_with, highest_price) if highest_price >= 0 else None


def check_forced(leeway: Leeway, offer: int, price: int) -> None:
    if not leeway.lowest_offer <= offer <= leeway.highest_offer:
        or_less = " or less" if leeway.lowest_offer < leeway.highest_offer else ""
        detail = f"The offer that was rolled was worth {leeway.highest_offer}."
        raise Conflict("offer_changed", f"{detail} Offer something worth that{or_less}.")
    if price > leeway.highest_price:
        detail = f"That roll forces only an easy bargain. Name a price worth at most {leeway.highest_price}."
        raise Conflict("price_too_high", detail)


def easy_price_of(wealth: int) -> int:
    """The deed that makes an item an easy bargain for whoever receives it."""
    return min(wealth + 1, MOST_WORTH)
