"""The list of adversaries, and the page that holds a dossier."""

from typing import Any

from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.http import HttpResponse, HttpResponseRedirect
from django.template.loader import render_to_string
from django.urls import URLPattern, reverse

from campaigns.adversaries.admin import fates
from campaigns.adversaries.admin.dossier import Dossier
from campaigns.adversaries.admin.method_cards import categories_for_the_page
from campaigns.adversaries.lacks import Step, checklist_of, lacks_of
from campaigns.adversaries.models import AT_LARGE, Adversary
from campaigns.characters.models import Npc
from campaigns.core.models import Game
from campaigns.prep.forms import seen_on
from campaigns.prep.pages import render_page
from campaigns.prep.requests import PrepRequest, narrator_of
from campaigns.prep.rows import RowAdmin
from campaigns.prep.saving import run_action

FEWEST_READY = 2
AT_ONCE = ("thwart-adversary", "keep-as-npc")
PAGES = ("roll_over", "copy")


@admin.register(Adversary)
class AdversaryAdmin(RowAdmin):
    game = Game.MIDSUMMER
    icon = "skull"
    nav_order = 10
    blurb = "Their wicked plans, their methods and their ticking clocks."
    actions = None
    search_fields = ("fairytale", "alias", "wicked_plan")
    change_list_template = "adversaries/list.html"

    def get_urls(self) -> list[URLPattern]:
        own = [self.row_path("roll_over", fates.roll_over), self.row_path("copy", fates.choose_campaign)]
        return [*own, *super().get_urls()]

    def changelist_view(self, request: Any, extra_context: Any = None) -> Any:
        response = super().changelist_view(request, extra_context)
        context = getattr(response, "context_data", None) or {}
        if "cl" in context:
            found = context["cl"].queryset.order_by("position").prefetch_related("methods", "clocks")
            context |= _shelves(list(found))
        return response

    def changeform_view(self, request: Any, *args: Any, **kwargs: Any) -> Any:
        response = super().changeform_view(request, *args, **kwargs)
        if isinstance(response, HttpResponseRedirect) and request.POST.get("_then") in ("desk", "print"):
            # Unread, the offer of an undo would greet the narrator after an evening of play.
            list(messages.get_messages(request))
        return response

    def _changeform_view(
        self, request: PrepRequest, object_id: str | None, form_url: str, extra_context: Any
    ) -> HttpResponse:
        """Inlines go one level deep, and cannot link to a row that is not saved. So the form is our own."""
        adversary = self.find(request, object_id) if object_id else None
        if not self.has_change_permission(request, adversary):
            raise PermissionDenied
        dossier = Dossier(request, adversary)
        checklist = checklist_of(adversary or Adversary())
        if request.method == "POST":
            then = request.POST.get("_then", "")
            saved = dossier.is_valid() and dossier.save(request.pen)
            if then == "check":
                # Anything but a redirect is rolled back, so this is what saving would leave to do.
                steps = checklist_of(dossier.head.instance) if saved else []
                html = render_to_string("adversaries/checklist.html", _standing(dossier, steps))
                return HttpResponse(html, headers={"Fablekeep-Checklist": "1"})
            if saved:
                return HttpResponseRedirect(_next(request, dossier, then))
        viewer = narrator_of(request)
        return render_page(
            request,
            "adversaries/dossier.html",
            str(adversary or "A new adversary"),
            opts=self.opts,
            original=adversary,
            head=dossier.head,
            stakes=dossier.stakes,
            own=dossier.parts_of(""),
            methods=[_with_parts(dossier, card) for card in dossier.methods],
            spares=dossier.spares(),
            **_standing(dossier, checklist),
            at_large=adversary and adversary.status in AT_LARGE,
            seen=seen_on(request, [card for card in dossier.cards if not card.is_new]),
            npcs=sorted(set(viewer.rows(Npc).values_list("name", flat=True))),
            lore={"categories": categories_for_the_page(viewer.campaign), "clocks": dossier.other_clocks},
        )


def _standing(dossier: Dossier, checklist: list[Step]) -> dict[str, Any]:
    return {
        "checklist": checklist,
        "ready": all(step.done for step in checklist),
        "problems": dossier.problems(),
    }


def _with_parts(dossier: Dossier, card: Any) -> dict[str, Any]:
    parts = dossier.parts_of(card.key)
    cards = [card, *parts["cast"], *parts["clocks"]]
    busy = any(each.errors or each.is_new or (each.is_bound and each.has_changed()) for each in cards)
    return {"card": card, "open": busy, **parts}


def _next(request: PrepRequest, dossier: Dossier, then: str) -> str:
    """Every button saves first, so that none can lose what was typed."""
    adversary = dossier.head.instance
    if then == "desk":
        return f"/c/{adversary.campaign_id}/desk/adversaries/{adversary.id}"
    if then == "print":
        return f"/c/{adversary.campaign_id}/book/adversaries/{adversary.id}"
    if then in PAGES:
        return reverse(f"admin:campaigns_adversary_{then}", args=[adversary.id])
    for card in dossier.methods:
        if card.key == then and card.instance.move_id:
            return reverse("admin:campaigns_homebrewentry_change", args=[card.instance.move_id])
    if then in AT_ONCE:
        run_action(request.pen, then, {"adversary": adversary})
    elif not request.pen.draft.edits:
        messages.info(request, "There was nothing new to save.")
    return fates.page_of(adversary)


def _shelves(adversaries: list[Adversary]) -> dict[str, Any]:
    sheets = list(zip(adversaries, lacks_of(adversaries), strict=True))
    at_large = [sheet for sheet in sheets if sheet[0].status in AT_LARGE]
    past = [sheet for sheet in sheets if sheet[0].status not in AT_LARGE]
    ready = sum(not lacks for _, lacks in at_large)
    shelves = [("At large", at_large), ("Thwarted or set aside", past)]
    return {
        "shelves": [shelf for shelf in shelves if shelf[1]],
        "at_large": AT_LARGE,
        "ready": ready,
        "too_few": ready < FEWEST_READY,
    }
