from typing import Any
from uuid import UUID

from campaigns.characters.people import seat_of
from campaigns.characters.whereabouts import places_in
from campaigns.chronicle.actions import Nothing, action
from campaigns.chronicle.pen import Pen
from campaigns.chronicle.things import Changes, updates
from campaigns.core.kinds import Kind, RowShape
from campaigns.core.models import Game
from campaigns.play.models import Flashback, FlashbackRole, FlashbackWorld
from campaigns.play.present_day import (
    drop_what_is_owed,
    leave_the_present,
    lives_at_stake,
    open_flashback,
    return_to_the_present,
)
from campaigns.play.roles import cast_roles
from campaigns.play.scenes import close_last_scene, gather, next_scene, rely_on_last_scene
from campaigns.rolls.circumstances import Circumstances
from campaigns.rolls.playing import fire, take_effect
from campaigns.table.models import Session
from campaigns.table.sessions import open_scene, session_in_play
from catalog.schema import effects
from catalog.schema.moves import When
from common.refusals import Conflict, NotYours
from common.shapes import Input, Line, untouched
from common.words import listed


class FlashbackRow(RowShape):
    session: UUID
    scene: UUID | None
    """Its own scene. Null if the whole session is the flashback."""
    whole_session: bool
    character: UUID | None
    """Whose move started it. Null if the narrator did."""
    move_name: str
    world: FlashbackWorld
    place: str
    time: str
    open: bool


class NewFlashback(Input):
    world: FlashbackWorld = FlashbackWorld.FAIRYTALE
    place: Line = ""
    time: Line = ""


class FlashbackChanges(Changes):
    world: FlashbackWorld = untouched()
    place: Line = untouched()
    time: Line = untouched()


FLASHBACKS = Kind(
    "flashbacks", Flashback, FlashbackRow, current=lambda rows: rows.filter(open=True), lists_history=True
)


@action(game=Game.MIDSUMMER)
def start_flashback(pen: Pen, data: NewFlashback) -> Flashback:
    """Pause the scene for a flashback. A player starts one with their fairytale move, by `use-move`."""
    pen.must_narrate("start a flashback without a fairytale move")
    return _interrupt(pen, data)


@take_effect.register
def _flashback(effect: effects.Flashback, pen: Pen, at: Circumstances) -> None:
    _interrupt(pen, NewFlashback(place=at.means.detail), character=at.actor, move_name=at.title)


@updates(FLASHBACKS)
def update_flashback(pen: Pen, flashback: Flashback, data: FlashbackChanges) -> None:
    """Say where and when a flashback is."""
    _must_have_started(pen, flashback, "say where and when it is")
    if not flashback.open:
        raise Conflict("flashback_over", "That flashback is over, and stays as it was told.")
    flashback.change(**data.given())
    if flashback.scene and data.given().keys() & {"place", "time"}:
        places_in(pen, flashback.scene)[0].change(name=flashback.place, time=flashback.time)
    pen.say(f"The flashback is {_setting(flashback)}")


@action(game=Game.MIDSUMMER)
def end_flashback(pen: Pen, data: Nothing) -> Flashback:
    """Return to the present day. The fairytale move that started it pays out."""
    flashback = open_flashback(pen)
    if flashback is None:
        raise Conflict("no_flashback", "No flashback is being played.")
    _must_have_started(pen, flashback, "end it")
    close_flashback(pen, flashback)
    return flashback


def begin_flashback(pen: Pen, session: Session, data: NewFlashback, **fields: Any) -> Flashback:
    if owed := dict.fromkeys(str(prompt.character) for prompt in lives_at_stake(pen)):
        raise Conflict("life_at_stake", f"{listed(owed)} must Live to Tell the Tale before any flashback.")
    flashback = pen.add(Flashback, session=session, **data.model_dump(), **fields)
    pen.say(f"The tale slips back to long ago, {_setting(flashback)}")
    leave_the_present(pen, flashback)
    cast_roles(pen, flashback)
    return flashback


def close_flashback(pen: Pen, flashback: Flashback) -> None:
    flashback.change(open=False)
    pen.say("The flashback fades, and the present day returns.")
    for role in pen.all(FlashbackRole).filter(flashback=flashback):
        pen.draft.touch(role)
    drop_what_is_owed(pen, flashback)
    if flashback.scene:
        flashback.scene.change(open=False)
    else:
        close_last_scene(pen, flashback.session, waive=False)
    return_to_the_present(pen, flashback)
    if flashback.character and flashback.character.active:
        fire(pen, flashback.character, When.FLASHBACK_ENDS)


def _interrupt(pen: Pen, data: NewFlashback, **fields: Any) -> Flashback:
    session = session_in_play(pen)
    if open_flashback(pen):
        raise Conflict("flashback_in_play", "A flashback is being played already. It must end first.")
    rely_on_last_scene(pen, session)
    if earlier := open_scene(pen):
        earlier.change(open=False, paused=True)
    scene = next_scene(pen, session)
    gather(pen, scene, data.place, data.time)
    return begin_flashback(pen, session, data, scene=scene, **fields)


def _must_have_started(pen: Pen, flashback: Flashback, deed: str) -> None:
    starter = seat_of(flashback.character)
    if not pen.narrates and (starter is None or starter != pen.seat_id):
        raise NotYours(f"Only the narrator, or whoever started the flashback, can {deed}.")


def _setting(flashback: Flashback) -> str:
    where = ", ".join(filter(None, (flashback.place, flashback.time)))
    return f"in the {flashback.world} world{f': {where}' if where else '.'}"
