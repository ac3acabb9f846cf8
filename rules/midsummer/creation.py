"""The rules of making a character."""

from collections.abc import Mapping, Sequence

from catalog.schema.base import Stat
from catalog.schema.items import Item
from catalog.schema.library import Library
from catalog.schema.moves import Move
from catalog.schema.storybooks import Storybook
from common.refusals import Conflict, NotYours
from common.words import counted
from rules.dice import signed

# The less famous a fairytale, the more of its treasures it has held on to.
ITEM_BUDGETS = {-1: 4, 0: 3, 1: 2, 2: 1}


def popularity(naming_a_deed: int, other_players: int) -> int:
    if naming_a_deed == 0:
        return -1
    if naming_a_deed >= other_players:
        return 2
    return 1 if naming_a_deed * 2 >= other_players else 0


def check_stats(storybook: Storybook, stats: Mapping[Stat, int]) -> None:
    chosen = [stat for stat in Stat if stat is not Stat.POPULARITY]
    if not any(all(getattr(line, stat) == stats[stat] for stat in chosen) for line in storybook.stat_lines):
        raise Conflict("not_a_stat_line", f"Pick one of the {storybook.name}'s stat lines.")
    if stats[Stat.POPULARITY] not in ITEM_BUDGETS:
        raise Conflict("bad_popularity", "Popularity starts between -1 and +2.")


def check_moves(library: Library, storybook: Storybook, picked: Sequence[Move], *, may_borrow: bool) -> None:
    """`picked` leaves out the signature move."""
    borrowed = [move for move in picked if move.key not in storybook.moves]
    books = [book for book in library.storybooks.values() if not library.is_retired(book)]
    for move in borrowed:
        if not any(move.key in book.moves for book in books):
            raise NotYours(f"{move.name} is in no storybook, so only the narrator can give it.")
        if not may_borrow:
            leave = "The narrator can allow one borrowed move, in the campaign's options."
            raise NotYours(f"{move.name} is not in the {storybook.name}'s storybook. {leave}")
    if len(borrowed) > 1:
        raise Conflict("too_many_borrowed", "Only one starting move may come from another storybook.")
    if len(picked) > storybook.moves_to_pick:
        besides = " besides the signature move" if storybook.signature_move else ""
        detail = f"The {storybook.name} starts with {counted(storybook.moves_to_pick, 'move')}{besides}."
        raise Conflict("too_many_moves", f"{detail} Put {len(picked) - storybook.moves_to_pick} back.")


def check_items(storybook: Storybook, fame: int, items: Sequence[Item]) -> None:
    for item in items:
        if item.key not in storybook.starting_items:
            raise Conflict("not_a_starting_item", f"The {storybook.name} cannot start with the {item.name}.")
    wealth, budget = sum(item.wealth for item in items), ITEM_BUDGETS[fame]
    if wealth > budget:
        detail = f"Those items are worth {wealth}, and Popularity {signed(fame)} allows {budget}."
        raise Conflict("over_budget", f"{detail} Put one back.")
