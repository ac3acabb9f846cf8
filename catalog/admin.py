"""The site's catalog, for its curators. Every section has the same pages, made from its schema."""

from typing import Any

from django import forms
from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import path, reverse
from django.views.decorators.http import require_POST
from unfold.admin import ModelAdmin
from unfold.decorators import display

from catalog.forms.fields import DefinitionField, starting_draft
from catalog.library import site_library
from catalog.models import SECTIONS, Entry, HeroineEntry, Item, Move, Pack, Suggestion
from catalog.shipped import digest, is_edited, shipped_version
from common.admin import MissingIsNotFound
from common.database import site_transaction

ICONS = {
    "moves": "casino",
    "items": "diamond",
    "storybooks": "auto_stories",
    "realm_books": "castle",
    "ways_in": "door_open",
    "themes": "theater_comedy",
    "ready_companions": "pets",
    "ready_antagonists": "crown",
    "ready_choices": "signpost",
    "suggestions": "lightbulb",
}


class EntryForm(forms.ModelForm[Entry]):
    data: Any

    entry = forms.Field()
    opened_at = forms.CharField(required=False, widget=forms.HiddenInput)

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        row = self.instance
        self.fields["entry"] = definition_field(type(row), row.key)
        self.initial["entry"] = row.value().model_dump(mode="json") if row.pk else starting_draft(row.schema)
        if row.pk:
            self.initial["opened_at"] = digest(row.value())
        else:
            row.pack = Pack.objects.get(key=row.schema.game)

    def clean(self) -> None:
        entry, row = self.cleaned_data.get("entry"), self.instance
        if entry is None:
            return
        if not row.pk and type(row)._default_manager.filter(key=entry.key).exists():
            raise forms.ValidationError(
                f"The catalog has “{entry.key}” already. Give this another name or short name."
            )
        if self.cleaned_data.get("opened_at") != self.initial.get("opened_at", ""):
            self.data = self.data.copy()
            self.data["opened_at"] = self.initial.get("opened_at", "")
            raise forms.ValidationError(
                "Somebody changed this while the page was open. Save again to put yours in its place."
            )
        row.fill(entry)

    def _post_clean(self) -> None:
        # The entry as a whole is checked against its schema, which means nothing while a field is wrong.
        if not self.errors:
            super()._post_clean()  # type: ignore[misc]


def definition_field(model: type[Entry], key: str) -> DefinitionField:
    """Sheets refer to an entry by its key, so that is settled once it is saved."""
    url = reverse(f"admin:catalog_{model._meta.model_name}_redraw", query={"key": key} if key else None)
    return DefinitionField(model.schema, site_library(), fixed={"key": key} if key else {}, redraw_url=url)


class EntryAdmin(MissingIsNotFound, ModelAdmin):  # type: ignore[misc]
    form = EntryForm
    change_form_template = "catalog/change_form.html"
    list_display = ["name", "origin_label", "status"]
    list_filter = ["origin", "retired"]
    list_before_template: Any = "catalog/files_link.html"
    search_fields = ["name", "text"]
    ordering = ["name"]
    warn_unsaved_form = True

    @property
    def section(self) -> str:
        return next(section for section, model in SECTIONS.items() if model is self.model)

    @property
    def nav_section(self) -> str:
        return str(self.model.schema.game)

    @property
    def icon(self) -> str:
        return ICONS.get(self.section, "menu_book")

    @display(
        description="Origin",
        ordering="origin",
        label={"book": "success", "inferred": "info", "house": "warning"},
    )
    def origin_label(self, entry: Entry) -> str:
        return entry.origin

    def status(self, entry: Entry) -> str:
        if entry.retired:
            return "Retired"
        if not entry.shipped_digest:
            return "Added here"
        return "Changed here" if is_edited(entry) else "As shipped"

    def get_fields(self, request: HttpRequest, obj: Entry | None = None) -> Any:
        if obj and not self.has_change_permission(request, obj):
            return ["name", "text", "origin", "retired"]
        return ["entry", "retired", "opened_at"] if obj else ["entry", "retired"]

    def has_delete_permission(self, request: HttpRequest, obj: Entry | None = None) -> bool:
        return False

    def render_change_form(self, request: Any, context: dict[str, Any], *args: Any, **kwargs: Any) -> Any:
        row = context["original"]
        context |= {
            "section": self.section,
            "game": self.model.schema.game,
            "can_restore": row and row.shipped_digest and is_edited(row),
        }
        return super().render_change_form(request, context, *args, **kwargs)

    def save_model(self, request: HttpRequest, obj: Any, form: Any, change: Any) -> None:
        obj.save()
        obj.pack.revise()
        for warning in getattr(obj.value(), "warnings", ()):
            messages.warning(request, warning)

    def get_urls(self) -> Any:
        guarded, name = self.admin_site.admin_view, f"catalog_{self.opts.model_name}"
        return [
            path("redraw/", guarded(require_POST(self.redraw)), name=f"{name}_redraw"),
            path("<int:id>/restore/", guarded(require_POST(self.restore)), name=f"{name}_restore"),
            *super().get_urls(),
        ]

    def redraw(self, request: HttpRequest) -> HttpResponse:
        if not (self.has_change_permission(request) or self.has_add_permission(request)):
            raise PermissionDenied
        return definition_field(self.model, request.GET.get("key", "")).widget.redraw(request.POST)

    def restore(self, request: HttpRequest, id: int) -> HttpResponse:
        if not self.has_change_permission(request):
            raise PermissionDenied
        with site_transaction():
            row = get_object_or_404(self.model, id=id)
            if shipped := shipped_version(row):
                row.fill(shipped)
                row.shipped_digest = digest(shipped)
                row.save()
                row.pack.revise()
                self.log_change(request, row, "Went back to the shipped version.")
                messages.success(request, f"{row} is as shipped again.")
            else:
                messages.error(request, f"Fablekeep does not ship {row}, so there is nothing to go back to.")
        return redirect(f"admin:catalog_{self.opts.model_name}_change", id)


class MoveAdmin(EntryAdmin):
    list_display = ["name", "kind", "origin_label", "status"]
    list_filter = ["kind", "origin", "retired"]


class ItemAdmin(EntryAdmin):
    list_display = ["name", "wealth", "tag_list", "origin_label", "status"]
    list_filter = ["wealth", "origin", "retired"]

    @admin.display(description="Tags")
    def tag_list(self, item: Item) -> str:
        return "; ".join(item.tags)


class HeroineAdmin(EntryAdmin):
    list_display = ["name", "gentle", "status"]
    list_filter = ["gentle", "retired"]


class SuggestionAdmin(HeroineAdmin):
    list_display = ["name", "kind", "gentle", "status"]
    list_filter = ["kind", "gentle", "retired"]
    ordering = ["kind", "name"]


ADMINS: dict[type[Entry], type[EntryAdmin]] = {Move: MoveAdmin, Item: ItemAdmin, Suggestion: SuggestionAdmin}
for model in SECTIONS.values():
    admin.site.register(
        model, ADMINS.get(model, HeroineAdmin if issubclass(model, HeroineEntry) else EntryAdmin)
    )
