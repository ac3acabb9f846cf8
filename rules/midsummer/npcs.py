"""Making up an NPC on the spot: a name, and the figures of a band or a monster."""

from collections.abc import Iterable
from itertools import product
from random import Random

from catalog.schema.base import Size
from common.shapes import Shape

FAIRYTALES = (
    "Anansi", "Baba Yaga", "Bearskin", "Black Annis", "Bluebeard", "Brother Lustig", "Clever Elsie",
    "Donkeyskin", "Faithful Henry", "Father Frost", "Fitcher", "Godfather Death", "Hans My Hedgehog",
    "Iron John", "Jack Frost", "Jenny Greenteeth", "Jorinda", "Kate Crackernuts", "King Thrushbeard",
    "Koschei", "Maid Maleen", "Molly Whuppie", "Morgiana", "Mother Holle", "Mr Fox", "Old Rinkrank",
    "Ole Lukøje", "Reynard", "Ricky of the Tuft", "Tam Lin", "Tattercoats", "Tatterhood", "The Goose Girl",
    "The Sandman", "The Snow Queen", "Tom Tit Tot", "Urashima Tarō", "Yuki-onna",
)  # fmt: skip
FIRST_NAMES = (
    "Amara", "Bea", "Colin", "Dev", "Doreen", "Farid", "Gail", "Hana", "Imogen", "Jun", "Keith", "Lucia",
    "Marek", "Nadia", "Omar", "Priya", "Ray", "Sunil", "Tess", "Yusuf",
)  # fmt: skip
SURNAMES = (
    "Abbott", "Bellamy", "Chaudhry", "Dunn", "Eze", "Ferreira", "Gorski", "Haddad", "Ito", "Larkin", "Mensah",
    "Novak", "Okafor", "Pike", "Quinn", "Reyes", "Singh", "Tran", "Varga", "Webb",
)  # fmt: skip


class NpcKind(Shape):
    key: str
    name: str
    text: str
    size: Size = Size.INDIVIDUAL
    has_leader: bool = False
    weapon: int = 1
    weapon_magical: bool = False
    armor: int = 0
    armor_magical: bool = False


NPC_KINDS = (
    NpcKind(key="individual", name="Somebody", text="Two hearts, and whatever comes to hand."),
    NpcKind(
        key="small-band",
        name="A small band",
        text="A handful who fight as one.",
        size=Size.SMALL_BAND,
        weapon=2,
    ),
    NpcKind(
        key="led-band",
        name="A band with a leader",
        text="Somebody holds them together, for a fourth heart.",
        size=Size.SMALL_BAND,
        has_leader=True,
        weapon=2,
    ),
    NpcKind(
        key="plentiful-band",
        name="A plentiful band",
        text="A mob, a host or a horde.",
        size=Size.PLENTIFUL_BAND,
        weapon=2,
    ),
    NpcKind(
        key="huge-monster",
        name="A huge monster",
        text="So big that it fights as a small band.",
        size=Size.SMALL_BAND,
        weapon=3,
    ),
    NpcKind(
        key="fanged-monster",
        name="A fanged monster",
        text="Its teeth, claws or breath are a magical weapon 4.",
        weapon=4,
        weapon_magical=True,
    ),
    NpcKind(
        key="scaled-monster",
        name="A scaled monster",
        text="Its hide is magical armor 2.",
        weapon=2,
        armor=2,
        armor_magical=True,
    ),
)


def fairytale_names(more: Iterable[str], taken: Iterable[str], chance: Random, count: int) -> list[str]:
    """There is only one of each fairytale, so a name that is taken is not suggested again."""
    gone = set(map(_plain, taken))
    names = list({_plain(name): name for name in (*FAIRYTALES, *more) if _plain(name) not in gone}.values())
    return chance.sample(names, min(count, len(names)))


def mundane_names(chance: Random, count: int) -> list[str]:
    return [" ".join(name) for name in chance.sample(list(product(FIRST_NAMES, SURNAMES)), count)]


def _plain(name: str) -> str:
    return name.casefold().removeprefix("the ")
