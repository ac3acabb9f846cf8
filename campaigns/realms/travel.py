"""Going between the mundane world and a realm."""

from collections.abc import Sequence
from typing import Annotated
from uuid import UUID

from pydantic import AfterValidator, Field

from campaigns.characters.models import Character, Item
from campaigns.characters.people import active_characters, own_character
from campaigns.chronicle.actions import action
from campaigns.chronicle.pen import Pen
from campaigns.core.models import Game
from campaigns.core.rows import change_each, fetch
from campaigns.realms.asking import ask_about, option, prompts_about
from campaigns.realms.models import Gateway, Realm, RealmStage
from campaigns.rolls.answers import AnswerInput, answers
from campaigns.rolls.circumstances import Circumstances
from campaigns.rolls.playing import take_effect
from campaigns.table.models import Prompt, PromptKind
from campaigns.table.prompts import still_open
from catalog.schema import effects
from catalog.schema.base import Span
from catalog.schema.realm_books import GatewayState, Way
from common.refusals import Conflict, Malformed
from common.shapes import LINE_LENGTH, Flag, Input, Shape, distinct
from common.words import listed


class TravelInput(Input):
    characters: Annotated[list[UUID], Field(min_length=1, max_length=50), AfterValidator(distinct)]
    gateway: UUID | None = None
    """It leads in from the mundane world, and out from its realm."""
    realm: UUID | None = None
    """In place of a gateway, the narrator may say where they are. Null is the mundane world."""
    allow: Flag = False
    """The narrator lets them through, though the gateway would not."""


class Journey(Shape):
    arrived: bool
    """False at a ward, until the narrator has said whether it lets them through."""


@action(game=Game.MIDSUMMER)
def travel(pen: Pen, data: TravelInput) -> Journey:
    """Take characters into a realm or out of it. While there, they have its moves."""
    party = [own_character(pen, id) for id in data.characters]
    if ("realm" in data.given()) == bool(data.gateway):
        raise Malformed({"gateway": "Give either a gateway or a realm"})
    if data.gateway is None:
        pen.must_narrate("move somebody without a gateway")
        there = _made(pen.get(Realm, data.realm)) if data.realm else None
        _arrive(pen, [pc for pc in party if pc.realm_id != data.realm], there)
        return Journey(arrived=True)

    gateway = pen.get(Gateway, data.gateway)
    realm = _made(gateway.realm)
    inward = _is_inward(party, realm)
    if data.allow:
        pen.must_narrate("let somebody through a gateway")
    else:
        _check_passable(party, gateway, inward=inward)
        if gateway.state == GatewayState.WARDED:
            _try_the_ward(pen, party, gateway, inward=inward)
            return Journey(arrived=False)
    key = _find_key(pen, gateway) if gateway.state == GatewayState.KEYED and not data.allow else None
    _arrive(pen, party, realm if inward else None, gateway)
    if key:
        pen.say(f"{key.character}'s ", key, " opens the way.")
    return Journey(arrived=True)


@answers(PromptKind.WARD)
def _judge_the_ward(pen: Pen, prompt: Prompt, data: AnswerInput) -> None:
    gateway, inward = fetch(Gateway, UUID(prompt.plan["gateway"])), prompt.plan["inward"]
    start = None if inward else gateway.realm_id
    party = list(pen.all(Character).filter(id__in=prompt.plan["party"], realm=start))
    if data.picks == ["through"] and party and not gateway.deleted:
        _arrive(pen, party, gateway.realm if inward else None, gateway)
    else:
        pen.say(f"Nobody passes the ward on “{gateway}”.")


@take_effect.register
def _go_home(effect: effects.GoHome, pen: Pen, at: Circumstances) -> None:
    traveller = at.whom(effect.to)
    if isinstance(traveller, Character) and traveller.realm_id:
        _arrive(pen, [traveller], None)


def _arrive(pen: Pen, party: Sequence[Character], realm: Realm | None, by: Gateway | None = None) -> None:
    if party:
        change_each(party, realm=realm)
        one = "s" if len(party) == 1 else ""
        deed = f"enter{one} {realm}" if realm else f"return{one} to the mundane world"
        pen.say(f"{listed(map(str, party))} {deed}{f', by “{by}”' if by else ''}.")


def _made(realm: Realm) -> Realm:
    if realm.stage != RealmStage.MADE:
        raise Conflict("realm_unfinished", "The table is still making that realm. Finish it first.")
    return realm


def _is_inward(party: Sequence[Character], realm: Realm) -> bool:
    for pc in party:
        if pc.realm_id not in (None, realm.id):
            raise Conflict("elsewhere", f"{pc} is in {pc.realm}, and must reach the mundane world first.")
    if len({pc.realm_id for pc in party}) > 1:
        raise Conflict("either_side", "They are on different sides of that gateway. Send them separately.")
    return party[0].realm_id is None


def _check_passable(party: Sequence[Character], gateway: Gateway, *, inward: bool) -> None:
    for pc in party:
        if pc.dead or pc.retired:
            raise Conflict("dead" if pc.dead else "retired", f"{pc}'s travelling days are over.")
    if gateway.way == (Way.WAY_OUT if inward else Way.WAY_IN):
        leads = "out of" if inward else "into"
        raise Conflict("one_way", f"“{gateway}” leads only {leads} {gateway.realm}. Find another way.")
    if gateway.state == GatewayState.BLOCKED:
        by = f" ({gateway.barred_by})" if gateway.barred_by else ""
        raise Conflict("gateway_blocked", f"“{gateway}” is blocked{by}, until the narrator opens it.")


def _find_key(pen: Pen, gateway: Gateway) -> Item:
    """Any PC at either end can hold it open, or else the first one through would strand the rest."""
    near = [pc for pc in active_characters(pen) if pc.realm_id in (None, gateway.realm_id)]
    for item in pen.all(Item).filter(character__in=near):
        if item.usable and item.name.casefold() == gateway.barred_by.casefold():
            return item
    raise Conflict("key_needed", f"“{gateway}” needs its key, which none of you has: {gateway.barred_by}.")


def _try_the_ward(pen: Pen, party: Sequence[Character], gateway: Gateway, *, inward: bool) -> None:
    ids, names = [str(pc.id) for pc in party], listed(map(str, party))
    for waiting in still_open(prompts_about(pen, gateway.realm, PromptKind.WARD)):
        if waiting.plan["gateway"] == str(gateway.id) and set(ids) <= set(waiting.plan["party"]):
            raise Conflict("ward_tried", "The narrator has yet to say whether the ward lets you through.")
    ward = f" {gateway.barred_by}." if gateway.barred_by else ""
    pen.say(f"{names} {'tries' if len(party) == 1 else 'try'} the ward on “{gateway}”.{ward}")
    ask_about(
        pen,
        gateway.realm,
        None,
        PromptKind.WARD,
        {"gateway": str(gateway.id), "party": ids, "inward": inward},
        question=f"Does the ward on “{gateway}” yield to {names}?"[:LINE_LENGTH],
        options=[option("through", "It lets them through"), option("holds", "It holds", gateway.barred_by)],
        lasts=Span.SCENE,
    )
