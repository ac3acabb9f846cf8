from dataclasses import dataclass
from typing import Any

from django.db import models

from campaigns.characters.models import Character, Item, Npc, Person
from campaigns.core.rows import OpenRow, Row, between
from campaigns.table.models import Prompt
from common.shapes import LINE_LENGTH, NAME_LENGTH
from rules.midsummer.bargains import MOST_WORTH, Balance, Leeway, balance_of


class StakeKind(models.TextChoices):
    ITEM = "item"
    """One that its giver holds."""
    NEW_ITEM = "new-item"
    """From the catalog, or named on the spot."""
    CASH = "cash"
    DEED = "deed"


@dataclass(frozen=True)
class Stake:
    """What one side of a bargain gives."""

    kind: str
    name: str
    worth: int
    item: Item | None = None
    key: str = ""

    def __str__(self) -> str:
        name = f"“{self.name}”" if self.kind == StakeKind.DEED else self.name
        return f"{name} (worth {self.worth})"

    def fields(self, side: str) -> dict[str, Any]:
        return {f"{side}_{name}": value for name, value in vars(self).items()}


def party(role: str, person: Person | None) -> dict[str, Person | None]:
    """The pair of fields that say who has this role."""
    is_npc = isinstance(person, Npc)
    return {f"{role}_character": None if is_npc else person, f"{role}_npc": person if is_npc else None}


class BargainStatus(models.TextChoices):
    PROPOSED = "proposed"
    STRUCK = "struck"
    REFUSED = "refused"
    WITHDRAWN = "withdrawn"
    LAPSED = "lapsed"


class Bargain(OpenRow):
    """As secret as any NPC in it, since its terms may name their gear."""

    offerer_character = models.ForeignKey(Character, models.PROTECT, null=True, related_name="+")
    offerer_npc = models.ForeignKey(Npc, models.PROTECT, null=True, related_name="+")
    taker_character = models.ForeignKey(Character, models.PROTECT, null=True, related_name="+")
    taker_npc = models.ForeignKey(Npc, models.PROTECT, null=True, related_name="+")

    offer_kind = models.CharField(max_length=10, choices=StakeKind)
    offer_name = models.CharField(max_length=LINE_LENGTH)
    offer_worth = models.SmallIntegerField()
    offer_item = models.ForeignKey(Item, models.PROTECT, null=True, related_name="+")
    offer_key = models.CharField(max_length=NAME_LENGTH, blank=True)

    price_kind = models.CharField(max_length=10, choices=StakeKind)
    price_name = models.CharField(max_length=LINE_LENGTH)
    price_worth = models.SmallIntegerField()
    price_item = models.ForeignKey(Item, models.PROTECT, null=True, related_name="+")
    price_key = models.CharField(max_length=NAME_LENGTH, blank=True)

    status = models.CharField(max_length=10, choices=BargainStatus, default=BargainStatus.PROPOSED)
    forced = models.BooleanField(default=False)
    prompt = models.ForeignKey(Prompt, models.PROTECT, null=True, related_name="bargains")

    secretive = True
    belongs_to = ("offerer_character", "offerer_npc", "taker_character", "taker_npc")
    lets_go_of = ("offer_item", "price_item", "prompt")

    class Meta:
        constraints = [between("offer_worth", 0, MOST_WORTH), between("price_worth", 0, MOST_WORTH)]

    @property
    def offerer(self) -> Person:
        offerer = self.offerer_character or self.offerer_npc
        assert offerer is not None
        return offerer

    @property
    def taker(self) -> Person:
        taker = self.taker_character or self.taker_npc
        assert taker is not None
        return taker

    @property
    def offer(self) -> Stake:
        return Stake(self.offer_kind, self.offer_name, self.offer_worth, self.offer_item, self.offer_key)

    @property
    def price(self) -> Stake:
        return Stake(self.price_kind, self.price_name, self.price_worth, self.price_item, self.price_key)

    @property
    def sides(self) -> list[tuple[Person, Stake, Person]]:
        """Who gives what to whom."""
        return [(self.offerer, self.offer, self.taker), (self.taker, self.price, self.offerer)]

    @property
    def balance(self) -> Balance:
        return balance_of(self.offer_worth, self.price_worth)


class Sway(Row):
    """The right, won by a roll, to force one bargain. It stands while its prompt is open."""

    prompt = models.ForeignKey(Prompt, models.PROTECT, related_name="sways")
    item = models.ForeignKey(Item, models.PROTECT, null=True, related_name="+")
    lowest_offer = models.PositiveSmallIntegerField()
    highest_offer = models.PositiveSmallIntegerField()
    highest_price = models.PositiveSmallIntegerField()

    belongs_to = ("prompt",)

    @property
    def leeway(self) -> Leeway:
        return Leeway(self.lowest_offer, self.highest_offer, self.highest_price)


class DebtStatus(models.TextChoices):
    OWED = "owed"
    KEPT = "kept"
    BROKEN = "broken"
    FORGIVEN = "forgiven"


class Debt(OpenRow):
    """A deed owed. It outlasts an NPC who is hidden or removed, since the PC still knows of it."""

    debtor_character = models.ForeignKey(Character, models.PROTECT, null=True, related_name="debts")
    debtor_npc = models.ForeignKey(Npc, models.PROTECT, null=True, related_name="debts")
    creditor_character = models.ForeignKey(Character, models.PROTECT, null=True, related_name="dues")
    creditor_npc = models.ForeignKey(Npc, models.PROTECT, null=True, related_name="dues")
    deed = models.CharField(max_length=LINE_LENGTH)
    worth = models.SmallIntegerField()
    bound = models.BooleanField(default=False)
    status = models.CharField(max_length=10, choices=DebtStatus, default=DebtStatus.OWED)
    bargain = models.ForeignKey(Bargain, models.PROTECT, null=True, related_name="debts")

    secretive = True
    belongs_to = ("debtor_character", "creditor_character")
    lets_go_of = ("debtor_npc", "creditor_npc", "bargain")

    class Meta:
        constraints = [between("worth", 0, MOST_WORTH)]

    def __str__(self) -> str:
        return f"“{self.deed}”"

    @property
    def debtor(self) -> Person | None:
        return self.debtor_character or self.debtor_npc

    @property
    def creditor(self) -> Person | None:
        return self.creditor_character or self.creditor_npc
