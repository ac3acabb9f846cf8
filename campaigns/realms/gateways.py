from uuid import UUID

from campaigns.chronicle.pen import Pen
from campaigns.chronicle.things import Changes, New, creates, deletes, updates
from campaigns.core.models import Game
from campaigns.realms.models import WAYS, Gateway, Realm
from campaigns.realms.shapes import GATEWAYS
from catalog.schema.realm_books import BookGateway, GatewayState, Way
from common.refusals import Malformed
from common.shapes import Name, OptionalName, untouched


class NewGateway(New):
    realm: UUID
    name: Name
    way: Way = Way.TWO_WAY
    state: GatewayState = GatewayState.OPEN
    barred_by: OptionalName = ""
    """What blocks or wards it, or the name of the item that is its key."""


class GatewayChanges(Changes):
    name: Name = untouched()
    way: Way = untouched()
    state: GatewayState = untouched()
    barred_by: OptionalName = untouched()


@creates(GATEWAYS, game=Game.MIDSUMMER)
def create_gateway(pen: Pen, data: NewGateway) -> Gateway:
    """Add a known gateway. The narrator's to do, since gateways decide who can come and go."""
    realm = pen.get(Realm, data.realm)
    pen.must_narrate("add a gateway")
    gateway = pen.add(Gateway, realm=realm, **data.given(but=("realm",)))
    _check_key(gateway)
    pen.say(f"A gateway to {realm} is known: “{gateway}” ({terms_of(gateway)}).")
    return gateway


@updates(GATEWAYS)
def update_gateway(pen: Pen, gateway: Gateway, data: GatewayChanges) -> None:
    """Open it, block it, ward it or give it a key."""
    pen.must_narrate("change a gateway")
    before = terms_of(gateway)
    gateway.change(**data.given())
    _check_key(gateway)
    if terms_of(gateway) != before:
        pen.say(f"The gateway “{gateway}” is now {terms_of(gateway)}.")


@deletes(GATEWAYS)
def delete_gateway(pen: Pen, gateway: Gateway) -> None:
    """Whoever has gone through it stays where they are."""
    pen.must_narrate("remove a gateway")
    pen.say(f"The gateway “{gateway}” is no more.")


def terms_of(gateway: Gateway | BookGateway) -> str:
    barred = gateway.barred_by and gateway.state != GatewayState.OPEN
    return f"{WAYS[gateway.way].lower()}, {gateway.state}{f': {gateway.barred_by}' if barred else ''}"


def _check_key(gateway: Gateway) -> None:
    if gateway.state == GatewayState.KEYED and not gateway.barred_by:
        raise Malformed({"barred_by": "Name the item that is its key"})
