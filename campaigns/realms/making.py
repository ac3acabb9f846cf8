"""Making a realm as a group: a vote on its True Name, then a round of picks for each list in its book."""

from collections import Counter
from uuid import UUID

from django.db.models import QuerySet

from campaigns.chronicle.actions import action
from campaigns.chronicle.pen import Pen, settles
from campaigns.core.models import Game, Role, Seat
from campaigns.core.rows import change_each, fetch
from campaigns.realms.asking import ask_about, book_of, option, prompts_about, realm_of
from campaigns.realms.models import Realm, RealmStage
from campaigns.realms.picks import ASKS, WRITE_IN, ask_for_picks, picked, take_picks
from campaigns.rolls.answers import AnswerInput, answers
from campaigns.table.models import Prompt, PromptKind
from campaigns.table.prompts import still_open
from catalog.schema.realm_books import RealmTopic
from common.refusals import Conflict
from common.shapes import Flag, Input
from common.words import counted, listed
from rules.midsummer.contests import highest

VOTING = (RealmStage.NAMING, RealmStage.TIED)
QUESTION = "What is this realm's True Name?"


class MovingOn(Input):
    realm: UUID
    stage: RealmStage | None = None
    """The stage that you saw. If it has ended meanwhile, the next one is not skipped."""
    finish: Flag = False
    """Skip every round of picks that is left."""


@action(game=Game.MIDSUMMER)
def move_realm_on(pen: Pen, data: MovingOn) -> Realm:
    """End this step of making a realm, without waiting for the rest of the table. The narrator's to do."""
    realm = pen.get(Realm, data.realm)
    pen.must_narrate("move on without somebody")
    if realm.stage == RealmStage.MADE:
        raise Conflict("realm_made", f"{realm} is made already.")
    if data.stage not in (None, realm.stage):
        raise Conflict("moved_on", "That step has just ended by itself.")
    if realm.stage == RealmStage.TIED or (data.finish and realm.stage == RealmStage.NAMING):
        raise Conflict("realm_nameless", "The realm needs its True Name first. Settle the vote, or name it.")
    absent = [fetch(Seat, prompt.seat_id).name for prompt in still_open(_this_round(pen, realm))]
    pen.say(f"{pen.actor} moves on without waiting for {listed(absent)}.")
    if data.finish:
        enter(pen, realm, RealmStage.MADE)
    else:
        _end_round(pen, realm)
    return realm


@answers(PromptKind.REALM)
def _answer(pen: Pen, prompt: Prompt, data: AnswerInput) -> None:
    if not data.picks:
        return
    if prompt.plan["step"] not in VOTING:
        take_picks(pen, prompt, data)
        return
    realm, seat = realm_of(prompt), fetch(Seat, prompt.seat_id)
    [written] = picked(prompt, data)
    name = next((each for each in realm.names if each.casefold() == written.casefold()), written)
    prompt.change(plan=prompt.plan | {"vote": name})
    deed = "breaks the tie" if realm.stage == RealmStage.TIED else "votes"
    pen.say(f"{pen.actor} {deed}{'' if seat.id == pen.seat_id else f' for {seat}'}.")
    if name not in realm.names:
        realm.change(names=[*realm.names, name])
        change_each(still_open(_this_round(pen, realm)), options=_ballot(realm.names))


@settles
def keep_realms_moving(pen: Pen) -> None:
    """Whoever comes is asked, nobody waits for whoever goes, and the last answer ends the round."""
    answered = any(prompt.kind == PromptKind.REALM for prompt in pen.edited(Prompt))
    if not (answered or pen.edited(Seat, "away", "role", "deleted")):
        return
    for realm in pen.all(Realm).exclude(stage=RealmStage.MADE):
        _ask_everybody(pen, realm)
        if not still_open(_this_round(pen, realm)).exists():
            _end_round(pen, realm)


def enter(pen: Pen, realm: Realm, stage: RealmStage) -> None:
    this_round = _this_round(pen, realm)
    for prompt in this_round:
        pen.rely_on(prompt, "answered")
    change_each(still_open(this_round), lapsed=True)
    realm.change(stage=stage)
    if stage == RealmStage.MADE:
        pen.say(f"{realm} is made, and waits on the far side of its gateways.")
    _ask_everybody(pen, realm)


def _this_round(pen: Pen, realm: Realm) -> QuerySet[Prompt]:
    return prompts_about(pen, realm, PromptKind.REALM).filter(plan__step=realm.stage)


def _ask_everybody(pen: Pen, realm: Realm) -> None:
    if realm.stage in (RealmStage.TIED, RealmStage.MADE):
        return
    held = {prompt.seat_id: prompt for prompt in _this_round(pen, realm)}
    seats = list(pen.all(Seat))
    presiding = min((seat for seat in seats if seat.role == Role.NARRATOR), key=lambda seat: seat.away)
    for seat in seats:
        prompt, takes_part = held.get(seat.id), seat == presiding or not seat.away
        if prompt and prompt.open and not takes_part:
            prompt.change(lapsed=True)
        elif takes_part and not prompt and realm.stage == RealmStage.NAMING:
            _ask_for_vote(pen, realm, seat.id, QUESTION, realm.names)
        elif takes_part and not prompt:
            ask_for_picks(pen, realm, seat.id, RealmTopic(realm.stage), book_of(pen, realm).picks_each)


def _ask_for_vote(pen: Pen, realm: Realm, seat_id: UUID | None, question: str, names: list[str]) -> None:
    fields = {"question": question, "asks": ASKS, "options": _ballot(names)}
    ask_about(pen, realm, seat_id, PromptKind.REALM, {"step": realm.stage}, **fields)


def _ballot(names: list[str]) -> list[dict[str, str]]:
    return [*(option(str(number), name) for number, name in enumerate(names, 1)), WRITE_IN]


def _end_round(pen: Pen, realm: Realm) -> None:
    if realm.stage in VOTING:
        _count(pen, realm)
    else:
        stages = list(RealmStage)
        enter(pen, realm, stages[stages.index(RealmStage(realm.stage)) + 1])


def _count(pen: Pen, realm: Realm) -> None:
    cast = Counter(ballot.plan["vote"] for ballot in _this_round(pen, realm) if "vote" in ballot.plan)
    ahead = highest(cast)
    tally = [f"{name}: {counted(votes, 'vote')}" for name, votes in cast.most_common()]
    details = tally if realm.stage == RealmStage.NAMING else []
    if len(ahead) == 1:
        realm.change(true_name=ahead[0])
        pen.say(f"The realm's True Name is {realm}.", details=details)
        enter(pen, realm, RealmStage.DESCRIPTIONS)
    else:
        outcome = "The vote is tied" if ahead else "No name is chosen"
        pen.say(f"{outcome}, so the narrator decides.", details=details)
        enter(pen, realm, RealmStage.TIED)
        _ask_for_vote(pen, realm, None, f"Yours to decide. {QUESTION}", ahead or realm.names)
