from typing import Any

from django import forms
from django.contrib import admin
from django.db.models import QuerySet
from unfold.widgets import UnfoldAdminTextInputWidget

from campaigns.characters.models import Condition, Item, Npc
from campaigns.core.models import Game
from campaigns.core.rows import Audience
from campaigns.prep.requests import PrepRequest
from campaigns.prep.rows import RowAdmin, RowInline
from campaigns.prep.saving import run_action
from catalog.schema.base import Size

SIZES = {size.value: size.replace("-", " ").capitalize() for size in Size}
HELP = {
    "goal": "What they want. The table reads it once they are revealed.",
    "has_leader": "A band with a leader has one more heart.",
    "weapon": "The harm that they deal.",
    "offstage": "Sent out of the scene.",
    "casualties": "Whom a band has lost.",
}


class NpcForm(forms.ModelForm[Npc]):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for name in HELP.keys() & self.fields.keys():
            self.fields[name].help_text = HELP[name]
        if isinstance(size := self.fields.get("size"), forms.ChoiceField):
            size.choices = list(SIZES.items())
        if self.instance._state.adding:
            for name in {"hearts", "max_hearts"} & self.fields.keys():
                self.fields[name].required = False
                self.fields[name].help_text = "Left empty, it follows from the size."

    def _get_validation_exclusions(self) -> set[str]:
        # The action fits the hearts to the size, and says what is wrong with them in better words.
        return {*super()._get_validation_exclusions(), "hearts", "max_hearts"}  # type: ignore[misc]


class TagsField(forms.CharField):
    widget = UnfoldAdminTextInputWidget

    def prepare_value(self, value: Any) -> Any:
        return "; ".join(value) if isinstance(value, list) else value

    def to_python(self, value: Any) -> Any:
        return [tag.strip() for tag in (super().to_python(value) or "").split(";") if tag.strip()]


class GearForm(forms.ModelForm[Item]):
    tags = TagsField(required=False, help_text="Such as: weapon 2; magical")


class GearInline(RowInline):
    model = Item
    fk_name = "npc"
    form = GearForm
    fields = ["name", "description", "tags", "wealth"]
    verbose_name_plural = "Gear"
    through_actions = True


class ConditionInline(RowInline):
    model = Condition
    fk_name = "npc"
    fields = ["name", "kind", "detail"]
    through_actions = True


class SizeFilter(admin.SimpleListFilter):
    title = parameter_name = "size"

    def lookups(self, request: Any, model_admin: Any) -> list[tuple[str, str]]:
        return list(SIZES.items())

    def queryset(self, request: Any, queryset: QuerySet[Npc]) -> QuerySet[Npc]:
        return queryset.filter(size=self.value()) if self.value() else queryset


@admin.register(Npc)
class NpcAdmin(RowAdmin):
    game = Game.MIDSUMMER
    icon = "theater_comedy"
    nav_order = 30
    blurb = "People, bands and monsters."
    through_actions = True
    form = NpcForm
    fieldsets = [
        (None, {"fields": ["name", "goal", "nature", "need", "audience"]}),
        (
            "In a fight",
            {"fields": ["size", "has_leader", "weapon", "weapon_magical", "armor", "armor_magical"]},
        ),
        ("Just now", {"fields": ["hearts", "max_hearts", "stunned", "offstage", "casualties"]}),
        ("Ties", {"fields": ["follows", "true_love"]}),
    ]
    inlines = [GearInline, ConditionInline]
    list_display = ["name", "goal", "size_name", "hearts_left", "known_to"]
    list_filter = [SizeFilter, "follows"]
    search_fields = ["name", "goal"]
    ordering = ["name", "position"]
    actions = ["reveal", "hide"]
    list_before_template = "imports/npcs_link.html"

    @admin.display(description="Size", ordering="size")
    def size_name(self, npc: Npc) -> str:
        return SIZES[npc.size]

    @admin.display(description="Hearts", ordering="hearts")
    def hearts_left(self, npc: Npc) -> str:
        return f"{npc.hearts} of {npc.max_hearts}" if npc.hearts else "Taken out"

    @admin.display(description="Who knows", ordering="audience")
    def known_to(self, npc: Npc) -> str:
        return "The whole table" if npc.audience == Audience.TABLE else "Only the narrator"

    @admin.action(description="Reveal to the table")
    def reveal(self, request: PrepRequest, npcs: QuerySet[Npc]) -> None:
        _show_to(request, npcs, Audience.TABLE)

    @admin.action(description="Hide from the table")
    def hide(self, request: PrepRequest, npcs: QuerySet[Npc]) -> None:
        _show_to(request, npcs, Audience.NARRATOR)


def _show_to(request: PrepRequest, npcs: QuerySet[Npc], audience: Audience) -> None:
    for npc in npcs.exclude(audience=audience):
        run_action(request.pen, "update-npc", {"audience": audience}, npc.id)
