"""Who and what has a history, and how to know them in a line that holds only their name."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable
from typing import NamedTuple

from campaigns.characters.models import Character, Item, Npc
from campaigns.core.rows import Row
from campaigns.stories.models import Antagonist, Companion, Heroine

SUBJECTS: dict[str, type[Row]] = {
    "characters": Character,
    "npcs": Npc,
    "items": Item,
    "heroines": Heroine,
    "companions": Companion,
    "antagonists": Antagonist,
}
MODELS = {model._meta.model_name: model for model in SUBJECTS.values()}
REMEMBER = "remember"


class Named(NamedTuple):
    id: str
    name: str


def name_column(model: type[Row]) -> str:
    return "true_name" if model is Character else "name"


def known_by_name(model: type[Row], verb: str) -> bool:
    """What can be secret is in a line by its id, except in the table's own words."""
    return not model.secretive or (model is Npc and verb == REMEMBER)


def named_in(text: str, cast: Iterable[Named], at_hand: Collection[str]) -> set[str]:
    """The longest name wins, so Jack is not found in "Jack Frost".

    Of several with one name, it is those whom the entry has to do with, or else the last in the cast.
    """
    bearers = defaultdict(list)
    text = _plain(text)
    for id, name in cast:
        if name and _plain(name) in text:
            bearers[_plain(name)].append(id)
    if not bearers:
        return set()
    names = "|".join(map(re.escape, sorted(bearers, key=len, reverse=True)))
    return {
        id
        for name in re.findall(rf"(?<!\w)(?:{names})(?!\w)", text)
        for id in [id for id in bearers[name] if id in at_hand] or bearers[name][-1:]
    }


def _plain(words: str) -> str:
    return words.replace("The ", "the ")
