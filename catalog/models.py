from typing import Any, ClassVar
from uuid import uuid4

from django.core.exceptions import ValidationError
from django.db import models
from django.dispatch import Signal
from pydantic import ValidationError as SchemaError

from catalog.schema import base, heroine, items, moves, narrating, realm_books, storybooks
from common.shapes import LINE_LENGTH, NAME_LENGTH, problems

catalog_changed = Signal()


class Pack(models.Model):
    key = models.SlugField(unique=True)
    name = models.CharField(max_length=NAME_LENGTH)
    revision = models.UUIDField(default=uuid4, editable=False)

    def __str__(self) -> str:
        return self.name

    def revise(self) -> None:
        """Call after changing entries, so that every process and phone drops what it remembered."""
        self.revision = uuid4()
        self.save(update_fields=["revision"])
        catalog_changed.send(Pack, pack=self)


class Entry(models.Model):
    """What is searched and filtered has a column. The rest of the entry's schema is in `definition`."""

    schema: ClassVar[type[base.Entry]]

    pack = models.ForeignKey(Pack, models.PROTECT, related_name="+")
    key = models.SlugField(max_length=NAME_LENGTH)
    name = models.CharField(max_length=NAME_LENGTH)
    origin = models.CharField(
        max_length=10,
        choices=[(origin.value, origin.title()) for origin in base.Origin],
        default=base.Origin.HOUSE.value,
        help_text="Book: the rulebook states it. Inferred: it follows from the book. House: our own.",
    )
    origin_note = models.CharField(
        max_length=LINE_LENGTH, blank=True, help_text="Which part is not the book's."
    )
    text = models.TextField(blank=True)
    definition = models.JSONField(default=dict, blank=True)
    retired = models.BooleanField(
        default=False, help_text="No longer offered, though whatever uses it keeps working."
    )
    shipped_digest = models.CharField(max_length=64, blank=True, editable=False)

    class Meta:
        abstract = True
        ordering = ["id"]
        constraints = [models.UniqueConstraint(fields=["pack", "key"], name="one_%(class)s_per_key")]

    def __str__(self) -> str:
        return self.name

    def clean(self) -> None:
        try:
            self.fill(self.value())
        except SchemaError as error:
            raise ValidationError([f"{path}: {text}" for path, text in problems(error).items()]) from None

    @classmethod
    def columns(cls) -> list[str]:
        return [field.name for field in cls._meta.fields if field.name in cls.schema.model_fields]

    def value(self) -> Any:
        columns = {name: getattr(self, name) for name in self.columns()}
        return self.schema.model_validate({**self.definition, **columns})

    def fill(self, value: base.Entry) -> None:
        for name, content in value.model_dump(mode="json", include=set(self.columns())).items():
            setattr(self, name, content)
        self.definition = value.model_dump(mode="json", exclude=set(self.columns()), exclude_defaults=True)


class Move(Entry):
    schema = moves.Move

    kind = models.CharField(max_length=20, choices=[(kind.value, kind.title()) for kind in moves.MoveKind])


class Item(Entry):
    schema = items.Item

    wealth = models.PositiveSmallIntegerField(choices=[(wealth, str(wealth)) for wealth in range(4)])
    tags = models.JSONField(default=list, blank=True)
    types = models.JSONField(default=list, blank=True)
    also_called = models.JSONField(default=list, blank=True)


class Storybook(Entry):
    schema = storybooks.Storybook


class RealmBook(Entry):
    schema = realm_books.RealmBook


class NarratorMove(Entry):
    schema = moves.NarratorMove


class MethodCategory(Entry):
    schema = narrating.MethodCategory

    class Meta(Entry.Meta):
        verbose_name_plural = "method categories"


class Principle(Entry):
    schema = narrating.Principle


class HeroineEntry(Entry):
    gentle = models.BooleanField(default=False)

    class Meta(Entry.Meta):
        abstract = True


class ChapterTemplate(HeroineEntry):
    schema = heroine.ChapterTemplate


class WayIn(HeroineEntry):
    schema = heroine.WayIn

    class Meta(Entry.Meta):
        verbose_name_plural = "ways in"


class Theme(HeroineEntry):
    schema = heroine.Theme


class ReadyCompanion(HeroineEntry):
    schema = heroine.ReadyCompanion


class ReadyAntagonist(HeroineEntry):
    schema = heroine.ReadyAntagonist


class ReadyChoice(HeroineEntry):
    schema = heroine.ReadyChoice


class Suggestion(HeroineEntry):
    schema = heroine.Suggestion

    kind = models.CharField(
        max_length=20,
        choices=[(kind.value, kind.label) for kind in heroine.SuggestionKind],
    )


SECTIONS: dict[str, type[Entry]] = {
    "moves": Move,
    "items": Item,
    "storybooks": Storybook,
    "realm_books": RealmBook,
    "narrator_moves": NarratorMove,
    "method_categories": MethodCategory,
    "principles": Principle,
    "suggestions": Suggestion,
    "ready_companions": ReadyCompanion,
    "ready_antagonists": ReadyAntagonist,
    "ready_choices": ReadyChoice,
    "chapter_templates": ChapterTemplate,
    "ways_in": WayIn,
    "themes": Theme,
}


def sections_of(game: str) -> dict[str, type[Entry]]:
    return {section: model for section, model in SECTIONS.items() if model.schema.game == game}
