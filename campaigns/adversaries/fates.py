"""What becomes of an adversary: thwarted, rolled into a new sheet, or kept as an NPC."""

from typing import Annotated
from uuid import UUID

from pydantic import AfterValidator, Field

from campaigns.adversaries.copying import METHOD, AdversaryId, alike
from campaigns.adversaries.models import Adversary, AdversaryKind, AdversaryStatus, CastMember, Clock, Method
from campaigns.characters.models import Nature, Npc
from campaigns.characters.npcs import NewNpc, Revealed, bring_on, create_npc
from campaigns.chronicle.actions import action
from campaigns.chronicle.pen import Pen
from campaigns.core.models import Game
from campaigns.core.rows import change_each
from common.refusals import Conflict, Malformed
from common.shapes import Input, Text, distinct
from rules.midsummer.clocks import MIDNIGHT


class RollOver(AdversaryId):
    wicked_plan: Text = ""
    methods: Annotated[list[UUID], Field(max_length=50), AfterValidator(distinct)] | None = None
    """Those to keep. Left out, the ones that are not thwarted."""


class Casting(Input):
    member: UUID
    audience: Revealed = Revealed.NARRATOR


@action(game=Game.MIDSUMMER)
def thwart_adversary(pen: Pen, data: AdversaryId) -> Adversary:
    """Thwart an adversary, and with them each of their methods."""
    adversary = pen.get(Adversary, data.adversary)
    if adversary.status == AdversaryStatus.THWARTED:
        raise Conflict("thwarted", f"{adversary} is thwarted already.")
    change_each(pen.all(Method).filter(adversary=adversary), thwarted=True)
    adversary.change(status=AdversaryStatus.THWARTED)
    pen.say(adversary, " is thwarted.", about=adversary)
    return adversary


@action(game=Game.MIDSUMMER)
def roll_over_adversary(pen: Pen, data: RollOver) -> Adversary:
    """Start a new sheet with the same name, need and cast, and set the old one aside.

    The methods that are kept bring their cast, their custom moves and any clock that is still ticking.
    """
    old = pen.get(Adversary, data.adversary)
    if pen.all(Adversary).filter(rolled_from=old).exists():
        raise Conflict("rolled_over", f"{old} has a newer sheet already. Roll that one over.")
    methods = list(pen.all(Method).filter(adversary=old))
    kept = [
        each for each in methods if (not each.thwarted if data.methods is None else each.id in data.methods)
    ]
    if data.methods and len(kept) < len(data.methods):
        raise Malformed({"methods": f"Keep only methods of {old}'s"})

    same = alike(old, "fairytale", "alias", "kind", "need", "notes", "npc_id")
    new = pen.add(Adversary, wicked_plan=data.wicked_plan, rolled_from=old, **same)
    heirs: dict[UUID | None, Method | None] = {None: None}
    for method in kept:
        heirs[method.id] = heir = pen.add(
            Method, adversary=new, move_id=method.move_id, **alike(method, *METHOD)
        )
        change_each(pen.all(Clock).filter(method=method, hour__lt=MIDNIGHT), adversary=new, method=heir)
    for member in pen.all(CastMember).filter(adversary=old):
        if member.method_id in heirs:
            same = alike(member, "name", "note", "npc_id")
            pen.add(CastMember, adversary=new, method=heirs[member.method_id], **same)
    old.change(status=AdversaryStatus.SET_ASIDE)
    pen.say(new, " returns, with a new wicked plan.", about=new)
    return new


def namesake(pen: Pen, name: str) -> Npc | None:
    return next((npc for npc in pen.rows(Npc) if npc.name.casefold() == name.casefold()), None)


@action(game=Game.MIDSUMMER)
def keep_as_npc(pen: Pen, data: AdversaryId) -> Npc:
    """Set an adversary's sheet aside, and keep them as the NPC of their name, or as a new one."""
    adversary = pen.get(Adversary, data.adversary)
    if adversary.npc and adversary.status == AdversaryStatus.SET_ASIDE:
        raise Conflict("kept_already", f"{adversary} is kept as an NPC already.")
    nature = Nature.MUNDANE if adversary.kind == AdversaryKind.MUNDANE else Nature.FAIRYTALE
    fields = {"name": adversary.fairytale, "need": adversary.need, "nature": nature, "offstage": True}
    npc = (
        adversary.npc or namesake(pen, adversary.fairytale) or create_npc(pen, NewNpc.model_validate(fields))
    )
    adversary.change(npc=npc, status=AdversaryStatus.SET_ASIDE)
    pen.say(adversary, " gives up scheming, and stays on as an NPC.", about=adversary)
    return npc


@action(game=Game.MIDSUMMER)
def cast_as_npc(pen: Pen, data: Casting) -> Npc:
    """Make an NPC of one of the cast, unless they have one. With `audience` as `table`, they enter."""
    member = pen.get(CastMember, data.member)
    if member.npc is None:
        member.change(npc=create_npc(pen, NewNpc(name=member.name, audience=data.audience)))
    elif data.audience is Revealed.TABLE:
        bring_on(pen, member.npc)
    assert member.npc is not None
    return member.npc
