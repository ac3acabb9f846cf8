"""An admin POST as one entry in the chronicle."""

from collections.abc import Callable
from hashlib import sha256
from typing import Any

from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.http import HttpResponse, HttpResponseRedirect
from django.middleware.csrf import get_token
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.http import url_has_allowed_host_and_scheme
from pydantic_core import to_json

from campaigns.chronicle.entries import present_entries
from campaigns.chronicle.models import Entry, Receipt
from campaigns.chronicle.pen import Pen, sign, writing
from campaigns.core.drafts import unguarded
from campaigns.prep.requests import PrepRequest, narrator_of
from common.refusals import Refusal

View = Callable[[], HttpResponse]


def write(request: PrepRequest, verb: str, view: View) -> HttpResponse:
    """Runs a view with `request.pen`. Its changes stand if it redirects, and are rolled back if not.

    The whole view is inside, since the campaign must be locked before any of its rows is read.
    """
    viewer, digest, told = narrator_of(request), _digest(request), len(_queued(request))
    try:
        with writing(viewer.campaign.id, verb, request=request) as pen:
            if not pen.presides:
                raise PermissionDenied
            if digest and (again := _repeat(request, pen, digest)):
                return again
            request.viewer = request.pen = pen
            response = view()
            if not isinstance(response, HttpResponseRedirect):
                pen.draft.edits.clear()
                pen.entry.lines.clear()
                transaction.set_rollback(True)
                return response
            sign(pen)
            if not pen.entry._state.adding:
                offer_undo(request, pen, pen.entry, since=told)
                if digest:
                    _keep_receipt(digest, pen.entry, response.url)
            return response
    except BaseException:
        del _queued(request)[told:]
        raise
    finally:
        request.viewer = viewer
        vars(request).pop("pen", None)


def write_if_posted(request: PrepRequest, verb: str, view: View) -> HttpResponse:
    """For a view with no form to show a refusal on, which then becomes a message on the page before."""
    if request.method != "POST":
        return view()
    try:
        return write(request, verb, view)
    except Refusal as refusal:
        messages.error(request, refusal.detail)
        return go_back(request)


def go_back(request: PrepRequest) -> HttpResponseRedirect:
    came_from = request.headers.get("Referer", "")
    safe = url_has_allowed_host_and_scheme(came_from, {request.get_host()})
    return HttpResponseRedirect(came_from if safe else reverse("admin:index"))


def offer_undo(request: PrepRequest, pen: Pen, entry: Entry, *, since: int) -> None:
    """Says what the chronicle says, unless the view had something of its own to say."""
    queued = _queued(request)
    own = [message for message in queued[since:] if message.level == messages.SUCCESS]
    for message in own:
        queued.remove(message)
    shown = present_entries([entry], pen)
    lines = [message.message for message in own] or [line.text for row in shown for line in row.lines]
    context = {
        "lines": lines[:3] or ["Saved."],
        "more": len(lines[3:]),
        "entry": next((row for row in shown if row.can_undo), None),
        "campaign_id": pen.campaign.id,
        "csrf_token": get_token(request),
    }
    messages.success(request, render_to_string("prep/saved.html", context))


def _queued(request: PrepRequest) -> list[Any]:
    return messages.get_messages(request)._queued_messages  # type: ignore[union-attr,no-any-return]


def _digest(request: PrepRequest) -> str | None:
    """Django masks the CSRF token afresh for each page, so only a form that is sent twice repeats it."""
    if "csrfmiddlewaretoken" not in request.POST:
        return None
    files = []
    for _, uploads in request.FILES.lists():
        for upload in uploads:
            files.append(sha256(upload.read()).hexdigest())
            upload.seek(0)
    return sha256(to_json([request.user.pk, request.path, sorted(request.POST.lists()), files])).hexdigest()


def _repeat(request: PrepRequest, pen: Pen, digest: str) -> HttpResponse | None:
    for receipt in Receipt.objects.filter(digest=digest):
        for entry in pen.rows(Entry).filter(id=receipt.reply["entry"], undone=False):
            # The browser dropped the first reply, and the message with it, unless one is waiting.
            if not len(messages.get_messages(request)):
                offer_undo(request, pen, entry, since=0)
            return HttpResponseRedirect(receipt.reply["location"])
    return None


def _keep_receipt(digest: str, entry: Entry, location: str) -> None:
    with unguarded():
        reply = {"entry": str(entry.id), "location": location}
        Receipt.objects.update_or_create(digest=digest, defaults={"fingerprint": digest, "reply": reply})
