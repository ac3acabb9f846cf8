"""The narrator's moves: those of the methods in play, and carrying out a move's mechanical part."""

from collections import defaultdict
from collections.abc import Iterator
from uuid import UUID

from campaigns.adversaries.models import AdversaryStatus, Method
from campaigns.adversaries.parts import Aim, carry_out
from campaigns.chronicle.actions import action
from campaigns.chronicle.pen import Pen
from campaigns.core.library import library_of
from campaigns.core.models import Game
from campaigns.core.rows import Audience
from campaigns.rolls.blows import Wounds
from campaigns.rolls.misses import offers_moves
from campaigns.table.models import Prompt, PromptKind
from campaigns.table.prompts import PromptOption, check_picks, find_open
from catalog.schema.library import Library
from common.refusals import Conflict, Missing
from common.shapes import Key
from common.words import listed


class NarratorMoveInput(Aim):
    move: Key
    """A narrator move, or one of a method category's."""
    prompt: UUID | None = None
    """The miss that it answers. The roller is then the `target`, and whom they rolled against the `npc`."""


@offers_moves
def moves_of_methods(pen: Pen) -> Iterator[PromptOption]:
    categories = library_of(pen.campaign).method_categories
    in_play = defaultdict(list)
    for method in pen.all(Method).filter(thwarted=False, adversary__status=AdversaryStatus.IN_PLAY):
        if method.category in categories:
            in_play[method.category].append(method)
    for key, methods in in_play.items():
        group = f"{categories[key].name}: {listed(method.name for method in methods)}"
        for move in categories[key].moves:
            yield PromptOption(
                key=move.key,
                label=move.name,
                text=move.text,
                part=move.part,
                group=group,
                method=methods[0].id,
            )


@action(game=Game.MIDSUMMER)
def make_narrator_move(pen: Pen, data: NarratorMoveInput) -> Wounds:
    """Make one of your moves and carry out its `part`. The table is told what happens, and never its name.

    A bargain, a new scene and a clock have actions of their own, so for those this only notes the move.
    """
    pen.must_narrate("make a narrator's move")
    if data.prompt:
        prompt = find_open(pen, data.prompt)
        move = _answer(prompt, data.move)
        data = data.model_copy(update=_as_rolled(prompt) | data.given())
        pen.say(f"Your move after {prompt.character}'s miss: “{move.label}”.", audience=Audience.NARRATOR)
    else:
        move = _look_up(library_of(pen.campaign), data.move)
        pen.say(f"Your move: “{move.label}”.", audience=Audience.NARRATOR)
    return Wounds(wounds=carry_out(pen, move.part, data) if move.part else [])


def _answer(prompt: Prompt, key: str) -> PromptOption:
    if prompt.kind != PromptKind.NARRATOR_MOVE:
        raise Conflict("not_a_miss", "That prompt does not ask for a move of yours. Answer it instead.")
    check_picks(prompt, [key])
    offered = next(option for option in prompt.plan["pick"]["options"] if option["key"] == key)
    if offered.get("effects") or offered.get("pick"):
        raise Conflict(
            "moves_own_option", "That one belongs to the move that was rolled. Pick it with answer."
        )
    prompt.change(answered=True, picks=[key])
    return next(PromptOption(**option) for option in prompt.options if option["key"] == key)


def _as_rolled(prompt: Prompt) -> dict[str, UUID | None]:
    return {"target": prompt.character_id, "npc": prompt.target_npc_id}


def _look_up(library: Library, key: str) -> PromptOption:
    of_methods = {
        move.key: move for category in library.method_categories.values() for move in category.moves
    }
    move = library.narrator_moves.get(key) or of_methods.get(key)
    if move is None:
        raise Missing("narrator move")
    return PromptOption(key=move.key, label=move.name, text=move.text, part=move.part)
