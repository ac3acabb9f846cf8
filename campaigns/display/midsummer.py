from typing import Any

from campaigns.adversaries.models import Clock, ClockEvent
from campaigns.characters.models import Character, Condition, Npc
from campaigns.core.kinds import present
from campaigns.core.models import Seat
from campaigns.core.viewers import Viewer
from campaigns.display.reading import current
from campaigns.display.shapes import DisplayCharacter, DisplayClock, DisplayNpc, DisplayPlace, DisplayTable
from campaigns.play.models import Flashback
from campaigns.rolls.models import Roll
from campaigns.table.models import Scene, Session
from catalog.schema.base import Size
from rules.dice import RollCard


def table_on_display(viewer: Viewer, code: str) -> DisplayTable:
    session = next(iter(current(viewer, Session)), None)
    scene = next(iter(current(viewer, Scene, open=True)), None)
    flashback = next(iter(current(viewer, Flashback)), None)
    places = [DisplayPlace.model_validate(place) for place in (scene.places if scene else ())]
    if flashback and not any(place.name or place.time for place in places):
        places = [DisplayPlace(name=flashback.place, time=flashback.time)]
    rolls = viewer.rows(Roll).filter(
        face_down=False, character__deleted=False, position__gt=session.position if session else 0
    )
    roll = rolls.select_related("character").order_by("-position").first()
    return DisplayTable(
        session=session and session.number,
        status=session and session.status,
        scene=scene and scene.number,
        flashback=flashback is not None,
        places=[place for place in places if place.name or place.time],
        party=_party(viewer, scene, code),
        npcs=[
            DisplayNpc(**dict(npc), band=npc.size != Size.INDIVIDUAL)
            for npc in current(viewer, Npc, offstage=False)
        ],
        clocks=_clocks(viewer),
        roller=roll.character.true_name if roll else "",
        last_roll=RollCard.model_validate(present(roll, viewer).model_dump()) if roll else None,
    )


def _party(viewer: Viewer, scene: Any, code: str) -> list[DisplayCharacter]:
    seats = {seat.id: seat for seat in current(viewer, Seat)}
    conditions = current(viewer, Condition, eased=False)
    party = []
    for character in viewer.rows(Character).order_by("position"):
        if not character.active:
            continue
        seat = seats.get(character.seat_id)
        portrait = f"/api/v1/display/{code}/portraits/{character.id}.webp?v={character.portrait}"
        party.append(
            DisplayCharacter(
                id=character.id,
                true_name=character.true_name,
                storybook=character.storybook,
                portrait_url=portrait if character.portrait else None,
                hearts=character.hearts,
                max_hearts=character.max_hearts,
                boons=seat.boons if seat else 0,
                stunned=character.stunned,
                conditions=[each.name for each in conditions if each.character == character.id],
                present=not (seat and seat.away) and (scene is None or character.id in scene.characters),
            )
        )
    return party


def _clocks(viewer: Viewer) -> list[DisplayClock]:
    fired = sorted(current(viewer, ClockEvent, fired=True), key=lambda event: event.hour)
    latest = {event.clock: event.text for event in fired}
    return [DisplayClock(**dict(clock), latest=latest.get(clock.id, "")) for clock in current(viewer, Clock)]
