"""The admin for any of a campaign's rows: its narrator's alone, and written through the chronicle."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from django.contrib import admin, messages
from django.contrib.admin.utils import get_fields_from_path
from django.core.exceptions import ValidationError
from django.db import IntegrityError
from django.db.models import QuerySet
from django.http import Http404, HttpResponse
from django.urls import URLPattern, path
from django.utils.text import capfirst
from unfold.admin import ModelAdmin

from campaigns.core.rows import Row, Tracked
from campaigns.prep.forms import seen_on, with_row_form
from campaigns.prep.history import bring_back, history_page, lost_page
from campaigns.prep.inlines import Narrated, RowInline, RowTable
from campaigns.prep.requests import PrepRequest, narrator_of, open_campaign
from campaigns.prep.writes import write, write_if_posted
from common.admin import MissingIsNotFound
from common.refusals import Conflict, Refusal

__all__ = ["RowAdmin", "RowInline", "RowTable"]


class RowAdmin(Narrated, MissingIsNotFound, ModelAdmin):  # type: ignore[misc]
    icon = "description"
    """The name of a Material Symbol."""
    nav_order: int | None = 50
    """Its place in the menu, or None for a page that is only linked to."""
    blurb = ""
    list_before_template: Any = None
    warn_unsaved_form = True
    show_full_result_count = False

    def verb(self, deed: str) -> str:
        return f"{deed}-{self.opts.model_name}"

    def row_path(self, name: str, view: Callable[[Any, Any], HttpResponse]) -> URLPattern:
        """A view of one row, for `get_urls`. A POST has `request.pen`, and stands if the view redirects."""

        def on_row(request: PrepRequest, object_id: Any) -> HttpResponse:
            self.find(request, object_id)
            return write_if_posted(
                request, self.verb(name), lambda: view(request, self.find(request, object_id))
            )

        url_name = f"{self.opts.app_label}_{self.opts.model_name}_{name}"
        return path(f"<uuid:object_id>/{name}/", self.admin_site.admin_view(on_row), name=url_name)

    # Reading

    def stored(self, request: Any, object_id: Any) -> Any:
        """The row, deleted or not, if the user narrates its campaign, which is then the open one."""
        try:
            row = self.model._base_manager.filter(pk=object_id).first()
        except ValidationError:
            return None
        campaign_id = getattr(row, "campaign_id", object_id)
        if row is None or not (hasattr(request, "pen") or open_campaign(request, campaign_id)):
            return None
        viewer = narrator_of(request)
        seen = not isinstance(row, Row) or viewer.sees(row.audience, row.confidant_id)
        return row if seen and str(campaign_id) == str(viewer.campaign.id) else None

    def get_object(self, request: Any, object_id: Any, from_field: Any = None) -> Any:
        return self.stored(request, object_id) and super().get_object(request, object_id, from_field)

    def find(self, request: Any, object_id: Any) -> Any:
        row = self.get_object(request, str(object_id))
        if row is None:
            raise Http404(f"There is no such {self.opts.verbose_name}.")
        return row

    def get_list_filter(self, request: Any) -> Any:
        """Django's filter for a foreign key would list the rows of every campaign."""
        return [
            (each, admin.RelatedOnlyFieldListFilter)
            if isinstance(each, str) and get_fields_from_path(self.model, each)[-1].is_relation
            else each
            for each in super().get_list_filter(request)
        ]

    def history_view(self, request: Any, object_id: str, extra_context: Any = None) -> HttpResponse:
        row = self.stored(request, object_id) or self.find(request, object_id)
        return history_page(request, row)

    # Forms

    def get_form(self, request: Any, obj: Any = None, change: bool = False, **kwargs: Any) -> Any:
        return with_row_form(super().get_form(request, obj, change=change, **kwargs), request)

    def render_change_form(self, request: Any, context: dict[str, Any], *args: Any, **kwargs: Any) -> Any:
        formsets = [inline.formset for inline in context["inline_admin_formsets"]]
        for formset in formsets:
            formset.keep_to_posted_rows()
        inlines = [form for formset in formsets for form in formset.forms]
        context["seen"] = seen_on(request, [context["adminform"].form, *inlines])
        return super().render_change_form(request, context, *args, **kwargs)

    # Writing

    def changeform_view(
        self, request: Any, object_id: str | None = None, form_url: str = "", extra_context: Any = None
    ) -> Any:
        row = object_id and (self.stored(request, object_id) or self.find(request, object_id))
        request.POST = _with_plain_newlines(request.POST)
        if row and row.deleted and "_restore" in request.POST:
            bring_back(request, row)
            row = self.stored(request, object_id)
        if row and row.deleted:
            return lost_page(request, row)
        view = partial(super().changeform_view, request, object_id, form_url, extra_context)
        if request.method != "POST":
            return view()
        verb = self.verb("update" if object_id else "create")
        try:
            return write(request, verb, view)
        except Refusal as refusal:
            request.refusal = refusal
        except ValidationError as error:
            request.refusal = Conflict("invalid", " ".join(error.messages))
        except IntegrityError:
            request.refusal = Conflict("invalid", "That does not fit. Check the numbers and the links.")
        # All of it was rolled back. This time the form is invalid, so it comes back with its typing.
        return write_if_posted(request, verb, view)

    def changelist_view(self, request: Any, extra_context: Any = None) -> Any:
        context = {"title": capfirst(self.opts.verbose_name_plural), **(extra_context or {})}
        return write_if_posted(
            request, self.verb("update"), partial(super().changelist_view, request, context)
        )

    def delete_view(self, request: Any, object_id: str, extra_context: Any = None) -> Any:
        if not self.stored(request, object_id):
            raise Http404(f"There is no such {self.opts.verbose_name}.")
        view = partial(super().delete_view, request, object_id, extra_context)
        return write_if_posted(request, self.verb("delete"), view)

    def save_model(self, request: Any, obj: Any, form: Any, change: Any) -> None:
        self.save_row(request.pen, form)

    def save_formset(self, request: Any, form: Any, formset: Any, change: Any) -> None:
        formset.inline.save_rows(request.pen, formset, form.instance)

    def delete_model(self, request: Any, obj: Any) -> None:
        self.delete_row(request.pen, obj)

    def delete_queryset(self, request: Any, queryset: QuerySet[Any]) -> None:
        for row in queryset:
            if not row.deleted:
                self.delete_model(request, row)

    def get_deleted_objects(self, objs: Any, request: Any) -> Any:
        """Deleting is soft, so nothing is in the way: this only lists what goes too."""
        viewer = narrator_of(request)

        def listed(rows: Any) -> Iterator[Any]:
            for row in rows:
                if viewer.sees(row.audience, row.confidant_id):
                    yield f"{capfirst(row._meta.verbose_name)}: {row}"
                    if parts := list(listed(row.parts())):
                        yield parts

        return list(listed(objs)), {self.opts.verbose_name_plural: len(objs)}, set(), []

    # The chronicle tells of every change. Django's log would copy secret names to where no audience holds.

    def response_add(self, request: Any, obj: Tracked, *args: Any, **kwargs: Any) -> Any:
        return _quietly(request, partial(super().response_add, request, obj, *args, **kwargs))

    def response_change(self, request: Any, obj: Tracked) -> Any:
        if not request.pen.draft.edits:
            messages.info(request, "There was nothing new to save.")
        return _quietly(request, partial(super().response_change, request, obj))

    def response_delete(self, request: Any, obj_display: str, obj_id: Any) -> Any:
        return _quietly(request, partial(super().response_delete, request, obj_display, obj_id))

    def message_user(self, request: Any, *args: Any, **kwargs: Any) -> None:
        if not getattr(request, "_quiet", False):
            super().message_user(request, *args, **kwargs)

    def construct_change_message(self, *args: Any, **kwargs: Any) -> Any:
        return []

    def log_addition(self, *args: Any, **kwargs: Any) -> Any:
        return None

    log_change = log_deletions = log_addition


def _quietly(request: Any, respond: Callable[[], HttpResponse]) -> HttpResponse:
    request._quiet = True
    try:
        return respond()
    finally:
        request._quiet = False


def _with_plain_newlines(posted: Any) -> Any:
    """Browsers send CRLF, which would make every text of several lines look edited."""
    plain = posted.copy()
    for name, values in posted.lists():
        plain.setlist(name, [value.replace("\r\n", "\n") for value in values])
    return plain
