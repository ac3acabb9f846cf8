"""An adversary's sheet: the adversary, their methods, their cast and what is at stake."""

from uuid import UUID

from campaigns.adversaries.editing import add, edit
from campaigns.adversaries.models import Adversary, AdversaryKind, AdversaryStatus, CastMember, Method, Stake
from campaigns.adversaries.shapes import ADVERSARIES, CAST, METHODS, STAKES
from campaigns.characters.npcs import NeedOrNone, Revealed
from campaigns.chronicle.pen import Pen, settles
from campaigns.chronicle.things import Changes, New, creates, deletes, updates
from campaigns.core.models import Game
from campaigns.core.rows import Audience
from common.refusals import Malformed
from common.shapes import Flag, Input, Line, Name, OptionalName, Sentence, Text, untouched


class AdversaryFields(Input):
    alias: OptionalName = untouched()
    kind: AdversaryKind = untouched()
    need: NeedOrNone = untouched()
    wicked_plan: Text = untouched()
    notes: Text = untouched()
    status: AdversaryStatus = untouched()
    npc: UUID | None = None


class NewAdversary(New, AdversaryFields):
    fairytale: Name


class AdversaryChanges(Changes, AdversaryFields):
    fairytale: Name = untouched()


@creates(ADVERSARIES, game=Game.MIDSUMMER)
def create_adversary(pen: Pen, data: NewAdversary) -> Adversary:
    """Start an adversary's sheet. A name is enough."""
    pen.must_narrate("make an adversary")
    adversary = add(pen, Adversary, data.given())
    pen.say("Something wicked stirs: ", adversary, ".", about=adversary)
    return adversary


@updates(ADVERSARIES)
def update_adversary(pen: Pen, adversary: Adversary, data: AdversaryChanges) -> None:
    """Edit an adversary. Only those who are `in-play` offer their methods' moves on a miss."""
    edit(pen, adversary, data.given())


@deletes(ADVERSARIES)
def delete_adversary(pen: Pen, adversary: Adversary) -> None:
    """Tear up an adversary's sheet, with its methods, cast, stakes and clocks."""
    pen.say(f"{pen.actor} tears up the sheet of ", adversary, ".", about=adversary)


class MethodFields(Input):
    category: OptionalName = untouched()
    type: OptionalName = untouched()
    impulse: Line = untouched()
    """Follows the type, unless given."""
    description: Text = untouched()
    move: UUID | None = None
    thwarted: Flag = untouched()


class NewMethod(New, MethodFields):
    adversary: UUID
    name: Name


class MethodChanges(Changes, MethodFields):
    name: Name = untouched()


@creates(METHODS, game=Game.MIDSUMMER)
def create_method(pen: Pen, data: NewMethod) -> Method:
    """Give an adversary a method."""
    pen.must_narrate("make a method")
    method = add(pen, Method, data.given())
    _check_move(method)
    pen.say(method.adversary, " has a new method: ", method, ".", about=method)
    return method


@updates(METHODS)
def update_method(pen: Pen, method: Method, data: MethodChanges) -> None:
    """Edit a method. When the last one is `thwarted`, so is its adversary."""
    fields = data.given()
    if fields.get("category", method.category) != method.category:
        fields.setdefault("type", "")
    edit(pen, method, fields)
    _check_move(method)


@deletes(METHODS)
def delete_method(pen: Pen, method: Method) -> None:
    """Strike out a method, with its cast and clocks."""
    pen.say(f"{pen.actor} strikes out the method ", method, ".", about=method)


def _check_move(method: Method) -> None:
    if method.move and method.move.section != "moves":
        raise Malformed({"move": "That homebrew entry is not a move"})


class CastFields(Input):
    method: UUID | None = None
    note: Line = untouched()
    npc: UUID | None = None


class NewCastMember(New, CastFields):
    adversary: UUID
    name: Name


class CastMemberChanges(Changes, CastFields):
    name: Name = untouched()


@creates(CAST, game=Game.MIDSUMMER)
def create_cast_member(pen: Pen, data: NewCastMember) -> CastMember:
    """Add somebody to the cast of an adversary, or of one of their methods."""
    pen.must_narrate("add to an adversary's cast")
    member = add(pen, CastMember, data.given())
    pen.say(member, " joins the cast of ", member.adversary, ".", about=member)
    return member


@updates(CAST)
def update_cast_member(pen: Pen, member: CastMember, data: CastMemberChanges) -> None:
    """Edit one of the cast."""
    edit(pen, member, data.given())


@deletes(CAST)
def delete_cast_member(pen: Pen, member: CastMember) -> None:
    """Take somebody out of the cast. Any NPC of theirs stays."""
    pen.say(member, " leaves the cast of ", member.adversary, ".", about=member)


class StakeFields(Input):
    adversary: UUID | None = None
    answer: Line = untouched()
    audience: Revealed = untouched()


class NewStake(New, StakeFields):
    question: Sentence


class StakeChanges(Changes, StakeFields):
    question: Sentence = untouched()


@creates(STAKES, game=Game.MIDSUMMER)
def create_stake(pen: Pen, data: NewStake) -> Stake:
    """Write down a question for play to answer."""
    pen.must_narrate("write a stake")
    stake = add(pen, Stake, data.given())
    pen.say("At stake: ", stake, about=stake)
    return stake


@updates(STAKES)
def update_stake(pen: Pen, stake: Stake, data: StakeChanges) -> None:
    """Edit or answer a stake. Setting `audience` to `table` reveals it, and nothing of its adversary."""
    pen.must_narrate("edit a stake")
    audience, answer, whose = stake.audience, stake.answer, stake.adversary_id
    edit(pen, stake, data.given())
    if stake.audience != audience:
        pen.say("At stake: " if stake.audience == Audience.TABLE else "A secret again: ", stake, about=stake)
    if stake.adversary_id != whose:
        pen.say("Now raised by ", stake.adversary or "nobody", ": ", stake, audience=Audience.NARRATOR)
    if stake.answer != answer:
        pen.say(stake, f" {stake.answer or 'That is open again.'}", about=stake)


@deletes(STAKES)
def delete_stake(pen: Pen, stake: Stake) -> None:
    """Strike out a stake."""
    pen.must_narrate("strike out a stake")
    pen.say("No longer at stake: ", stake, about=stake)


@settles
def follow_the_methods(pen: Pen) -> None:
    """An adversary is thwarted when all their methods are, and is back when one of them is."""
    edited = pen.edited(Method, "thwarted", "deleted")
    for adversary in dict.fromkeys(method.adversary for method in edited):
        if adversary.deleted or adversary.status == AdversaryStatus.SET_ASIDE:
            continue
        methods = list(pen.all(Method).filter(adversary=adversary))
        if adversary.status != AdversaryStatus.THWARTED:
            if methods and all(method.thwarted for method in methods):
                adversary.change(status=AdversaryStatus.THWARTED)
                pen.say(adversary, " has no method left, and is thwarted.", about=adversary)
        elif any(method in edited and not method.thwarted for method in methods):
            adversary.change(status=AdversaryStatus.IN_PLAY)
            pen.say(adversary, " is back in play.", about=adversary)
