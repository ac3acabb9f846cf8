"""Who is at which of a scene's places."""

from collections.abc import Sequence

from campaigns.characters.models import Character, Presence
from campaigns.chronicle.pen import Pen
from campaigns.table.models import Place, Scene


def places_in(pen: Pen, scene: Scene) -> list[Place]:
    """There is always at least one."""
    return list(pen.all(Place).filter(scene=scene))


def whereabouts(pen: Pen, scene: Scene, character: Character) -> list[Place]:
    presences = pen.all(Presence).filter(scene=scene, character=character).select_related("place")
    return [presence.place for presence in presences]


def put(pen: Pen, scene: Scene, character: Character, places: Sequence[Place]) -> None:
    """At these places and no others."""
    present = {each.place_id: each for each in pen.all(Presence).filter(scene=scene, character=character)}
    for place in places:
        if not present.pop(place.id, None):
            pen.add(Presence, scene=scene, place=place, character=character)
    for presence in present.values():
        presence.delete()


def arrive(pen: Pen, scene: Scene, character: Character, *, beside: object = None) -> None:
    """Beside another PC who is in the scene. Failing that, where they are already, or at its first place."""
    theirs = whereabouts(pen, scene, beside) if isinstance(beside, Character) and beside != character else []
    put(pen, scene, character, theirs[:1] or whereabouts(pen, scene, character) or places_in(pen, scene)[:1])
