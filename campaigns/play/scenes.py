from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any
from uuid import UUID

from campaigns.characters.models import Character, Presence
from campaigns.characters.people import active_characters
from campaigns.characters.whereabouts import places_in
from campaigns.chronicle.actions import Nothing, action
from campaigns.chronicle.pen import Pen, settles
from campaigns.chronicle.things import Changes, updates
from campaigns.core.kinds import Kind, RowShape
from campaigns.core.models import Game, Seat
from campaigns.core.viewers import Viewer
from campaigns.play.places import Party, Places, party_in, set_party, set_places, who_is_where
from campaigns.play.present_day import open_flashback
from campaigns.play.time_passing import end_what_lasts_a_scene, heal_everyone, renew_magic, settle_lives
from campaigns.table.models import Place, Scene, Session
from campaigns.table.sessions import in_play, scenes_in_play, session_in_play
from common.refusals import Conflict, Malformed
from common.shapes import Flag, Input, Line, Shape, untouched
from common.words import listed
from rules.midsummer import healing


class ScenePlace(Shape):
    id: UUID
    name: str
    time: str
    characters: list[UUID]


class SceneRow(RowShape):
    session: UUID
    number: int
    place: str
    """The name of its first place."""
    characters: list[UUID]
    """Everybody who is at any of its places."""
    places: list[ScenePlace]
    open: bool
    paused: bool
    """A flashback interrupted it, and the narrator may resume it afterwards."""


class Ending(Input):
    waive: Flag = False
    """Go ahead though somebody owes Live to Tell the Tale."""


class NewScene(Ending):
    place: Line = ""
    time: Line = ""
    characters: Party | None = None
    """Every active PC whose player is not away, unless given."""
    places: Places | None = None
    """In place of the three above, for a scene in several places at once."""


class SceneChanges(Changes):
    place: Line = untouched()
    time: Line = untouched()
    characters: Party = untouched()
    places: Places = untouched()
    """In place of the three above. Any place that is left out is dropped."""


def _who_is_there(scenes: Sequence[Scene], viewer: Viewer) -> Iterator[dict[str, Any]]:
    present, places = defaultdict(list), defaultdict(list)
    presences = viewer.rows(Presence).filter(scene__in=scenes).order_by("position")
    for scene_id, place_id, character in presences.values_list("scene", "place", "character"):
        present[scene_id].append(character)
        present[place_id].append(character)
    for place in viewer.rows(Place).filter(scene__in=scenes).order_by("position"):
        there = ScenePlace(id=place.id, name=place.name, time=place.time, characters=present[place.id])
        places[place.scene_id].append(there)
    for scene in scenes:
        party = list(dict.fromkeys(present[scene.id]))
        yield {"place": places[scene.id][0].name, "characters": party, "places": places[scene.id]}


SCENES = Kind("scenes", Scene, SceneRow, extras=_who_is_there, current=in_play, lists_history=True)


@action(game=Game.MIDSUMMER)
def start_scene(pen: Pen, data: NewScene) -> Scene:
    """Start a scene, ending the one before if it is still open."""
    pen.must_narrate("start a scene")
    session = session_in_play(pen)
    _check_one_way(data)
    check_not_interrupted(pen)
    close_last_scene(pen, session, waive=data.waive)
    renew_magic(pen)
    scene = next_scene(pen, session)
    if data.places:
        set_places(pen, scene, data.places)
    else:
        party = None if data.characters is None else [pen.get(Character, id) for id in data.characters]
        gather(pen, scene, data.place, data.time, party)
    first, *others = places_in(pen, scene)
    if others:
        pen.say(f"{scene} opens in {len(others) + 1} places. {who_is_where(pen, scene)}")
    else:
        pen.say(f"{scene} opens{_at(first)}")
    return scene


@action(game=Game.MIDSUMMER)
def end_scene(pen: Pen, data: Ending) -> Scene:
    """End the scene: stuns wear off, waiting boons go home, and everybody regains a heart."""
    pen.must_narrate("end a scene")
    check_not_interrupted(pen)
    scene = scenes_in_play(pen).first()
    if scene is None:
        raise Conflict("no_scene", "No scene is being played.")
    close_last_scene(pen, scene.session, waive=data.waive)
    return scene


