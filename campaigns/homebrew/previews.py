"""Cards for the entry forms. They are here because the catalog knows nothing of dice."""

from typing import Any

from django.template.loader import render_to_string
from django.utils.safestring import SafeString

from catalog.forms import words
from catalog.forms.drawing import summary
from catalog.forms.fields import preview
from catalog.forms.schemas import group_for
from catalog.schema.effects import Effect
from catalog.schema.heroine import HeroineEntry
from catalog.schema.items import Item
from catalog.schema.library import Library
from catalog.schema.moves import Move, Result
from catalog.schema.picks import Pick
from catalog.schema.realm_books import RealmBook
from catalog.schema.storybooks import Storybook
from common.words import listed
from rules.dice import EVERY_THROW, signed
from rules.midsummer.bands import NARRATORS_MOVE, odds

BANDS = {"advanced": "12+, if advanced", "strong": "10+", "weak": "7 to 9", "miss": "6 or less"}
MODIFIERS = range(-1, 4)


@preview.register
def _move(move: Move, library: Library) -> SafeString:
    roll = move.roll
    results = [
        (band, title, result)
        for band, title in BANDS.items()
        if roll and (result := getattr(roll, band) or (NARRATORS_MOVE if band == "miss" else None))
    ]
    results += [("", f"Button: {use.label}", use) for use in move.uses]
    results += [("", words.value_label("when", each.when), each) for each in move.triggers]
    sign = -1 if roll and roll.subtracts else 1
    context = {
        "entry": move,
        "note": roll
        and roll.adds
        and f"{'-' if roll.subtracts else '+'}{listed(map(words.plain, roll.adds), 'or')}",
        "facts": [
            ("Counts as", listed(move.tags)),
            ("Extra harm", move.extra_harm),
            ("Most hearts", move.hearts),
        ],
        "results": [
            {"band": band, "title": title, **_told(result, library)} for band, title, result in results
        ],
        "odds": roll and [_chances(stat, sign) for stat in (MODIFIERS if roll.adds else [0])],
    }
    return render_to_string("catalog/card.html", context)


@preview.register
def _item(item: Item, library: Library) -> SafeString:
    facts = [("Tags", ", ".join(item.tags)), ("Its move", _names(library.moves, [item.move]))]
    return render_to_string(
        "catalog/card.html", {"entry": item, "note": f"Wealth {item.wealth}", "facts": facts}
    )


@preview.register
def _storybook(book: Storybook, library: Library) -> SafeString:
    stats = ("courage", "brawn", "cunning", "wisdom")
    facts = [
        *(
            (line.name, ", ".join(f"{stat.title()} {signed(getattr(line, stat))}" for stat in stats))
            for line in book.stat_lines
        ),
        (f"Starts with {book.starting_moves} of", _names(library.moves, book.moves)),
        ("Items", _names(library.items, book.starting_items)),
    ]
    note = f"Best at {book.best_stat.title()}"
    return render_to_string("catalog/card.html", {"entry": book, "note": note, "facts": facts})


@preview.register
def _realm_book(book: RealmBook, library: Library) -> SafeString:
    facts = [
        ("Moves", _names(library.moves, book.moves)),
        ("Gateways", ", ".join(gateway.name for gateway in book.gateways)),
        ("Improvements", "; ".join(each.label for each in book.improvements)),
    ]
    return render_to_string("catalog/card.html", {"entry": book, "facts": facts})


@preview.register
def _heroines(entry: HeroineEntry, library: Library) -> SafeString:
    schema = type(entry)
    own = [slot for slot in group_for(schema).slots if slot.name not in HeroineEntry.model_fields]
    facts = [(words.label_and_hint(schema, slot)[0], _in_a_line(getattr(entry, slot.name))) for slot in own]
    note = "Gentle" if entry.gentle else "For older players"
    return render_to_string("catalog/card.html", {"entry": entry, "note": note, "facts": facts})


def _in_a_line(value: str | tuple[str, ...]) -> str:
    return " · ".join(value) if isinstance(value, tuple) else getattr(value, "label", value)


def _names(entries: Any, keys: Any) -> str:
    return ", ".join(entries[key].name for key in keys if key)


def _chances(stat: int, sign: int) -> dict[str, Any]:
    ways = odds(stat * sign)
    return {"stat": signed(stat), **{band: round(100 * count / len(EVERY_THROW)) for band, count in ways}}


def _told(result: Result, library: Library) -> dict[str, Any]:
    lines = [_effect(effect, library) for effect in result.effects]
    return {"text": result.text, "lines": [*lines, *([_pick(result.pick)] if result.pick else [])]}


def _pick(pick: Pick) -> str:
    options = " · ".join(option.label for option in pick.options) or words.value_label("among", pick.among)
    return f"{pick.question} ({words.value_label('by', pick.by).lower()} picks {pick.count}) {options}"


def _effect(effect: Effect, library: Library) -> str:
    effects: Any = next(slot.control for slot in group_for(Result).slots if slot.name == "effects")
    return summary(effects.each, effect.model_dump(mode="json"), library)
