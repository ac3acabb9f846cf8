"""Moves that are made in one tap, with no dice."""

from uuid import UUID

from campaigns.characters.items import use_up
from campaigns.characters.keys import look_up
from campaigns.characters.marks import count_uses
from campaigns.characters.models import Item
from campaigns.characters.people import find_target, own_character
from campaigns.characters.sheets import sheet_of
from campaigns.chronicle.actions import action
from campaigns.chronicle.pen import Pen
from campaigns.core.library import library_for
from campaigns.core.models import Game
from campaigns.core.rows import fetch
from campaigns.rolls.circumstances import Circumstances, Means
from campaigns.rolls.playing import play, wind_up
from catalog.schema.moves import Move, Use
from common.refusals import Conflict, Malformed
from common.shapes import Flag, Input, Key, Line
from common.words import listed
from rules.midsummer import limits


class UseMoveInput(Input):
    character: UUID
    move: Key
    use: Key | None = None
    """Which of the move's uses. The first, unless given."""
    target: UUID | None = None
    """A character or an NPC."""
    detail: Line = ""
    """A few words, where the move `asks` for them."""
    allow: Flag = False
    """The narrator lets it stand, though the rules refuse it."""


@action(game=Game.MIDSUMMER)
def use_move(pen: Pen, data: UseMoveInput) -> None:
    """Make a move that needs no dice, such as claiming a reward or starting a flashback."""
    character = own_character(pen, data.character)
    move = look_up(library_for(pen).moves, data.move, "move")
    use = _find_use(move, data.use)
    if data.allow:
        pen.must_narrate("allow a move")
    target = find_target(pen, data.target) if data.target else None
    by_target = any(limit.each == "target" for limit in use.limits)
    if by_target and target in (None, character) and not data.allow:
        raise Conflict("target_needed", f"{move.name} is counted for each target, so name somebody else.")
    sheet = sheet_of(character, pen.campaign)
    source = limits.source(sheet, move)
    item = fetch(Item, source.id) if source and source.id else None
    occasion = limits.Occasion(data.target, item.id if item else None, data.detail)
    if not data.allow and (refusal := limits.refusal(sheet, move, use, occasion)):
        raise refusal

    count_uses(pen, character, sheet, limits.uses_up(move, use, occasion))
    on = (" on ", target) if target else ()
    detail = f" ({data.detail})" if data.detail else ""
    pen.say(character, f" {'claims' if use.claim else 'uses'} {move.name}", *on, f": “{use.label}”{detail}.")
    if use.text:
        pen.say(use.text)
    if data.allow:
        pen.say("The narrator allows it.")
    means = Means(detail=data.detail)
    at = Circumstances(character, move.name, move.key, target, means, picked=item, sheet=sheet)
    play(pen, use, at)
    if item and "consumed" in item.tags:
        use_up(pen, item)
    wind_up(pen, at)


def _find_use(move: Move, key: str | None) -> Use:
    if not move.uses:
        how = "Roll it." if move.roll else "It works by itself."
        raise Conflict("no_use", f"{move.name} is not made with a tap. {how}")
    for use in move.uses:
        if key in (None, use.key):
            return use
    raise Malformed({"use": f"Use {listed((use.key for use in move.uses), 'or')}"})
