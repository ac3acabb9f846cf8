"""What a page and its inlines share, and the inlines themselves."""

from typing import Any

from django.db.models import ForeignKey, QuerySet
from django.http import HttpRequest
from unfold.admin import StackedInline, TabularInline
from unfold.widgets import UnfoldAdminSelectWidget

from campaigns.chronicle.pen import Pen
from campaigns.core.models import Game
from campaigns.core.rows import Row
from campaigns.prep.forms import RowFormSet, with_row_form, within_campaign
from campaigns.prep.requests import narrator_of, plays
from campaigns.prep.saving import SavesRows


class Narrated(SavesRows):
    """Narrating is the only permission there is. Django's own, and the superuser's, count for nothing."""

    model: Any
    game: Game | None = None
    """Set, it is there only while a campaign of that game is open."""

    def get_exclude(self, request: HttpRequest, obj: Any = None) -> Any:
        return [*(super().get_exclude(request, obj) or ()), "campaign"]  # type: ignore[misc]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Any]:
        rows: QuerySet[Any] = super().get_queryset(request)  # type: ignore[misc]
        return within_campaign(request, rows) if plays(request, self.game) else rows.none()

    def has_module_permission(self, request: HttpRequest) -> bool:
        return plays(request, self.game)

    def has_view_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return plays(request, self.game)

    def has_add_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return plays(request, self.game)

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return plays(request, self.game)

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return plays(request, self.game)

    def formfield_for_foreignkey(self, db_field: ForeignKey[Any], request: HttpRequest, **kwargs: Any) -> Any:
        if db_field.name in self.raw_id_fields:  # type: ignore[attr-defined]
            # Django's widget would name any row whose id was typed into it.
            kwargs.setdefault("widget", UnfoldAdminSelectWidget)
        field = super().formfield_for_foreignkey(db_field, request, **kwargs)  # type: ignore[misc]
        if field is None:
            return None
        if db_field.null:
            field.required = False
        if field.empty_label:
            field.empty_label = "—"
        if hasattr(field.widget, "get_url"):
            # Another tab may have another campaign open by the time that somebody types here.
            url = f"{field.widget.get_url()}?campaign={narrator_of(request).campaign.id}"
            field.widget.get_url = lambda: url
        return field

    def formfield_for_dbfield(self, db_field: Any, request: HttpRequest, **kwargs: Any) -> Any:
        field = super().formfield_for_dbfield(db_field, request, **kwargs)  # type: ignore[misc]
        if field and db_field.name == "audience" and hasattr(field, "choices"):
            field.label, field.choices = "Who knows", AUDIENCES
        if field and hasattr(field.widget, "can_add_related"):
            # Their pop-up windows are no use on a phone.
            for button in ("add", "change", "delete", "view"):
                setattr(field.widget, f"can_{button}_related", False)
        if field and "rows" in field.widget.attrs:
            field.widget.attrs["rows"] = min(int(field.widget.attrs["rows"]), 3)
        return field


AUDIENCES = [("narrator", "Only the narrator"), ("table", "The whole table")]


class Inline(Narrated):
    formset: Any = RowFormSet
    extra = 0

    def get_formset(self, request: HttpRequest, obj: Any = None, **kwargs: Any) -> Any:
        formset = super().get_formset(request, obj, **kwargs)  # type: ignore[misc]
        bases = (formset,) if issubclass(formset, RowFormSet) else (formset, RowFormSet)
        form = with_row_form(formset.form, request, is_inline=True)
        return type(formset.__name__, bases, {"form": form, "inline": self})

    def save_rows(self, pen: Pen, formset: Any, whole: Row) -> None:
        formset.instance = whole
        formset.new_objects, formset.changed_objects, formset.deleted_objects = [], [], []
        for form in formset.forms:
            row = form.instance
            if formset._should_delete_form(form):
                if not (row._state.adding or row.deleted):
                    self.delete_row(pen, row)
                    formset.deleted_objects.append(row)
            elif row._state.adding and form.has_changed():
                setattr(row, formset.fk.name, whole)
                follows = whole.secretive and formset.fk.name in row.belongs_to and not row.own_audience
                if follows and "audience" not in form.fields:
                    row.audience = whole.audience
                self.save_row(pen, form)
                formset.new_objects.append(form.instance)
            elif form.has_changed() and not row.deleted:
                self.save_row(pen, form)
                formset.changed_objects.append((row, form.changed_data))


class RowInline(Inline, StackedInline):  # type: ignore[misc]
    template_before = "prep/inline_errors.html"


class RowTable(Inline, TabularInline):  # type: ignore[misc]
    pass
