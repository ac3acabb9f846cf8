"""Bargains that wait for an answer."""

from uuid import UUID

from django.db.models import Q

from campaigns.bargains.models import Bargain, BargainStatus
from campaigns.bargains.striking import Stakes, check_can_strike, draw_up, strike, tell
from campaigns.characters.models import Character, Item, Npc
from campaigns.characters.people import find_target, must_hold, seat_of
from campaigns.chronicle.actions import action
from campaigns.chronicle.pen import Pen, settles_last
from campaigns.core.drafts import Edit
from campaigns.core.models import Game
from campaigns.core.rows import change_each
from campaigns.rolls.answers import AnswerInput, answers
from campaigns.table.models import Prompt, PromptKind
from campaigns.table.prompts import ask
from common.refusals import Conflict
from common.shapes import Flag, Input

ACCEPT = {"key": "accept", "label": "Accept", "text": ""}
REFUSE = {"key": "refuse", "label": "Refuse", "text": ""}

BEARS_ON_TERMS: dict[type, set[str]] = {
    Bargain: {"deleted", "prompt_id", "offer_item_id", "price_item_id"},
    Character: {"dead", "retired", "wealth"},
    Item: {"character_id", "npc_id", "set_aside", "wealth"},
    Npc: {"audience"},
}


class Proposal(Stakes):
    offerer: UUID
    """A character of yours or, for the narrator, anybody."""
    taker: UUID
    """A character or an NPC."""
    sorcery: Flag = False
    """The narrator says that an adversary's sorcery forces it, so that it is struck at once."""


class BargainId(Input):
    bargain: UUID


@action(game=Game.MIDSUMMER)
def propose_bargain(pen: Pen, data: Proposal) -> Bargain:
    """Hold out one offer for one price. The other side gets a prompt, to accept or refuse."""
    offerer, taker = find_target(pen, data.offerer), find_target(pen, data.taker)
    must_hold(pen, offerer)
    if data.sorcery and not isinstance(offerer, Npc):
        raise Conflict("not_an_adversary", f"To force a bargain, {offerer} must roll for it.")
    bargain = draw_up(pen, offerer, taker, data, forced=data.sorcery)
    if data.sorcery:
        tell(pen, bargain, "uses sorcery to force", "on")
        strike(pen, bargain)
        return bargain
    tell(pen, bargain, "offers", "to")
    # The terms stay out of the prompt, which could not be hidden again along with an NPC.
    prompt = ask(
        pen,
        seat_of(taker),
        PromptKind.BARGAIN,
        character=bargain.taker_character or bargain.offerer_character,
        title="A bargain",
        question="Is it a deal?",
        options=[ACCEPT, REFUSE],
    )
    bargain.change(prompt=prompt)
    return bargain


@answers(PromptKind.BARGAIN)
def _accept_or_refuse(pen: Pen, prompt: Prompt, data: AnswerInput) -> None:
    bargain = pen.all(Bargain).get(prompt=prompt)
    if data.picks != [ACCEPT["key"]]:
        bargain.change(status=BargainStatus.REFUSED)
        pen.say(bargain.taker, " refuses ", bargain.offerer, "'s bargain.")
    elif obstacle := _obstacle_to(bargain):
        # An undo can take an item away without the proposal lapsing.
        _lapse(pen, bargain, obstacle)
    else:
        tell(pen, bargain, "strikes", "with")
        strike(pen, bargain)


@action(game=Game.MIDSUMMER)
def withdraw_bargain(pen: Pen, data: BargainId) -> Bargain:
    """Take back an offer that has not been answered."""
    bargain = pen.get(Bargain, data.bargain)
    must_hold(pen, bargain.offerer)
    if bargain.status != BargainStatus.PROPOSED:
        raise Conflict("bargain_closed", f"That bargain is no longer on the table: {bargain.status}.")
    _close(bargain, BargainStatus.WITHDRAWN)
    pen.say(bargain.offerer, " withdraws the offer to ", bargain.taker, ".")
    return bargain


@settles_last
def keep_proposals_true(pen: Pen) -> None:
    edits = [edit for edit in pen.draft.edits.values() if edit.before]
    if not any(map(_bears_on_terms, edits)):
        return
    for npc in [edit.row for edit in edits if isinstance(edit.row, Npc) and "audience" in edit.after]:
        change_each(pen.all(Bargain).filter(Q(offerer_npc=npc) | Q(taker_npc=npc)), audience=npc.audience)
    for gone in pen.edited(Bargain):
        if gone.deleted and gone.prompt and gone.prompt.open:
            gone.prompt.change(lapsed=True)
    for bargain in pen.all(Bargain).filter(status=BargainStatus.PROPOSED):
        if obstacle := _obstacle_to(bargain):
            _lapse(pen, bargain, obstacle)
        elif not (bargain.prompt and bargain.prompt.open):
            _lapse(pen, bargain, "It went unanswered.")


def _bears_on_terms(edit: Edit) -> bool:
    if isinstance(edit.row, Prompt):
        return edit.row.kind == PromptKind.BARGAIN
    return not BEARS_ON_TERMS.get(type(edit.row), set()).isdisjoint(edit.after)


def _obstacle_to(bargain: Bargain) -> str:
    try:
        check_can_strike(bargain)
    except Conflict as refusal:
        return refusal.detail
    return ""


def _lapse(pen: Pen, bargain: Bargain, why: str) -> None:
    _close(bargain, BargainStatus.LAPSED)
    pen.say(bargain.offerer, "'s offer to ", bargain.taker, f" lapses. {why}", about=bargain)


def _close(bargain: Bargain, status: BargainStatus) -> None:
    bargain.change(status=status)
    if bargain.prompt and bargain.prompt.open:
        bargain.prompt.change(lapsed=True)
