from typing import Any

from django import forms
from django.contrib import admin
from unfold.widgets import UnfoldAdminSelectWidget

from campaigns.adversaries.models import Adversary
from campaigns.characters.models import Character, Npc
from campaigns.chronicle.pen import Pen
from campaigns.core.models import Game
from campaigns.diary.models import OpenQuestion, Relationship
from campaigns.prep.forms import within_campaign
from campaigns.prep.requests import PrepRequest
from campaigns.prep.rows import RowAdmin
from campaigns.prep.saving import run_action


class NewLineForm(forms.ModelForm[Relationship]):
    request: PrepRequest
    source = forms.ChoiceField(label="From", widget=UnfoldAdminSelectWidget)
    target = forms.ChoiceField(label="To", widget=UnfoldAdminSelectWidget)

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        people = [
            (title, [(str(each.id), str(each)) for each in within_campaign(self.request, rows)])
            for title, rows in (("The party", Character.objects.all()), ("NPCs", Npc.objects.all()))
        ]
        for end in ("source", "target"):
            self.fields[end].choices = [("", "—"), *people]  # type: ignore[attr-defined]

    def clean_target(self) -> Any:
        if self.cleaned_data["target"] == self.cleaned_data.get("source"):
            raise forms.ValidationError("A line joins two different people.")
        return self.cleaned_data["target"]


@admin.register(Relationship)
class RelationshipAdmin(RowAdmin):
    game = Game.MIDSUMMER
    icon = "hub"
    nav_order = 40
    blurb = "The lines of the diary's map: who is what to whom."
    through_actions = True
    list_display = ("__str__", "mutual", "meant_for", "told_to")
    list_filter = ("meant_for",)
    list_select_related = (*Relationship.belongs_to, "told_to")
    search_fields = (
        "label",
        "from_character__true_name",
        "from_npc__name",
        "to_character__true_name",
        "to_npc__name",
    )

    def get_fields(self, request: Any, obj: Any = None) -> Any:
        words = ("label",) if obj else ("source", "label", "target")
        return (*words, "mutual", "meant_for", "told_to")

    def get_form(self, request: Any, obj: Any = None, change: bool = False, **kwargs: Any) -> Any:
        return super().get_form(request, obj, change, **kwargs, **{} if obj else {"form": NewLineForm})

    def create_row(self, pen: Pen, row: Any, form: forms.ModelForm[Any]) -> Any:
        values = dict(form.cleaned_data)
        values["audience"] = values.pop("meant_for")
        return run_action(pen, "create-relationship", values | {"id": row.id})


class QuestionForm(forms.ModelForm[OpenQuestion]):
    stake_of = forms.ModelChoiceField(
        Adversary.objects.all(),
        required=False,
        empty_label="—",
        label="Make it a stake of",
        help_text="It then moves to that adversary's page.",
        widget=UnfoldAdminSelectWidget,
    )

    def clean(self) -> Any:
        if self.cleaned_data.get("character") and self.cleaned_data.get("npc"):
            self.add_error("npc", "A question is about one person at most.")
        return super().clean()


@admin.register(OpenQuestion)
class OpenQuestionAdmin(RowAdmin):
    game = Game.MIDSUMMER
    icon = "help"
    nav_order = 41
    blurb = "What nobody knows yet. Any of it can become a stake."
    form = QuestionForm
    fields = ("text", "character", "npc", "answer", "audience", "stake_of")
    list_display = ("text", "about", "answer", "audience")
    list_select_related = ("character", "npc")
    search_fields = ("text", "answer")

    def about(self, question: OpenQuestion) -> Any:
        return question.character or question.npc

    def save_related(self, request: Any, form: Any, formsets: Any, change: Any) -> None:
        super().save_related(request, form, formsets, change)
        if adversary := form.cleaned_data["stake_of"]:
            run_action(request.pen, "stake-question", {"question": form.instance, "adversary": adversary})
            # There is no question left to go on editing.
            request.POST = request.POST.copy()
            request.POST.pop("_continue", None)
