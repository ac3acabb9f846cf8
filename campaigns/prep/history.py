"""The chronicle as the admin shows it, in place of Django's log, and undoing from there."""

import re
from typing import Any
from urllib.parse import urlparse
from uuid import UUID

from django.contrib import admin, messages
from django.core.paginator import Paginator
from django.db.models import QuerySet
from django.http import HttpResponse, HttpResponseNotAllowed, HttpResponseRedirect
from django.urls import Resolver404, resolve, reverse

from campaigns.chronicle.entries import EntryRow, present_entries
from campaigns.chronicle.models import Change, Entry
from campaigns.chronicle.pen import UNDO, writing
from campaigns.core.rows import Tracked
from campaigns.core.viewers import Viewer
from campaigns.prep.forms import seen_by
from campaigns.prep.pages import page, render_page
from campaigns.prep.requests import PrepRequest, narrator_of
from campaigns.prep.saving import run_action
from campaigns.prep.writes import go_back
from common.refusals import Conflict, Refusal

PAGE_LENGTH = 50
WORDS = re.compile(r"(?!on$|[-\da-f]{36}$|\d+$).+", re.DOTALL)
"""What somebody typed, as against a tick, an id or a count."""


def latest(viewer: Viewer, most: int) -> list[EntryRow]:
    return present_entries(list(viewer.rows(Entry).order_by("-seq")[:most]), viewer)


@page(
    "chronicle/",
    name="chronicle",
    title="Chronicle",
    icon="history",
    nav_order=95,
    blurb="All that has happened, with a way to undo it.",
)
def chronicle(request: PrepRequest) -> HttpResponse:
    return _entries_page(request, "Chronicle", narrator_of(request).rows(Entry))


def history_page(request: PrepRequest, row: Tracked) -> HttpResponse:
    back = None if row.deleted else reverse(f"admin:campaigns_{row._meta.model_name}_change", args=[row.id])
    return _entries_page(
        request, f"The story of {row}", _about(narrator_of(request), row), back=back, row=row
    )


def lost_page(request: PrepRequest, row: Tracked) -> HttpResponse:
    """For a row that has been deleted. What was posted to it can be sent again once it is back."""
    viewer = narrator_of(request)
    entries = present_entries(list(_deletion(viewer, row)), viewer)
    shown = {str(value) for values in seen_by(request).values() for value in values.values()}
    typed = [
        (name, value)
        for name, values in request.POST.lists()
        for value in values
        if name not in ("csrfmiddlewaretoken", "_restore")
    ]
    texts = [text for name, text in typed if name[0] != "_" and text not in shown and WORDS.fullmatch(text)]
    context = {"row": row, "entries": entries, "typed": typed, "texts": texts}
    return render_page(request, "prep/lost.html", f"{row} is gone", **context)


def bring_back(request: PrepRequest, row: Tracked) -> None:
    try:
        with writing(narrator_of(request).campaign.id, UNDO, request=request) as pen:
            for entry in _deletion(pen, row):
                run_action(pen, UNDO, {"entry": entry.id})
    except Refusal as refusal:
        messages.error(request, refusal.detail)


def _deletion(viewer: Viewer, row: Tracked) -> QuerySet[Entry]:
    changes = viewer.rows(Change).filter(row=row.id, after__deleted=True)
    return viewer.rows(Entry).filter(seq__in=changes.values("seq")).order_by("-seq")[:1]


@page("undo/<uuid:entry>/", name=UNDO)
def undo(request: PrepRequest, entry: UUID) -> HttpResponse:
    if request.method != "POST":
        return HttpResponseNotAllowed(["POST"])
    try:
        run_action(request.pen, UNDO, {"entry": entry, "together": "together" in request.POST})
    except Conflict as refusal:
        if not refusal.extra.get("can_undo_together"):
            raise
        later = refusal.extra["conflicts"]
        return render_page(request, "prep/undo_together.html", "Undo these too?", entry=entry, later=later)
    back = go_back(request)
    return HttpResponseRedirect(_still_there(back.url))


def _still_there(url: str) -> str:
    try:
        match = resolve(urlparse(url).path)
    except Resolver404:
        return reverse("admin:index")
    return url if match.app_name == admin.site.name and match.url_name != UNDO else reverse("admin:index")


def _about(viewer: Viewer, row: Tracked) -> QuerySet[Entry]:
    """The entries that changed the row, or anything that is or was a part of it."""
    changes = viewer.rows(Change).filter(row__in=_with_parts(type(row), [row.id])).exclude(after={})
    return viewer.rows(Entry).filter(seq__in=changes.values("seq"))


def _with_parts(model: type[Tracked], ids: list[UUID]) -> list[UUID]:
    found = list(ids)
    for part, name in model._links_to_it():
        if name in part.belongs_to and part is not model:
            parts = list(part._base_manager.filter(**{f"{name}__in": ids}).values_list("id", flat=True))
            found += _with_parts(part, parts) if parts else []
    return found


def _entries_page(request: PrepRequest, title: str, entries: QuerySet[Entry], **context: Any) -> HttpResponse:
    leaf = Paginator(entries.order_by("-seq"), PAGE_LENGTH).get_page(request.GET.get("page"))
    shown = present_entries(list(leaf), narrator_of(request))
    return render_page(request, "prep/history.html", title, entries=shown, leaf=leaf, **context)
