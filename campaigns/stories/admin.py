"""The words of a campaign's stories and their people. What the rules decide is changed only by playing."""

from typing import Any, ClassVar

from django import forms
from django.contrib import admin
from django.http import HttpRequest
from django.utils.html import format_html, format_html_join
from unfold.widgets import UnfoldAdminSelectWidget, UnfoldAdminTextInputWidget

from campaigns.chronicle.pen import Pen
from campaigns.core.library import library_of
from campaigns.core.models import Game
from campaigns.core.viewers import Viewer
from campaigns.prep.requests import PrepRequest, narrator_of
from campaigns.prep.rows import RowAdmin
from campaigns.stories.models import Antagonist, Companion, Heroine, SecretKind, Story, StorySecret, World
from campaigns.stories.secrets import keep_secret
from campaigns.stories.tale.telling import get_tale
from common.shapes import LINE_LENGTH
from rules.heroine.values import Phase


class MadeInPlay(RowAdmin):
    game = Game.HEROINE
    through_actions = True
    actions = None
    search_fields: ClassVar[Any] = ("name",)

    def has_add_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False


class SecretsForm(forms.ModelForm[Story]):
    request: PrepRequest
    theme = forms.ChoiceField(required=False, widget=UnfoldAdminSelectWidget)
    plan = forms.CharField(
        label="The antagonist's plan",
        required=False,
        max_length=LINE_LENGTH,
        widget=UnfoldAdminTextInputWidget,
    )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        viewer = narrator_of(self.request)
        fields: dict[str, Any] = self.fields
        themes = library_of(viewer.campaign).themes
        fields["theme"].choices = [("", "—"), *((key, theme.name) for key, theme in themes.items())]
        for secret in viewer.rows(StorySecret).filter(story=self.instance):
            self.initial[secret.kind] = secret.text


@admin.register(Story)
class StoryAdmin(MadeInPlay):
    icon = "auto_stories"
    nav_order = 10
    blurb = "Each story's title, its secrets and its tale."
    list_display = ("__str__", "heroine", "phase", "chapter", "narrator")
    list_select_related = ("heroine", "narrator")
    search_fields = ("title", "heroine__name")
    readonly_fields = ("tale",)

    def get_fieldsets(self, request: HttpRequest, obj: Any = None) -> Any:
        secrets = [("The narrator's secrets", {"fields": SecretKind.values})] if _plots(request, obj) else []
        return [(None, {"fields": ["title", "hope"]}), *secrets, (None, {"fields": ["tale"]})]

    def get_form(self, request: Any, obj: Any = None, change: bool = False, **kwargs: Any) -> Any:
        own = {"form": SecretsForm} if _plots(request, obj) else {}
        return super().get_form(request, obj, change, **kwargs, **own)

    def update_row(self, pen: Pen, row: Any, form: forms.ModelForm[Any]) -> None:
        for kind in SecretKind:
            if kind in form.changed_data:
                keep_secret(pen, row, kind, form.cleaned_data[kind])
        if set(form.changed_data) - set(SecretKind):
            super().update_row(pen, row, form)

    def tale(self, story: Story) -> str:
        parts = (
            format_html(
                "<p><strong>{}</strong></p>{}<br>",
                part.heading,
                format_html_join("", "<p>{}</p>", zip(part.paragraphs)),
            )
            for part in get_tale(Viewer(story.campaign, None), story.id).parts
        )
        return format_html_join("", "{}", zip(parts))


def _plots(request: HttpRequest, story: Story | None) -> bool:
    return story is not None and story.phase != Phase.ENDED and narrator_of(request).narrates


@admin.register(Heroine)
class HeroineAdmin(MadeInPlay):
    icon = "face_3"
    nav_order = 11
    blurb = "Who they are, and what is hard for them at home."
    fields = ("name", "age", "look", "home", "struggle")
    list_display = ("name", "age", "struggle")


@admin.register(Companion)
class CompanionAdmin(MadeInPlay):
    icon = "pets"
    nav_order = 12
    blurb = "The friends met along the way."
    fields = ("name", "look", "talent", "flaw", "reason", "trouble")
    list_display = ("name", "look")


@admin.register(Antagonist)
class AntagonistAdmin(MadeInPlay):
    icon = "theater_comedy"
    nav_order = 13
    blurb = "Their plans are kept with their stories."
    fields = list_display = ("name", "look")


@admin.register(World)
class WorldAdmin(MadeInPlay):
    icon = "public"
    nav_order = 14
    blurb = "The Other Worlds, ready to be visited again."
    fields = list_display = ("name", "description")