@action(game=Game.MIDSUMMER)
def resume_scene(pen: Pen, data: Nothing) -> Scene:
    """Go back to the scene that a flashback interrupted."""
    pen.must_narrate("resume a scene")
    check_not_interrupted(pen)
    scene = scenes_in_play(pen).filter(paused=True).first()
    if scene is None:
        raise Conflict("no_paused_scene", "No scene is waiting to be resumed. Start a new one.")
    rely_on_last_scene(pen, scene.session)
    scene.change(open=True, paused=False)
    pen.say(f"{scene} resumes{_at(places_in(pen, scene)[0])}")
    return scene


@updates(SCENES)
def update_scene(pen: Pen, scene: Scene, data: SceneChanges) -> None:
    """Change where and when a scene is, or who is in it."""
    pen.must_narrate("change a scene")
    _check_one_way(data)
    given = data.given()
    if "places" in given:
        set_places(pen, scene, data.places)
        pen.say(f"In {scene}. {who_is_where(pen, scene)}")
    if "characters" in given:
        set_party(pen, scene, [pen.get(Character, id) for id in data.characters])
        pen.say(f"In {scene}: {listed(map(str, party_in(pen, scene))) or 'none of the party'}.")
    first = places_in(pen, scene)[0]
    name, time = given.get("place", first.name), given.get("time", first.time)
    if (name, time) != (first.name, first.time):
        first.change(name=name, time=time)
        pen.say(f"{scene} moves{_at(first)}")


def next_scene(pen: Pen, session: Session) -> Scene:
    last = pen.all(Scene).filter(session=session).last()
    return pen.add(Scene, session=session, number=last.number + 1 if last else 1)


def gather(pen: Pen, scene: Scene, place: str, time: str, party: Sequence[Character] | None = None) -> None:
    """Gives a new scene its one place, with everybody there unless told otherwise."""
    pen.add(Place, scene=scene, name=place, time=time)
    set_party(pen, scene, list(active_characters(pen).filter(seat__away=False)) if party is None else party)


def close_last_scene(pen: Pen, session: Session, *, waive: bool) -> None:
    rely_on_last_scene(pen, session)
    if scene := scenes_in_play(pen).first():
        scene.change(open=False, paused=False)
        pen.say(f"{scene} ends.")
        settle_lives(pen, waive=waive)
        end_what_lasts_a_scene(pen)
        heal_everyone(pen, healing.after_scene)


def rely_on_last_scene(pen: Pen, session: Session) -> None:
    """Its ending cannot then be undone from under whatever comes next."""
    if (last := pen.all(Scene).filter(session=session).last()) and not last.open:
        pen.rely_on(last, "open")


@settles
def come_and_go(pen: Pen) -> None:
    """A new character, or one whose player is back, joins the scene. One whose player has gone leaves it."""
    edits = pen.draft.edits
    seats = [seat.id for seat in pen.edited(Seat) if "away" in (edits[seat.id].before or ())]
    moved = [row for row in pen.edited(Character) if edits[row.id].after.keys() & {"seat_id", "retired"}]
    for scene in scenes_in_play(pen) if seats or moved else ():
        party = dict.fromkeys(party_in(pen, scene))
        for character in [*moved, *pen.all(Character).filter(seat__in=seats)]:
            party.pop(character, None)
            if character.active and character.seat and not character.seat.away:
                party[character] = None
        set_party(pen, scene, list(party))


def _at(place: Place) -> str:
    return f": {place}" if place.name or place.time else "."


def _check_one_way(data: NewScene | SceneChanges) -> None:
    given = {name for name, value in data.given().items() if value is not None}
    if "places" in given and given & {"place", "time", "characters"}:
        raise Malformed({"places": "Give either places, or one place with its time and characters"})


def check_not_interrupted(pen: Pen) -> None:
    if (flashback := open_flashback(pen)) and not flashback.whole_session:
        raise Conflict("flashback_in_play", "A flashback is being played. End it first.")
