"""The two fates that ask a question first: a new sheet, and a copy in another campaign."""

from typing import Any
from uuid import UUID

from django import forms
from django.http import HttpResponse, HttpResponseNotAllowed, HttpResponseRedirect
from django.urls import reverse

from campaigns.adversaries.admin.cards import prose
from campaigns.adversaries.models import Adversary, Method
from campaigns.core.models import Game
from campaigns.prep.pages import page, render_page
from campaigns.prep.requests import PrepRequest
from campaigns.prep.saving import run_action
from common.shapes import TEXT_LENGTH


def page_of(adversary: Adversary) -> str:
    return reverse("admin:campaigns_adversary_change", args=[adversary.id])


class RollOverForm(forms.Form):
    wicked_plan = forms.CharField(
        label="Their new wicked plan",
        required=False,
        max_length=TEXT_LENGTH,
        widget=prose("What do they want now?"),
    )
    methods = forms.ModelMultipleChoiceField(
        Method.objects.none(),
        label="Methods that they keep",
        required=False,
        widget=forms.CheckboxSelectMultiple,
    )

    def __init__(self, adversary: Adversary, data: Any) -> None:
        methods = adversary.methods.order_by("position")
        super().__init__(data, initial={"methods": methods.filter(thwarted=False)}, label_suffix="")
        self.fields["methods"].queryset = methods  # type: ignore[attr-defined]


def roll_over(request: PrepRequest, adversary: Adversary) -> HttpResponse:
    form = RollOverForm(adversary, request.POST if request.method == "POST" else None)
    if form.is_valid():
        values = form.cleaned_data | {"adversary": adversary, "methods": list(form.cleaned_data["methods"])}
        return HttpResponseRedirect(page_of(run_action(request.pen, "roll-over-adversary", values)))
    title = f"A new sheet for {adversary}"
    return render_page(request, "adversaries/roll_over.html", title, adversary=adversary, form=form)


def choose_campaign(request: PrepRequest, adversary: Adversary) -> HttpResponse:
    campaigns = [seat.campaign for seat in request.narrated if seat.campaign.game == Game.MIDSUMMER]
    others = [campaign for campaign in campaigns if campaign.id != adversary.campaign_id]
    return render_page(
        request, "adversaries/copy.html", f"Copy {adversary}", adversary=adversary, others=others
    )


@page("copy-adversary/<uuid:adversary>/", name="copy-adversary", game=Game.MIDSUMMER)
def copy(request: PrepRequest, adversary: UUID) -> HttpResponse:
    """Posted to the campaign that receives the copy, since that is the one that changes."""
    if request.method != "POST":
        return HttpResponseNotAllowed(["POST"])
    return HttpResponseRedirect(page_of(run_action(request.pen, "copy-adversary", {"adversary": adversary})))
