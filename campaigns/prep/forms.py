"""Forms that keep to one campaign, and that can be left open while the game goes on.

A page carries the values that it showed. A field that its user left alone takes whatever the row holds now.
One that both they and somebody else have changed is a clash, which is shown once and settled by saving again.
"""

import json
from collections.abc import Iterable
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.db.models import Model, QuerySet
from django.http import HttpRequest
from django.utils.choices import flatten_choices
from pydantic_core import to_jsonable_python
from unfold.forms import PaginationInlineFormSet

from campaigns.core.models import Campaign
from campaigns.core.rows import Row
from campaigns.prep.requests import PrepRequest, narrator_of
from common.refusals import Refusal
from common.shapes import UNSTORABLE

Seen = dict[str, dict[str, Any]]
"""By the id of each row on the page, what its fields showed."""
BOOKKEEPING = ("id", "DELETE", "ORDER")


def within_campaign(request: HttpRequest, rows: QuerySet[Any]) -> QuerySet[Any]:
    """Narrows any rows to those that the open campaign's narrator may see."""
    if issubclass(rows.model, Campaign):
        return rows.filter(id__in=[seat.campaign_id for seat in request.narrated])  # type: ignore[attr-defined]
    if issubclass(rows.model, Row):
        rows = rows.filter(id__in=narrator_of(request).rows(rows.model).values("id"))
        return rows if rows.ordered else rows.order_by("position")
    return rows


def seen_by(request: PrepRequest) -> Seen:
    """Unsigned, since a narrator who alters it can only overwrite what is theirs to overwrite."""
    if not hasattr(request, "_seen"):
        try:
            posted = json.loads(request.POST.get("_seen", "{}"))
        except (ValueError, RecursionError):
            posted = {}
        rows = posted.items() if isinstance(posted, dict) else ()
        request._seen = {id: values for id, values in rows if isinstance(values, dict)}  # type: ignore[attr-defined]
    return request._seen  # type: ignore[attr-defined,no-any-return]


def seen_on(request: PrepRequest, page: Iterable[forms.ModelForm[Any]]) -> str:
    """What to carry on a page. One that is shown again still holds the values that it was opened with."""
    shown = {str(form.instance.pk): _shown(form) for form in page if not form.instance._state.adding}
    return json.dumps(shown | seen_by(request))


def _shown(form: forms.ModelForm[Any]) -> dict[str, Any]:
    return {
        name: to_jsonable_python(form[name].initial, fallback=_plain)
        for name, field in form.fields.items()
        if name not in BOOKKEEPING and not isinstance(field, forms.models.InlineForeignKeyField)
    }


def _plain(value: object) -> object:
    if isinstance(value, QuerySet):
        return [str(row.pk) for row in value]
    return str(value.pk if isinstance(value, Model) else value)


