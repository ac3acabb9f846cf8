"""From rows to the values that the rules work on."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from typing import Any
from uuid import UUID

from campaigns.characters.models import Character, Condition, Item, KnownMove, Mark, MarkKind, Npc, Person
from campaigns.characters.people import belongings
from campaigns.core.library import library_of
from campaigns.core.models import Campaign
from campaigns.core.rows import Row
from catalog.schema.base import Size, Span
from catalog.schema.items import Rating, read_tags
from catalog.schema.library import Library
from catalog.schema.moves import Move
from common.prepared import prepared
from rules.dice import Modifier
from rules.midsummer.arms import best_weapon, equip
from rules.midsummer.harm import Fighter, Weapon
from rules.midsummer.sheets import Gear, Renown, Sheet, Used

Lender = Callable[[Sequence[Character], Library], dict[UUID, list[Move]]]
LENDERS: list[Lender] = []


def lends_moves(lender: Lender) -> Lender:
    """Gives the moves that characters have by being in a realm. It is not asked about anybody else."""
    LENDERS.append(lender)
    return lender


def sheets_of(characters: Sequence[Character], campaign: Campaign) -> list[Sheet]:
    library = library_of(campaign)
    ids = tuple(character.id for character in characters)
    moves = _by_character(KnownMove, ids, "key", "advanced")
    marks = _by_character(Mark, ids, "kind", "key", "subject", "amount", "lasts")
    conditions = _by_character(Condition, ids, "name", "tags", "eased")
    gear = defaultdict(list)
    for item in _rows_of(Item, ids):
        if item.usable:
            gear[item.character_id].append(as_gear(item, library))
    visitors = [character for character in characters if character.realm_id]
    lent = {id: theirs for lend in LENDERS if visitors for id, theirs in lend(visitors, library).items()}

    return [
        Sheet(
            name=character.true_name,
            stats=character.stats,
            renown=Renown(character.renown),
            common=(*library.common_moves, *_own_by_nature(character, library)),
            taken=tuple(library.moves[key] for key, advanced in moves[character.id] if not advanced),
            advanced=frozenset(key for key, advanced in moves[character.id] if advanced),
            realm=character.realm_id,
            of_the_realm=tuple(lent.get(character.id, ())),
            highlights=frozenset(character.highlights),
            gear=tuple(gear[character.id]),
            conditions=tuple(
                Gear(None, name, read_tags(tags))
                for name, tags, eased in conditions[character.id]
                if not eased
            ),
            used=frozenset(
                Used(key, Span(lasts), subject)
                for kind, key, subject, _, lasts in marks[character.id]
                if kind == MarkKind.USED
            ),
            edges=tuple(
                (key, Modifier(value=amount, label=subject))
                for kind, key, subject, amount, _ in marks[character.id]
                if kind == MarkKind.EDGE
            ),
            stunned=character.stunned,
            dead=character.dead,
            retired=character.retired,
            options=library.options,
        )
        for character in characters
    ]


def sheet_of(character: Character, campaign: Campaign) -> Sheet:
    return sheets_of([character], campaign)[0]


def as_gear(item: Item, library: Library) -> Gear:
    entry = library.items.get(item.key)
    move = library.moves.get(entry.move) if entry and entry.move else None
    return Gear(item.id, item.name, read_tags(item.tags), item.wealth, item.spent, move)


def fighter(
    person: Person, campaign: Campaign, *, wielding: UUID | None = None, unarmed: bool = False
) -> Fighter:
    """With their best weapon, unless told otherwise."""
    if isinstance(person, Npc):
        armor = (Rating(person.armor, person.armor_magical),)
        bare = Fighter(Weapon(person.weapon, person.weapon_magical), armor, Size(person.size))
        held = [
            *(item for item in belongings(Item, person) if item.usable),
            *(condition for condition in belongings(Condition, person) if not condition.eased),
        ]
        arms: Sequence[Gear] = [Gear(each.id, each.name, read_tags(each.tags)) for each in held]
    else:
        bare, arms = Fighter(), sheet_of(person, campaign).arms
    chosen = next((gear for gear in arms if wielding and gear.id == wielding), None)
    return equip(bare, arms, chosen or (None if unarmed else best_weapon(arms, bare.weapon)))


def _own_by_nature(character: Character, library: Library) -> list[Move]:
    """Their storybook's fairytale move, and whatever move has the name of their kind of renown."""
    keys = (library.storybooks[character.storybook].fairytale_move, character.renown)
    return [library.moves[key] for key in keys if key and key in library.moves]


def _by_character(model: type[Row], ids: tuple[UUID, ...], *fields: str) -> dict[UUID, list[Any]]:
    found = defaultdict(list)
    for character, *values in _rows_of(model, ids, "character", *fields):
        found[character].append(values)
    return found


@prepared
def _rows_of(model: Any, characters: tuple[UUID, ...], *fields: str) -> Any:
    rows = model.objects.filter(character__in=characters).order_by("position")
    return rows.values_list(*fields) if fields else rows
