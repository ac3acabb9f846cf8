from typing import Any

from django import forms
from django.contrib import admin
from django.http import HttpRequest
from unfold.widgets import UnfoldAdminCheckboxSelectMultipleWidget

from campaigns.chronicle.pen import Pen
from campaigns.core.library import library_of
from campaigns.core.models import Campaign, Game
from campaigns.prep.rows import RowAdmin
from campaigns.prep.saving import put_back, run_action
from campaigns.table.founding import advanced_by_leave

FATE_MODES = [("auto", "Rolled for the players"), ("ask", "The players roll it"), ("off", "Not played")]

HELP = {
    "deadly": "Harm bites deeper, and hearts come back slowly.",
    "bargain": "Everyone has the optional move for striking deals.",
    "alternate_spells": "Casters pick what a spell does from a list, in place of earning boons.",
    "master_of_the_jinni": "Whoever holds a wishing item rolls to learn how many wishes it has for them.",
    "make_a_wish": "Each wish is rolled for, and may go awry.",
}


class CampaignForm(forms.ModelForm[Campaign]):
    may_advance = forms.MultipleChoiceField(
        label="May be advanced",
        help_text="These moves can be advanced only with your leave.",
        required=False,
        widget=UnfoldAdminCheckboxSelectMultipleWidget,
    )
    barred_storybooks = forms.MultipleChoiceField(
        label="Left out",
        help_text="Nobody can make a new character from these.",
        required=False,
        widget=UnfoldAdminCheckboxSelectMultipleWidget,
    )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if self.instance.game != Game.MIDSUMMER:
            del self.fields["may_advance"], self.fields["barred_storybooks"]
            return
        library = library_of(self.instance)
        fields: dict[str, Any] = self.fields
        for name, words in HELP.items():
            fields[name].help_text = words
        fields["test_fate"].choices = FATE_MODES
        fields["may_advance"].choices = [(key, library.moves[key].name) for key in advanced_by_leave(library)]
        fields["barred_storybooks"].choices = [(key, book.name) for key, book in library.storybooks.items()]

    def _get_validation_exclusions(self) -> set[str]:
        # The model would take an empty list for a missing value.
        return {*super()._get_validation_exclusions(), "may_advance", "barred_storybooks"}  # type: ignore[misc]


@admin.register(Campaign)
class CampaignAdmin(RowAdmin):
    """Campaigns are founded in the app, where the founder takes a seat."""

    icon = "tune"
    nav_order = 90
    blurb = "Its name, and the optional rules."
    form = CampaignForm
    fieldsets = [
        (None, {"fields": ["name", "deadly", "test_fate"]}),
        ("Optional moves", {"fields": ["bargain", "alternate_spells", "master_of_the_jinni", "make_a_wish"]}),
        ("Characters", {"fields": ["borrowed_moves", "may_advance", "barred_storybooks"]}),
    ]
    list_display = ["name", "game"]
    ordering = ["name"]
    actions = None

    def get_fieldsets(self, request: HttpRequest, obj: Any = None) -> Any:
        return (
            [(None, {"fields": ["name", "gentle"]})] if obj and obj.game == Game.HEROINE else self.fieldsets
        )

    def has_add_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def update_row(self, pen: Pen, row: Campaign, form: forms.ModelForm[Any]) -> None:
        options = {name: form.cleaned_data[name] for name in form.changed_data}
        renamed = {"name": options.pop("name")} if "name" in options else {}
        put_back(row)
        run_action(pen, "update-campaign", renamed | {"options": options})