class RowForm(forms.ModelForm[Any]):
    """Mixed into every form of a RowAdmin and its inlines."""

    request: PrepRequest
    is_inline = False
    lost: str | None = None
    """The id of the row that this inline showed, if that has been deleted since."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        model = self._meta.model
        if kwargs.get("instance") is None and model and issubclass(model, Row):
            kwargs["instance"] = model(campaign=narrator_of(self.request).campaign)
        super().__init__(*args, **kwargs)
        for field in self.fields.values():
            if isinstance(field, forms.ModelChoiceField) and field.queryset is not None:
                field.queryset = within_campaign(self.request, field.queryset)

    def full_clean(self) -> None:
        if not self.is_bound:
            return super().full_clean()
        seen = seen_by(self.request).get(str(self.instance.pk), {})
        now = _shown(self) if seen else {}
        moved = [name for name in now if name in seen and seen[name] != now[name]]
        theirs = [
            name for name in moved if not (self.fields[name].disabled or self._differs(name, seen[name]))
        ]
        clashes = [name for name in moved if name not in theirs and self._differs(name, now[name])]
        # Django cleans a disabled field to the row's own value, and never counts it as changed.
        for name in theirs:
            self.fields[name].disabled = True
        vars(self).pop("changed_data", None)
        super().full_clean()
        self.has_changed()
        for name in theirs:
            self.fields[name].disabled = False
        if not hasattr(self, "cleaned_data"):
            return None
        for name in clashes:
            self.add_error(name, self._clash(name, now[name]))
            seen[name] = now[name]
        if self.lost and self.lost in seen_by(self.request) and not self.lost_untouched():
            del seen_by(self.request)[self.lost]
            self.add_error(
                None, f"{self.instance} was deleted while the page was open. Save again to add it anew."
            )
        if self.request.refusal:
            self._show(self.request.refusal)
        return None

    def _show(self, refusal: Refusal) -> None:
        """Beside the fields that it is about, where it can be, and otherwise at the top of the page."""
        errors = refusal.extra.get("errors", {}) if refusal.extra.get("form", "") == self.prefix else {}
        placed = {path: name for path in errors if (name := path.partition(".")[0]) in self.fields}
        for path, name in placed.items():
            self.add_error(name, f"{self._with_labels(errors[path]).rstrip('.')}.")
        if not self.is_inline and (not placed or len(placed) < len(errors)):
            self.add_error(None, self._with_labels(refusal.detail))

    def _with_labels(self, text: str) -> str:
        for name in self.fields:
            if "_" in name:
                text = text.replace(name, f"“{self[name].label}”")
        return text

    def _clean_fields(self) -> None:
        super()._clean_fields()  # type: ignore[misc]
        for name, value in list(self.cleaned_data.items()):
            if isinstance(value, str) and UNSTORABLE.search(value):
                self.add_error(name, "Text may not hold NUL bytes or broken characters.")

    def lost_untouched(self) -> bool:
        seen = seen_by(self.request).get(self.lost or "")
        return seen is not None and not any(
            self._differs(name, seen[name]) for name in seen.keys() & self.fields
        )

    def _differs(self, name: str, value: Any) -> bool:
        """Whether what was typed is other than this."""
        field = self.fields[name]
        try:
            if isinstance(field, forms.DateField | forms.DateTimeField | forms.DecimalField):
                value = field.to_python(value)
            return field.has_changed(value, self[name].data)
        except (ValidationError, TypeError, ValueError):
            return True

    def _clash(self, name: str, now: Any) -> str:
        theirs, mine = self._worded(name, now), self._worded(name, self[name].data)
        return (
            f"While this page was open, somebody made it {theirs} and you made it {mine}. "
            "Save again to keep what is in the box."
        )

    def _worded(self, name: str, value: Any) -> str:
        field = self.fields[name]
        if isinstance(field, forms.BooleanField):
            return "on" if value else "off"
        choices: Any = flatten_choices(getattr(field, "choices", ()))
        labels = {str(key): label for key, label in choices}
        values = [each for each in (value if isinstance(value, list) else [value]) if each not in (None, "")]
        return ", ".join(f"“{labels.get(str(each), each)}”" for each in values) or "empty"


class RowFormSet(PaginationInlineFormSet):  # type: ignore[misc,unused-ignore]
    def add_fields(self, form: Any, index: int | None) -> None:
        super().add_fields(form, index)
        if (
            self.is_bound
            and index is not None
            and index < self.initial_form_count()
            and form.instance._state.adding
        ):
            form.lost = self.data.get(form.add_prefix("id"))
            form.fields["id"] = forms.CharField(required=False, widget=forms.HiddenInput)

    def keep_to_posted_rows(self) -> None:
        """The admin pairs forms with rows by their order, and drops any form that is left over."""
        if self.is_bound:
            self._queryset = [form.instance for form in self.initial_forms]

    def _should_delete_form(self, form: Any) -> bool:
        return bool(form.lost_untouched() or super()._should_delete_form(form))  # type: ignore[misc]

    def full_clean(self) -> None:
        # A row that is gone is dropped as a deleted one is, even where the user may delete none.
        allowed = self.can_delete
        self.can_delete = allowed or any(getattr(form, "lost", None) for form in self.forms)
        super().full_clean()
        self.can_delete = allowed


def with_row_form(form: Any, request: HttpRequest, *, is_inline: bool = False) -> Any:
    bases = (form,) if issubclass(form, RowForm) else (RowForm, form)
    return type(form)(form.__name__, bases, {"request": request, "is_inline": is_inline, "Meta": form.Meta})
