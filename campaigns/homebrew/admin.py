from typing import Any

from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpResponse
from django.shortcuts import redirect
from django.urls import path, reverse
from django.utils.text import capfirst
from django.views.decorators.http import require_POST

from campaigns.chronicle.pen import Pen
from campaigns.core.library import library_of
from campaigns.homebrew.entries import go_back, is_override
from campaigns.homebrew.forms import HomebrewForm, Subject
from campaigns.homebrew.library import noun_of
from campaigns.homebrew.models import HomebrewEntry
from campaigns.prep.pages import render_page
from campaigns.prep.requests import PrepRequest, narrator_of
from campaigns.prep.rows import RowAdmin
from campaigns.prep.saving import put_back
from catalog.library import site_library
from catalog.models import sections_of

URL = "admin:campaigns_homebrewentry"


@admin.register(HomebrewEntry)
class HomebrewAdmin(RowAdmin):
    icon = "experiment"
    nav_order = 60
    blurb = "Your own entries for the catalog, and your versions of the usual ones."
    form = HomebrewForm
    change_form_template = "homebrew/change_form.html"

    def get_fields(self, request: Any, obj: Any = None) -> Any:
        subject = Subject.of(request, obj)
        held = ["whose", "holders"] if subject.section == "moves" and not subject.overrides else []
        return ["entry", *held, "retired", "replace"]

    def has_delete_permission(self, request: Any, obj: Any = None) -> bool:
        return False

    def get_urls(self) -> Any:
        redraw = self.admin_site.admin_view(require_POST(self.redraw))
        return [
            path("redraw/", redraw, name="campaigns_homebrewentry_redraw"),
            self.row_path("back", self.back),
            *super().get_urls(),
        ]

    def changelist_view(self, request: Any, extra_context: Any = None) -> Any:
        """The campaign's own, and below them the whole catalog, to change or copy from."""
        self._must_preside(request)
        viewer, site = narrator_of(request), site_library()
        section, words = request.GET.get("section", ""), request.GET.get("q", "").strip()
        sections = sections_of(viewer.campaign.game)
        own = sorted(viewer.rows(HomebrewEntry), key=lambda row: row.name.casefold())
        changed = {(row.section, row.key) for row in own}
        usual = [
            {"section": each, "noun": noun_of(each), "entry": entry, "changed": (each, entry.key) in changed}
            for each in sections
            if each == section or (words and not section)
            for entry in sorted(getattr(site, each).values(), key=lambda entry: entry.name)
            if words.casefold() in entry.name.casefold()
        ]
        return render_page(
            request,
            "homebrew/list.html",
            "Homebrew",
            own=[(row, noun_of(row.section), is_override(row.section, row.key, site)) for row in own],
            sections=[
                (each, noun_of(each), model._meta.verbose_name_plural) for each, model in sections.items()
            ],
            usual=usual,
            section=section,
            words=words,
        )

    def add_view(self, request: Any, form_url: str = "", extra_context: Any = None) -> HttpResponse:
        self._must_preside(request)
        if "section" not in request.GET:
            return redirect(f"{URL}_changelist")
        subject = Subject.of(request, None)
        row = (
            narrator_of(request).rows(HomebrewEntry).filter(section=subject.section, key=subject.key).first()
        )
        if row and request.method == "GET":
            return redirect(f"{URL}_change", row.id)
        if subject.key and not subject.overrides:
            raise Http404("The catalog has no such entry.")
        return super().add_view(request, form_url, extra_context)

    def render_change_form(self, request: Any, context: dict[str, Any], *args: Any, **kwargs: Any) -> Any:
        subject = context["adminform"].form.subject
        library = library_of(narrator_of(request).campaign)
        entry = getattr(library, subject.section).get(subject.key)
        context |= {
            "title": entry.name if entry else capfirst(f"new {noun_of(subject.section)}"),
            "subtitle": None,
            "subject": subject,
            "show_save_and_add_another": False,
        }
        return super().render_change_form(request, context, *args, **kwargs)

    def save_row(self, pen: Pen, form: Any) -> None:
        put_back(form.instance)
        form.instance = form.put(pen)
        for warning in getattr(form.instance.value, "warnings", ()):
            messages.warning(form.request, warning)

    def response_add(self, request: Any, obj: Any, *args: Any, **kwargs: Any) -> HttpResponse:
        """The row that the form made is not the one that Django holds."""
        made = request.pen.edited(HomebrewEntry)
        stay = made and "_continue" in request.POST
        return redirect(reverse(f"{URL}_change", args=[made[0].id]) if stay else reverse(f"{URL}_changelist"))

    def redraw(self, request: PrepRequest) -> HttpResponse:
        self._must_preside(request)
        return Subject.of(request, None).field(narrator_of(request).campaign).widget.redraw(request.POST)

    def back(self, request: PrepRequest, row: HomebrewEntry) -> HttpResponse:
        if request.method == "POST":
            go_back(request.pen, row)
        return redirect(f"{URL}_changelist")

    def _must_preside(self, request: Any) -> None:
        if not self.has_change_permission(request):
            raise PermissionDenied
