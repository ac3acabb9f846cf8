"""What a drop-down list offers, as groups of values and their labels."""

from collections import defaultdict

from catalog.forms.controls import Choice
from catalog.forms.words import plain, value_label
from catalog.schema.base import Stat
from catalog.schema.items import PLAIN_TAGS
from catalog.schema.library import Library

Groups = dict[str, list[tuple[object, str]]]


def _ratings(what: str) -> list[str]:
    outright = [f"{magic}{what} {rating}" for magic in ("", "magical ") for rating in range(7)]
    return [*outright, *(f"{magic}{what} +{more}" for magic in ("", "magical ") for more in (1, 2, 3))]


TAGS = {
    "Weapon": _ratings("weapon"),
    "Armor": _ratings("armor"),
    "Stat bonus": [f"{stat.title()} +{bonus}" for stat in Stat for bonus in (1, 2, 3)],
    "Other": sorted(PLAIN_TAGS),
}


def on_offer(choice: Choice, name: str, library: Library, chosen: object) -> Groups:
    """Whatever is chosen already is among them, even if it is retired or unusual."""
    groups: Groups = defaultdict(list)
    if choice.section:
        for entry in sorted(getattr(library, choice.section).values(), key=lambda entry: entry.name):
            if entry.key == chosen or not library.is_retired(entry):
                groups[plain(getattr(entry, "kind", ""))].append((entry.key, entry.name))
    elif choice.tags:
        groups.update({title: [(tag, tag) for tag in tags] for title, tags in TAGS.items()})
    else:
        groups[""] = [(value, value_label(name, value)) for value in choice.values]
    if chosen not in (None, "") and all(value != chosen for group in groups.values() for value, _ in group):
        groups[""].append((chosen, str(chosen)))
    return dict(sorted(groups.items())) if choice.section else groups
