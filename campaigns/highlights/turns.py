"""Whose pick it is. The prompts are worked out afresh from who is at the table, so none can be stranded."""

from uuid import UUID

from django.db.models import QuerySet

from campaigns.characters.models import Character
from campaigns.characters.people import active_characters
from campaigns.chronicle.pen import Pen, settles
from campaigns.core.models import Role, Seat
from campaigns.core.rows import change_each, fetch
from campaigns.highlights.models import Highlighting, HighlightingStage, HighlightTurn
from campaigns.rolls.answers import AnswerInput, answers
from campaigns.table.models import Prompt, PromptKind
from campaigns.table.prompts import ask, open_prompts
from catalog.schema.base import Stat
from common.words import listed
from rules.dice import throw, working
from rules.midsummer.contests import highest, roll_off

PICKING = (HighlightingStage.PLAYER, HighlightingStage.NARRATOR)


def at_the_table(pen: Pen) -> QuerySet[Character]:
    return active_characters(pen).filter(seat__away=False)


@answers(PromptKind.HIGHLIGHT)
def _highlight(pen: Pen, prompt: Prompt, data: AnswerInput) -> None:
    turn = _turn_of(prompt)
    character = turn.character
    for stat in map(Stat, data.picks):
        if turn.first:
            turn.change(done=True)
            character.change(highlights=[Stat(turn.first), stat])
            both = listed(_name(character, each) for each in character.highlights)
            pen.say(f"{pen.actor} adds {_name(character, stat)}: {character} will shine in {both}.")
        else:
            turn.change(first=stat)
            pen.say(f"{pen.actor} highlights {_name(character, stat)} for {character}.")


@settles
def keep_highlighting_moving(pen: Pen) -> None:
    prompts = [prompt for prompt in pen.edited(Prompt) if prompt.kind == PromptKind.HIGHLIGHT]
    seats = pen.edited(Seat, "away", "deleted")
    characters = pen.edited(Character, "seat_id", "dead", "retired", "deleted")
    if not (prompts or seats or characters):
        return
    for prompt in prompts:
        if prompt.answered and not prompt.picks:
            _turn_of(prompt).change(done=True)
    for highlighting in pen.all(Highlighting).filter(stage__in=PICKING):
        move_on(pen, highlighting)


def move_on(pen: Pen, highlighting: Highlighting) -> None:
    # Its steps are then undone last first, and each undo leaves somebody with a pick to make.
    pen.rely_on(highlighting, "stage")
    party = list(at_the_table(pen))
    waiting = _waiting(pen, highlighting, party)
    if unpicked := [turn for turn in waiting if not turn.first]:
        if highlighting.chooser_id not in {character.seat_id for character in party}:
            highlighting.change(chooser=_most_popular(pen, party))
        owe(pen, unpicked, highlighting.chooser_id)
        return
    highlighting.change(stage=HighlightingStage.NARRATOR if waiting else HighlightingStage.OVER)
    owe(pen, waiting)


def owe(pen: Pen, turns: list[HighlightTurn], seat_id: UUID | None = None) -> None:
    """Leaves just these picks owed, by that seat or else by the narrator."""
    unasked = {str(turn.id): turn for turn in turns}
    for prompt in open_prompts(pen).filter(kind=PromptKind.HIGHLIGHT):
        if prompt.confidant_id != seat_id or not unasked.pop(prompt.plan["turn"], None):
            prompt.change(lapsed=True)
    for id, turn in unasked.items():
        character = turn.character
        options = [
            {"key": stat, "label": f"{_name(character, stat)} {value:{'+' if value else ''}}", "text": ""}
            for stat, value in character.stats.items()
            if stat != turn.first
        ]
        beside = f", beside {_name(character, Stat(turn.first))}" if turn.first else ""
        ask(
            pen,
            seat_id,
            PromptKind.HIGHLIGHT,
            target_character=character,
            title="Highlights",
            question=f"Where will {character} shine{beside}?",
            options=options,
            plan={"turn": id},
        )


def _waiting(pen: Pen, highlighting: Highlighting, party: list[Character]) -> list[HighlightTurn]:
    """A latecomer is taken in for as long as the player is still picking."""
    turns = {turn.character_id: turn for turn in pen.all(HighlightTurn).filter(highlighting=highlighting)}
    for character in party:
        if character.id not in turns and highlighting.stage == HighlightingStage.PLAYER:
            turns[character.id] = pen.add(HighlightTurn, highlighting=highlighting, character=character)
    present = {character.id for character in party}
    waiting = [turn for turn in turns.values() if not turn.done]
    change_each((turn for turn in waiting if turn.character_id not in present), deleted=True)
    return [turn for turn in waiting if not turn.deleted]


def _most_popular(pen: Pen, party: list[Character]) -> Seat:
    # In rising order, so that a player with two characters is left with the better.
    ranked = sorted(party, key=lambda character: character.popularity)
    popularity = {character.seat: character.popularity for character in ranked if character.seat}
    players = {seat: score for seat, score in popularity.items() if seat.role == Role.PLAYER}
    best = highest(players or popularity)
    if len(best) == 1:
        pen.say(f"{best[0]} is the most popular, and picks a highlight for everybody.")
        return best[0]
    pen.say(f"{listed(map(str, best))} tie as the most popular, and roll for it.")
    for thrown, ahead in roll_off(best, throw):
        rolls = listed(f"{seat} rolls {working(dice, [])}" for seat, dice in thrown.items())
        pen.say(f"{rolls}.{' A tie: again!' if len(ahead) > 1 else ''}")
    pen.say(f"{ahead[0]} wins, and picks a highlight for everybody.")
    return ahead[0]


def _turn_of(prompt: Prompt) -> HighlightTurn:
    return fetch(HighlightTurn, UUID(prompt.plan["turn"]))


def _name(character: Character, stat: Stat) -> str:
    return (character.renown if stat is Stat.POPULARITY else stat).title()
