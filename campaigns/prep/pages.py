"""Admin pages that are not a model's."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any, TypeVar

from django.contrib import admin
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.template.response import TemplateResponse

from campaigns.core.models import Game
from campaigns.prep.requests import PrepRequest, plays
from campaigns.prep.writes import write_if_posted

ViewT = TypeVar("ViewT", bound=Callable[..., Any])
PAGES: list["Page"] = []


@dataclass(frozen=True)
class Page:
    route: str
    name: str
    view: Callable[..., HttpResponse]
    title: str
    icon: str
    nav_order: int | None
    blurb: str
    permission: str | None
    game: Game | None

    def is_open_to(self, request: PrepRequest) -> bool:
        return request.user.has_perm(self.permission) if self.permission else plays(request, self.game)

    def serve(self, request: PrepRequest, **kwargs: Any) -> HttpResponse:
        if not self.is_open_to(request):
            raise PermissionDenied
        view = partial(self.view, request, **kwargs)
        return view() if self.permission else write_if_posted(request, self.name, view)


def page(
    route: str,
    *,
    name: str,
    title: str = "",
    icon: str = "description",
    nav_order: int | None = None,
    blurb: str = "",
    permission: str | None = None,
    game: Game | None = None,
) -> Callable[[ViewT], ViewT]:
    """Declares a page of the open campaign, whose POST has `request.pen` and stands if the view redirects.

    With a `permission`, it is a page of the site instead, and has no pen.
    """

    def declare(view: ViewT) -> ViewT:
        PAGES.append(Page(route, name, view, title, icon, nav_order, blurb, permission, game))
        return view

    return declare


def render_page(request: HttpRequest, template: str, title: str, /, **context: Any) -> TemplateResponse:
    request.current_app = admin.site.name
    return TemplateResponse(
        request, template, {**admin.site.each_context(request), "title": title, **context}
    )
