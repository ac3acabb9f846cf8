"""Drawing up a bargain's terms, and making them good."""

from typing import Any
from uuid import UUID

from campaigns.bargains.ledger import check_parties, owe
from campaigns.bargains.models import Bargain, BargainStatus, StakeKind, party
from campaigns.bargains.stakes import StakeInput, check_can_give, deliver, read_stake
from campaigns.characters.models import Character, Person
from campaigns.characters.sheets import sheet_of
from campaigns.chronicle.pen import Pen
from campaigns.core.kinds import Kind, RowShape
from campaigns.core.rows import Audience
from catalog.schema.moves import BARGAIN
from common.refusals import Conflict
from common.shapes import Input
from rules.midsummer.bargains import Balance
from rules.midsummer.limits import barred


class BargainRow(RowShape):
    offerer_character: UUID | None
    offerer_npc: UUID | None
    taker_character: UUID | None
    taker_npc: UUID | None
    offer_kind: StakeKind
    offer_name: str
    offer_worth: int
    offer_item: UUID | None
    offer_key: str
    """Empty unless it is to come from the catalog."""
    price_kind: StakeKind
    price_name: str
    price_worth: int
    price_item: UUID | None
    price_key: str
    balance: Balance
    status: BargainStatus
    forced: bool
    prompt: UUID | None
    """The one that asks the taker to accept or refuse."""


class Stakes(Input):
    offer: StakeInput
    """What the offerer gives."""
    price: StakeInput
    """What the taker gives."""


BARGAINS = Kind(
    "bargains",
    Bargain,
    BargainRow,
    current=lambda bargains: bargains.filter(status=BargainStatus.PROPOSED),
    lists_history=True,
)


def draw_up(pen: Pen, offerer: Person, taker: Person, data: Stakes, **fields: Any) -> Bargain:
    check_parties(offerer, taker)
    bargain = pen.add(
        Bargain,
        **party("offerer", offerer),
        **party("taker", taker),
        **read_stake(pen, data.offer, offerer, "offer").fields("offer"),
        **read_stake(pen, data.price, taker, "price").fields("price"),
        **fields,
    )
    check_can_strike(bargain)
    return bargain


def check_can_strike(bargain: Bargain) -> None:
    for giver, stake, _ in bargain.sides:
        if giver.audience != Audience.TABLE:
            detail = (
                "Nobody can bargain with someone unseen. Reveal them first, under a false name if need be."
            )
            raise Conflict("unseen", detail)
        if isinstance(giver, Character) and (giver.dead or giver.retired):
            raise Conflict("out_of_the_tale", f"{giver} is past all bargaining.")
        if isinstance(giver, Character) and (
            bar := barred(sheet_of(giver, bargain.campaign), BARGAIN, "bargain")
        ):
            raise bar
        check_can_give(giver, stake)


def tell(pen: Pen, bargain: Bargain, verb: str, to_whom: str) -> None:
    what = f" {verb} an {bargain.balance} bargain {to_whom} "
    terms = f": {bargain.offer} for {bargain.price}."
    pen.say(bargain.offerer, what, bargain.taker, terms, about=bargain)


def strike(pen: Pen, bargain: Bargain) -> None:
    bargain.change(status=BargainStatus.STRUCK)
    for giver, stake, to in bargain.sides:
        if stake.kind == StakeKind.DEED:
            owe(pen, giver, to, bargained=True, deed=stake.name, worth=stake.worth, bargain=bargain)
        else:
            deliver(pen, giver, stake, to)
