"""The site, plus two yardsticks: a signed-in DRF view of one row, and an empty page."""

from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.urls import path
from rest_framework.decorators import api_view
from rest_framework.request import Request
from rest_framework.response import Response

from campaigns.core.models import Seat
from fablekeep import urls


@api_view()
def bare_read(request: Request, id: UUID) -> Response:
    seat = Seat.objects.get(id=id)
    return Response({"id": seat.id, "name": seat.name, "boons": seat.boons})


def empty_page(request: HttpRequest) -> HttpResponse:
    return HttpResponse("<!doctype html><title>Empty</title><h1>Empty</h1>")


urlpatterns = [
    path("api/v1/bare/<uuid:id>/", bare_read),
    path("api/v1/empty/", empty_page),
    *urls.urlpatterns,
]
