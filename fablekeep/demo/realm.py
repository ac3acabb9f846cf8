"""The sample campaign's realm, with a gateway of every sort to try."""

from collections.abc import Callable
from typing import Any

FEATURES = {
    "descriptions": (
        "It is always the last hour of dusk",
        "Gold that is dead leaves by morning",
        "The traffic overhead sounds like the sea",
    ),
    "inhabitants": ("Tall courtiers who cannot lie, and never need to", "Redcaps, kept for the door"),
    "powers": ("The Clerk of Promises", "The Thirteenth Godmother, still uninvited"),
}
GATEWAYS = (
    {"name": "A ring of toadstools on the roundabout"},
    {"name": "The last bus, one stop past the end of the line", "way": "way-in"},
    {"name": "The third arch of Midsummer Bridge", "state": "warded", "barred_by": "The toll"},
    {"name": "A little door in the hawthorn", "state": "keyed", "barred_by": "Golden Key"},
    {"name": "The Queen's own stair", "state": "blocked", "barred_by": "The ring road"},
)


def play(act: Callable[..., Any]) -> None:
    """Before the first scene, since making a realm would end it."""
    realm = act("create-realm", book="fairy-court", true_name="Elfhame", together=False).id
    for topic, lines in FEATURES.items():
        for text in lines:
            act("create-feature", realm=realm, topic=topic, text=text)
    for gateway in GATEWAYS:
        act("create-gateway", realm=realm, **gateway)
