"""A scene's concurrent places and times."""

from collections import Counter
from collections.abc import Sequence
from typing import Annotated
from uuid import UUID

from pydantic import AfterValidator, Field

from campaigns.characters.models import Character, KnownMove, Presence
from campaigns.characters.people import own_character
from campaigns.characters.sheets import sheet_of
from campaigns.characters.whereabouts import arrive, places_in, put, whereabouts
from campaigns.chronicle.actions import action
from campaigns.chronicle.pen import Pen, settles
from campaigns.core.models import Game
from campaigns.table.models import Place, Scene
from campaigns.table.sessions import open_scene, scenes_in_play
from common.refusals import Conflict, Malformed
from common.shapes import Input, Line, distinct
from common.words import listed

MOST_PLACES = 12
Party = Annotated[list[UUID], Field(max_length=100), AfterValidator(distinct)]


class PlaceInput(Input):
    id: UUID | None = None
    """One of the scene's places. Left out, it is a new one."""
    name: Line = ""
    time: Line = ""
    characters: Party = []


Places = Annotated[list[PlaceInput], Field(min_length=1, max_length=MOST_PLACES)]


class Whereabouts(Input):
    character: UUID
    places: Annotated[list[UUID], Field(max_length=MOST_PLACES), AfterValidator(distinct)]
    """Places in the open scene. With none, they leave it."""


@action(game=Game.MIDSUMMER)
def place_character(pen: Pen, data: Whereabouts) -> None:
    """Say where in the scene somebody is. This is the narrator's to do, unless a move lets them roam."""
    character = own_character(pen, data.character)
    if not _roams(pen, character):
        pen.must_narrate(f"say where {character} is")
    scene = open_scene(pen)
    if scene is None:
        raise Conflict("no_scene", "No scene is being played.")
    known = {place.id: place for place in places_in(pen, scene)}
    if not known.keys() >= set(data.places):
        raise Malformed({"places": f"Pick from the places in {scene}"})
    places = [known[id] for id in data.places]
    _check_reach(pen, character, len(places))
    if set(places) != set(whereabouts(pen, scene, character)):
        put(pen, scene, character, places)
        where = listed(f"“{place}”" for place in places)
        pen.say(f"{character} is now at {where}." if places else f"{character} leaves the scene.")


def set_places(pen: Pen, scene: Scene, wanted: Sequence[PlaceInput]) -> None:
    """These and no others, with each one's company."""
    counts = Counter(id for each in wanted for id in each.characters)
    party = {id: pen.get(Character, id) for id in counts}
    for id, count in counts.items():
        _check_reach(pen, party[id], count)
    former = {place.id: place for place in places_in(pen, scene)}
    places = []
    for each in wanted:
        if each.id and each.id not in former:
            raise Malformed({"places": f"Give each of the places in {scene} once, and no id for a new one"})
        place = former.pop(each.id) if each.id else pen.add(Place, scene=scene)
        place.change(name=each.name, time=each.time)
        places.append((place, each.characters))
    for place in former.values():
        place.delete()
    for character in dict.fromkeys([*party.values(), *party_in(pen, scene)]):
        put(pen, scene, character, [place for place, there in places if character.id in there])


def set_party(pen: Pen, scene: Scene, party: Sequence[Character]) -> None:
    """Whoever is in the scene already stays where they are."""
    present = party_in(pen, scene)
    for character in present:
        if character not in party:
            put(pen, scene, character, [])
    for character in party:
        if character not in present:
            arrive(pen, scene, character)


def party_in(pen: Pen, scene: Scene) -> list[Character]:
    presences = pen.all(Presence).filter(scene=scene).select_related("character")
    return list(dict.fromkeys(presence.character for presence in presences))


def who_is_where(pen: Pen, scene: Scene) -> str:
    presences = list(pen.all(Presence).filter(scene=scene).select_related("character"))
    company = {
        place: listed(str(each.character) for each in presences if each.place_id == place.id)
        for place in places_in(pen, scene)
    }
    return " ".join(f"{place}: {names or 'nobody'}." for place, names in company.items())


@settles
def stop_roaming(pen: Pen) -> None:
    """Whoever loses the move that let them be in several places stays in the first."""
    for character in dict.fromkeys(known.character for known in pen.edited(KnownMove) if known.deleted):
        if not (character.deleted or _roams(pen, character)):
            for scene in scenes_in_play(pen):
                put(pen, scene, character, whereabouts(pen, scene, character)[:1])


def _roams(pen: Pen, character: Character) -> bool:
    return any(move.roams for move in sheet_of(character, pen.campaign).moves.values())


def _check_reach(pen: Pen, character: Character, places: int) -> None:
    if places > 1 and not _roams(pen, character):
        detail = f"{character} can be in only one place at a time, without a move that lets them roam."
        raise Conflict("one_place", detail)
