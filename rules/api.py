"""The rules with no campaign: nothing is stored, and nobody need sign in."""

from typing import Annotated, Any

from pydantic import Field

from catalog.library import site_library
from catalog.schema.base import Size, Stat, Wealth
from catalog.schema.effects import Strength
from catalog.schema.items import PLAIN_TAGS, Rating
from catalog.schema.moves import Move
from catalog.schema.storybooks import StatValue
from common.refusals import Malformed
from common.rest.endpoints import route, stateless
from common.shapes import Count, Delta, Flag, Input, Key, Shape
from rules.dice import Dice, Modifier, throw, working
from rules.heroine.api import challenge
from rules.midsummer import arms, bands, creation, harm, rolling
from rules.midsummer.improvements import ADVANCED_IMPROVEMENTS
from rules.midsummer.sheets import Sheet
from rules.midsummer.world import QUESTIONS, WorldQuestion

TABLE_SIZES = range(13)


class StatsInput(Input):
    courage: StatValue = 0
    brawn: StatValue = 0
    cunning: StatValue = 0
    wisdom: StatValue = 0
    popularity: StatValue = 0

    def by_stat(self) -> dict[Stat, int]:
        return {stat: getattr(self, stat) for stat in Stat}


class ResolveInput(Input):
    move: Key
    stats: StatsInput = StatsInput()
    wealth: Wealth = 0
    """Of the offer, for a move that adds it."""
    boons: Delta = 0
    advanced: Flag = False
    dice: Dice | None = None


class Resolution(Shape):
    dice: list[int]
    real_dice: bool
    modifiers: list[Modifier]
    total: int
    working: str
    band: bands.Band
    text: str
    effects: list[dict[str, Any]]
    picks: list[dict[str, Any]]


class OddsInput(Input):
    modifier: Annotated[int, Field(ge=-99, le=99)] = 0


class HarmInput(Input):
    weapon: Strength | None = None
    """Left out, the attacker is unarmed."""
    fixed: Count | None = None
    weapon_magical: Flag = False
    armor: Strength = 0
    armor_magical: Flag = False
    attacker: Size = Size.INDIVIDUAL
    defender: Size = Size.INDIVIDUAL
    terrible: Strength = 0
    """How many times terrible harm was picked."""
    avoid: Strength = 0
    """How many times avoiding serious harm was picked."""
    deadly: Flag = False


class ItemBudget(Shape):
    popularity: int
    wealth: int


class AdvancedImprovement(Shape):
    key: str
    label: str
    text: str


class Figures(Shape):
    advanced_improvements: list[AdvancedImprovement]
    weapons: list[arms.Preset]
    armor: list[arms.Preset]
    tags: list[str]
    """The item tags that take no number."""
    popularity_scales: list[list[int]]
    """By how many other players there are, and then by how many of them name a deed."""
    item_budgets: list[ItemBudget]


def resolve(data: ResolveInput) -> Resolution:
    """Roll a move for the given stats."""
    move: Move | None = site_library().moves.get(data.move)
    if move is None:
        raise Malformed({"move": f"The catalog has no move with the key {data.move}"})
    sheet = Sheet(
        name="The character",
        stats=data.stats.by_stat(),
        taken=(move,),
        options=frozenset([move.optional] if move.optional else []),
        advanced=frozenset([move.key] if data.advanced else []),
    )
    takes_boons = data.boons and move.roll and move.roll.takes_boons
    boons = (Modifier(value=data.boons, label="boons"),) if takes_boons else ()
    thrown = data.dice or throw()
    outcome = rolling.resolve(sheet, move, rolling.Attempt(wealth=data.wealth, boons=boons), thrown)
    pick = outcome.result.pick
    return Resolution(
        dice=thrown,
        real_dice=data.dice is not None,
        modifiers=outcome.modifiers,
        total=outcome.total,
        working=working(thrown, outcome.modifiers),
        band=outcome.band,
        text=outcome.result.text,
        effects=[effect.model_dump(mode="json") for effect in outcome.result.effects],
        picks=[pick.model_dump(mode="json")] if pick else [],
    )


def work_out_harm(data: HarmInput) -> harm.Wound:
    """Work out the harm of one blow."""
    if data.fixed is not None:
        if data.weapon is not None:
            raise Malformed({"fixed": "Give a weapon or a fixed amount, not both"})
        return harm.fixed_harm(data.fixed)
    weapon = harm.UNARMED if data.weapon is None else harm.Weapon(data.weapon, data.weapon_magical)
    attacker = harm.Fighter(weapon, size=data.attacker)
    defender = harm.Fighter(armor=(Rating(data.armor, data.armor_magical),), size=data.defender)
    return harm.work_out(attacker, defender, terrible=data.terrible, avoid=data.avoid, deadly=data.deadly)


def figures() -> Figures:
    """Sample weapon and armor ratings, a new character's wealth in items, and the advanced improvements."""
    budgets = [ItemBudget(popularity=fame, wealth=wealth) for fame, wealth in creation.ITEM_BUDGETS.items()]
    advanced = [AdvancedImprovement.model_validate(option) for option in ADVANCED_IMPROVEMENTS]
    return Figures(
        advanced_improvements=advanced,
        weapons=arms.WEAPON_PRESETS,
        armor=arms.ARMOR_PRESETS,
        tags=list(PLAIN_TAGS),
        popularity_scales=[[creation.popularity(n, size) for n in range(size + 1)] for size in TABLE_SIZES],
        item_budgets=budgets,
    )


class WorldQuestions(Shape):
    questions: list[WorldQuestion]


def world_questions() -> WorldQuestions:
    """The five questions that a table settles about its world."""
    return WorldQuestions(questions=list(QUESTIONS.values()))


def odds(data: OddsInput) -> bands.Odds:
    """The chance of each band, for a modifier."""
    return bands.odds(data.modifier)


urlpatterns = [
    route("rules/resolve/", "rules", public=True, post=stateless(resolve)),
    route("rules/odds/", "rules", public=True, get=stateless(odds)),
    route("rules/harm/", "rules", public=True, post=stateless(work_out_harm)),
    route("rules/challenge/", "rules", public=True, post=stateless(challenge)),
    route("rules/figures/", "rules", public=True, get=stateless(figures)),
    route("rules/world/", "rules", public=True, get=stateless(world_questions)),
]
