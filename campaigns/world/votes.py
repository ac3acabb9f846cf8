"""Settling a question about the world from everybody's phones."""

from collections import Counter
from typing import Annotated
from uuid import UUID

from django.db.models import QuerySet
from pydantic import Field

from campaigns.chronicle.actions import action
from campaigns.chronicle.pen import Pen, settles
from campaigns.core.kinds import Kind, RowShape
from campaigns.core.models import Game, Role, Seat
from campaigns.core.rows import change_each, fetch
from campaigns.rolls.answers import AnswerInput, answers
from campaigns.table.models import Prompt, PromptKind
from campaigns.table.prompts import ask, still_open
from campaigns.world.ground_rules import Wording
from campaigns.world.models import Vote, VoteStage, WorldAnswer
from common.refusals import Conflict
from common.shapes import Input
from common.words import counted
from rules.midsummer.contests import highest
from rules.midsummer.world import QUESTIONS, WorldTopic


class VoteRow(RowShape):
    topic: WorldTopic
    answers: list[str]
    stage: VoteStage
    """When `tied`, it waits for the narrator."""


class NewVote(Input):
    topic: WorldTopic
    proposals: Annotated[list[Wording], Field(max_length=5)] = []
    """The table's own answers, to stand beside the suggested ones."""


class VoteInput(Input):
    vote: UUID


def under_way(votes: QuerySet[Vote]) -> QuerySet[Vote]:
    return votes.exclude(stage=VoteStage.CLOSED)


VOTES = Kind("votes", Vote, VoteRow, current=under_way)


@action(game=Game.MIDSUMMER)
def start_vote(pen: Pen, data: NewVote) -> Vote:
    """Put a question about the world to everybody who is not away. Each is given a prompt."""
    if under_way(pen.all(Vote)).filter(topic=data.topic).exists():
        raise Conflict(
            "vote_under_way", "The table is voting on that already. The narrator can close the vote."
        )
    standing = dict.fromkeys([*QUESTIONS[data.topic].answers, *data.proposals])
    vote = pen.add(Vote, topic=data.topic, answers=list(standing))
    pen.say(f"{pen.actor} calls a vote. {vote.question}")
    _hand_out_ballots(pen, vote)
    return vote


@action(game=Game.MIDSUMMER)
def close_vote(pen: Pen, data: VoteInput) -> Vote:
    """Count the votes that are in, without waiting for the rest. The narrator's to do."""
    vote = pen.get(Vote, data.vote)
    pen.must_narrate("close a vote")
    if vote.stage == VoteStage.CLOSED:
        raise Conflict("vote_closed", "That vote is over already.")
    if vote.stage == VoteStage.TIED:
        raise Conflict("vote_tied", "The votes are counted, and tied. Break the tie, or record an answer.")
    _count(pen, vote)
    return vote


@answers(PromptKind.VOTE)
def _cast(pen: Pen, ballot: Prompt, data: AnswerInput) -> None:
    seat = fetch(Seat, ballot.seat_id)
    deed = "breaks the tie" if ballot.plan["stage"] == VoteStage.TIED else "votes"
    pen.say(f"{pen.actor} {deed}{'' if seat.id == pen.seat_id else f' for {seat}'}.")


@settles
def keep_votes_moving(pen: Pen) -> None:
    """Whoever comes is asked, nobody waits for whoever goes, and the last ballot closes the vote."""
    voted = any(prompt.kind == PromptKind.VOTE for prompt in pen.edited(Prompt))
    if not (voted or pen.edited(Seat, "away", "role", "deleted")):
        return
    for vote in under_way(pen.all(Vote)):
        if vote.stage == VoteStage.VOTING:
            _hand_out_ballots(pen, vote)
        if not still_open(_ballots(pen, vote)).exists():
            _count(pen, vote)


def record(pen: Pen, topic: str, **fields: str) -> WorldAnswer:
    row = pen.all(WorldAnswer).filter(topic=topic).first() or pen.add(WorldAnswer, topic=topic)
    row.change(**fields)
    return row


def move_on(pen: Pen, vote: Vote, stage: VoteStage) -> None:
    ballots = _ballots(pen, vote)
    for ballot in ballots:
        pen.rely_on(ballot, "answered")
    change_each(still_open(ballots), lapsed=True)
    vote.change(stage=stage)


def _ballots(pen: Pen, vote: Vote) -> QuerySet[Prompt]:
    return pen.all(Prompt).filter(
        kind=PromptKind.VOTE, lapsed=False, plan__vote=str(vote.id), plan__stage=vote.stage
    )


def _hand_out_ballots(pen: Pen, vote: Vote) -> None:
    held = {ballot.seat_id: ballot for ballot in _ballots(pen, vote)}
    seats = list(pen.all(Seat))
    # One narrator always votes, but a co-narrator who is away holds nobody up.
    presiding = min((seat for seat in seats if seat.role == Role.NARRATOR), key=lambda seat: seat.away)
    for seat in seats:
        ballot, votes = held.get(seat.id), seat == presiding or not seat.away
        if votes and not ballot:
            _ask(pen, vote, seat.id, "A vote on the world", vote.answers)
        elif not votes and ballot and ballot.open:
            ballot.change(lapsed=True)


def _ask(pen: Pen, vote: Vote, seat_id: UUID | None, title: str, among: list[str]) -> None:
    options = [
        {"key": str(number), "label": answer, "text": ""}
        for number, answer in enumerate(vote.answers, 1)
        if answer in among
    ]
    plan = {"vote": str(vote.id), "stage": vote.stage}
    ask(pen, seat_id, PromptKind.VOTE, title=title, question=vote.question, options=options, plan=plan)


def _count(pen: Pen, vote: Vote) -> None:
    cast = Counter(vote.answers[int(key) - 1] for ballot in _ballots(pen, vote) for key in ballot.picks)
    ahead = highest(cast)
    tally = [f"{answer}: {counted(votes, 'vote')}" for answer, votes in cast.most_common()]
    details = tally if vote.stage == VoteStage.VOTING else []
    move_on(pen, vote, VoteStage.TIED if len(ahead) > 1 else VoteStage.CLOSED)
    if len(ahead) > 1:
        pen.say(f"{vote.question} The vote is tied, so the narrator decides.", details=details)
        _ask(pen, vote, None, "A tie to break", ahead)
    elif ahead:
        record(pen, vote.topic, answer=ahead[0])
        pen.say(f"{vote.question} The table decides: “{ahead[0]}”.", details=details)
    else:
        pen.say(f"{vote.question} The vote closes with nothing decided.")
