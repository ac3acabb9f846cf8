"""The admin site: open to whoever narrates or curates, with a menu of what is theirs."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import wraps
from typing import Any

from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseRedirect
from django.urls import URLPattern, path, reverse
from django.utils.text import capfirst
from unfold.sites import UnfoldAdminSite

from campaigns.core.models import Campaign, Game
from campaigns.prep.history import latest
from campaigns.prep.pages import PAGES, render_page
from campaigns.prep.requests import choose_campaign, narrator_seats

SECTIONS = {
    "campaigns": "Your prep",
    "midsummer": "Midsummer's catalog",
    "heroine": "Heroine's catalog",
    "catalog": "The shared catalog",
    "site": "The site",
}
BACK_TO = {Game.MIDSUMMER: "desk", Game.HEROINE: "story"}
ICONS = {"catalog": "menu_book", "site": "group"}


@dataclass(frozen=True)
class Link:
    order: int
    title: str
    url: str
    icon: str
    blurb: str = ""
    add_url: str | None = None

    @property
    def path(self) -> str:
        return self.url.partition("?")[0]


class PrepSite(UnfoldAdminSite):  # type: ignore[misc,unused-ignore]
    index_title = "Prep"

    def has_permission(self, request: HttpRequest) -> bool:
        user: Any = request.user
        return bool(user.is_active and (user.is_staff or narrator_seats(request) or user.curates))

    def admin_view(self, view: Callable[..., Any], cacheable: bool = False) -> Any:
        @wraps(view)
        def in_campaign(request: Any, *args: Any, **kwargs: Any) -> Any:
            try:
                if not hasattr(request, "viewer"):
                    choose_campaign(request)
                return view(request, *args, **kwargs)
            except Http404:
                return _sorry(
                    request, 404, "There is no such page", "It may be in a campaign that you do not narrate."
                )
            except PermissionDenied:
                return _sorry(
                    request, 403, "That is not yours to open", "A campaign's pages are its narrator's alone."
                )

        return super().admin_view(in_campaign, cacheable)

    def app_index(self, request: HttpRequest, app_label: str, extra_context: Any = None) -> Any:
        return HttpResponseRedirect(reverse("admin:index"))

    def extra_urls(self) -> list[URLPattern]:
        return [path(page.route, self.admin_view(page.serve), name=page.name) for page in PAGES]

    def index(self, request: Any, extra_context: dict[str, Any] | None = None) -> Any:
        entries = latest(request.viewer, 8) if request.viewer else []
        title = request.viewer.campaign.name if request.viewer else "Fablekeep"
        return render_page(request, "prep/home.html", title, entries=entries, **(extra_context or {}))

    def extra_context(self, context: dict[str, Any], request: Any) -> dict[str, Any]:
        if not hasattr(request, "viewer"):
            return context
        viewer = request.viewer
        return context | {
            "open_campaign": viewer and viewer.campaign,
            "other_campaigns": [
                seat.campaign for seat in request.narrated if not viewer or seat.campaign != viewer.campaign
            ],
            "site_url": f"/c/{viewer.campaign.id}/{BACK_TO[viewer.campaign.game]}" if viewer else "/",
            "menu": self.menu(request),
        }

    def menu(self, request: Any) -> list[tuple[str, list[Link]]]:
        links: dict[str, list[Link]] = {section: [] for section in SECTIONS}
        for model, model_admin in self._registry.items():
            order = getattr(model_admin, "nav_order", 50)
            if order is None or not model_admin.has_view_or_change_permission(request):
                continue
            section = model._meta.app_label if model._meta.app_label in SECTIONS else "site"
            section = getattr(model_admin, "nav_section", section)
            name = f"admin:{model._meta.app_label}_{model._meta.model_name}"
            title, url = capfirst(model._meta.verbose_name_plural), reverse(f"{name}_changelist")
            if model is Campaign:
                title, url = "Campaign options", reverse(f"{name}_change", args=[request.viewer.campaign.id])
            icon = getattr(model_admin, "icon", None) or ICONS[section]
            here = _in_open_campaign(request) if section == "campaigns" else ""
            url += here
            add_url = reverse(f"{name}_add") + here if model_admin.has_add_permission(request) else None
            links[section].append(
                Link(order, str(title), url, icon, getattr(model_admin, "blurb", ""), add_url)
            )
        for page in PAGES:
            if page.nav_order is not None and page.is_open_to(request):
                url = reverse(f"admin:{page.name}") + ("" if page.permission else _in_open_campaign(request))
                link = Link(page.nav_order, page.title, url, page.icon, page.blurb)
                links["catalog" if page.permission else "campaigns"].append(link)
        return [
            (SECTIONS[section], sorted(found, key=lambda link: (link.order, link.title)))
            for section, found in links.items()
            if found
        ]


def _in_open_campaign(request: Any) -> str:
    """A link says which campaign it means, since another tab may have opened another by then."""
    return f"?campaign={request.viewer.campaign.id}"


def _sorry(request: HttpRequest, status: int, title: str, why: str) -> HttpResponse:
    response = render_page(request, "prep/sorry.html", title, why=why)
    response.status_code = status
    return response
