"""Setting off the moves that wait for somebody to fall."""

from campaigns.characters.models import Character, Npc, Person
from campaigns.characters.people import active_characters
from campaigns.characters.whereabouts import whereabouts
from campaigns.chronicle.pen import Pen, settles
from campaigns.core.library import library_of
from campaigns.core.rows import Audience
from campaigns.rolls.playing import fire
from campaigns.table.sessions import open_scene
from catalog.schema.moves import When


@settles
def witness_the_fallen(pen: Pen) -> None:
    """A secret NPC's fall sets off nothing, since that would tell the table of it."""
    fallen: list[Person] = [
        *(npc for npc in pen.edited(Npc, "hearts") if not (npc.hearts or npc.offstage or npc.true_love_id)),
        *(character for character in pen.edited(Character, "dead") if character.dead),
    ]
    fallen = [each for each in fallen if each.audience == Audience.TABLE and pen.draft.edits[each.id].before]
    if not (fallen and _anything_waits(pen)):
        return
    scene = open_scene(pen)
    for witness in active_characters(pen):
        if scene is None or whereabouts(pen, scene, witness):
            for person in fallen:
                fire(pen, witness, When.SOMEONE_FALLS, target=person)


def _anything_waits(pen: Pen) -> bool:
    moves = library_of(pen.campaign).moves.values()
    return any(trigger.when is When.SOMEONE_FALLS for move in moves for trigger in move.triggers)
