"""A method's custom move, which stays the narrator's secret."""

from uuid import UUID

from campaigns.adversaries.models import Method
from campaigns.adversaries.shapes import METHODS
from campaigns.chronicle.actions import action
from campaigns.chronicle.pen import Pen
from campaigns.core.library import library_of
from campaigns.core.models import Game
from campaigns.core.rows import Audience
from campaigns.homebrew.entries import new_key, put_entry
from campaigns.homebrew.moves import MoveText, reworded
from catalog.schema.base import Origin, Stat
from catalog.schema.moves import Move, MoveKind
from common.refusals import Malformed
from common.shapes import Input, Line, Name, untouched


class MethodMoveInput(Input):
    method: UUID
    name: Name = untouched()
    text: MoveText = untouched()
    stat: Stat = untouched()
    strong: Line = untouched()
    weak: Line = untouched()
    miss: Line = untouched()
    """Left empty, the narrator makes a move."""


@action(game=Game.MIDSUMMER)
def write_method_move(pen: Pen, data: MethodMoveInput) -> Method:
    """Give a method a secret move, or reword the one it has. A new one starts as its category's template."""
    method = pen.get(METHODS.model, data.method)
    words = data.given(but=("method",))
    if method.move:
        put_entry(pen, reworded(method.move.value, words))
        return method
    category = library_of(pen.campaign).method_categories.get(method.category)
    template = category.template if category else None
    if not template:
        if missing := [name for name in ("name", "text", "stat") if name not in words]:
            raise Malformed(dict.fromkeys(missing, f"Give this, or give {method} a category to start from"))
        template = Move(key="blank", name=data.name, kind=MoveKind.CUSTOM, origin=Origin.HOUSE)
    move = template.model_copy(update={"key": new_key(), "kind": MoveKind.CUSTOM, "origin": Origin.HOUSE})
    method.change(move=put_entry(pen, reworded(move, words), audience=Audience.NARRATOR))
    return method
