"""What a Heroine table draws on. None of it is a rule: these are things to say when nothing comes to mind."""

from enum import StrEnum
from typing import Annotated, ClassVar

from pydantic import Field

from catalog.schema.base import Entry, Game
from common.shapes import Line, Name


class HeroineEntry(Entry):
    game: ClassVar[Game] = Game.HEROINE

    gentle: bool = False
    """Right for young players. A gentle campaign offers nothing else."""


class ChapterTemplate(HeroineEntry):
    places: tuple[Line, ...] = ()
    """Where the chapter might open."""
    characters: tuple[Line, ...] = ()
    """Who might turn up."""
    challenges: tuple[Line, ...] = ()
    """Questions that its Challenge might ask of the heroine."""


class WayIn(HeroineEntry):
    """A gateway into the Other World. Midsummer's gateways, which lead to realms, are another thing."""

    examples: tuple[Line, ...] = ()
    """How it might happen."""


class Theme(HeroineEntry):
    tips: tuple[Line, ...] = ()
    """How the narrator can bring it out."""


class ReadyCompanion(HeroineEntry):
    look: Line
    talent: Line
    flaw: Line
    reason: Line
    """Why they like the heroine."""
    trouble: Line
    """What is wrong when she meets them."""


class ReadyAntagonist(HeroineEntry):
    look: Line
    plan: Line


class ReadyChoice(HeroineEntry):
    """Its name is the question that the narrator asks."""

    options: Annotated[tuple[Name, ...], Field(min_length=2)]
    """Two or more."""


class SuggestionKind(StrEnum):
    HEROINE_NAME = "heroine-name"
    HEROINE_LOOK = "heroine-look"
    HOME = "home"
    STRUGGLE = "struggle"
    EVERYDAY_CONFLICT = "everyday-conflict"
    COMPANION_NAME = "companion-name"
    COMPANION_LOOK = "companion-look"
    TALENT = "talent"
    FLAW = "flaw"
    REASON = "reason"
    TROUBLE = "trouble"
    ANTAGONIST_NAME = "antagonist-name"
    PLAN = "plan"
    WORLD = "world"
    HELPFUL_EVENT = "helpful-event"
    INJURY = "injury"
    DIVISION = "division"
    ENDING = "ending"

    @property
    def label(self) -> str:
        return self.replace("-", " ").capitalize()


class Suggestion(HeroineEntry):
    """Its name is the words that a tap puts in the field."""

    kind: SuggestionKind
