"""The options of a pick that come from the table, and not from the move."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from campaigns.characters.models import Condition, Item, Npc, Person
from campaigns.characters.people import active_characters, belongings, free_storybooks
from campaigns.characters.sheets import sheet_of
from campaigns.chronicle.pen import Pen
from campaigns.core.library import library_of
from campaigns.core.rows import Audience
from campaigns.rolls.circumstances import Circumstances
from catalog.schema.base import Entry
from catalog.schema.picks import Among, Pick
from rules.midsummer.arms import WEAPON_PRESETS


@dataclass(frozen=True)
class Candidate:
    key: str
    label: str
    text: str
    value: object


def candidates(pen: Pen, pick: Pick, at: Circumstances) -> list[Candidate]:
    return list(FINDERS[pick.among](pen, pick, at)) if pick.among else []


def _items(pen: Pen, pick: Pick, at: Circumstances) -> Iterable[Candidate]:
    own = pick.among is Among.OWN_ITEMS
    holder = at.actor if own else at.target if at.target != at.actor else None
    for item in belongings(Item, holder) if holder else ():
        if not (own and item.signature) and (not pick.wealth or item.wealth in pick.wealth):
            yield Candidate(str(item.id), item.name, _figures(item.wealth, item.tags), item)


def _catalog_items(pen: Pen, pick: Pick, at: Circumstances) -> Iterable[Candidate]:
    library = library_of(pen.campaign)
    for item in library.items.values():
        if not (item.grants_wishes or library.is_retired(item)) and (
            not pick.wealth or item.wealth in pick.wealth
        ):
            yield Candidate(item.key, item.name, f"{_figures(item.wealth, item.tags)}. {item.text}", item)


def _people(pen: Pen, pick: Pick, at: Circumstances) -> Iterable[Candidate]:
    if pick.among is Among.SWEETHEARTS and not isinstance(at.target, Npc):
        return []
    people: list[Person] = list(active_characters(pen))
    if pick.among in (Among.PEOPLE, Among.OTHERS):
        people += pen.all(Npc).filter(audience=Audience.TABLE, hearts__gt=0)
    if pick.among in (Among.OTHERS, Among.OTHER_PCS):
        people = [person for person in people if person != at.actor]
    return [Candidate(str(person.id), str(person), "", person) for person in people]


def _conditions(pen: Pen, pick: Pick, at: Circumstances) -> Iterable[Candidate]:
    if at.target and pick.among is Among.CONDITIONS:
        conditions = belongings(Condition, at.target)
    else:
        conditions = list(
            pen.all(Condition).filter(audience=Audience.TABLE).select_related("character", "npc")
        )
    for condition in conditions:
        settled = (pick.passing and condition.innate) or (condition.character and condition.character.retired)
        if not settled and (not pick.kinds or condition.kind in pick.kinds):
            yield Candidate(
                str(condition.id), f"{condition.holder}: {condition}", condition.detail, condition
            )


def _dangers(pen: Pen, pick: Pick, at: Circumstances) -> Iterable[Candidate]:
    return [
        Candidate(f"weapon-{each.rating}", f"{each.rating} harm", each.examples, each)
        for each in WEAPON_PRESETS
    ]


def _storybook_moves(pen: Pen, pick: Pick, at: Circumstances) -> Iterable[Candidate]:
    library = library_of(pen.campaign)
    own, held = library.storybooks[at.actor.storybook], sheet_of(at.actor, pen.campaign).moves
    if pick.among is Among.OWN_MOVES:
        books = dict.fromkeys(own.moves, "")
    else:
        barred = pen.campaign.barred_storybooks
        others = [
            book
            for key, book in library.storybooks.items()
            if not (key in barred or library.is_retired(book))
        ]
        books = {key: f"{book.name}. " for book in others for key in book.moves if key not in own.moves}
    for key, book in books.items():
        move = library.moves[key]
        if key not in held and not library.is_retired(move):
            yield Candidate(key, move.name, f"{book}{move.text}", move)


def _basic_moves(pen: Pen, pick: Pick, at: Circumstances) -> Iterable[Candidate]:
    library, sheet = library_of(pen.campaign), sheet_of(at.actor, pen.campaign)
    for move in library.common_moves:
        roll = move.roll
        in_play = not move.optional or move.optional in library.options
        allowed = roll and (not roll.advanced_by_leave or move.key in pen.campaign.may_advance)
        if roll and roll.advanced and in_play and allowed and move.key not in sheet.advanced:
            yield Candidate(move.key, move.name, roll.advanced.text, move)


def _storybooks(pen: Pen, pick: Pick, at: Circumstances) -> Iterable[Candidate]:
    books: Iterable[Entry] = free_storybooks(pen)
    return [Candidate(book.key, book.name, book.text, book) for book in books]


def _figures(wealth: int, tags: Iterable[str]) -> str:
    return "; ".join([f"Wealth {wealth}", *tags])


FINDERS: dict[Among, Callable[[Pen, Pick, Circumstances], Iterable[Candidate]]] = {
    Among.OWN_ITEMS: _items,
    Among.TARGET_ITEMS: _items,
    Among.CATALOG_ITEMS: _catalog_items,
    Among.PCS: _people,
    Among.OTHER_PCS: _people,
    Among.PEOPLE: _people,
    Among.OTHERS: _people,
    Among.SWEETHEARTS: _people,
    Among.CONDITIONS: _conditions,
    Among.ALL_CONDITIONS: _conditions,
    Among.DANGERS: _dangers,
    Among.OWN_MOVES: _storybook_moves,
    Among.OTHER_MOVES: _storybook_moves,
    Among.BASIC_MOVES: _basic_moves,
    Among.STORYBOOKS: _storybooks,
}
