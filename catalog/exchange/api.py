"""The site's imports and exports, over REST and GraphQL."""

from base64 import b64encode
from collections.abc import Callable, Iterable
from enum import StrEnum
from typing import Any

import strawberry
from django.http import HttpRequest, JsonResponse
from django.urls import URLPattern
from strawberry.tools import create_type

from accounts.users import signed_in
from catalog.exchange.files import Download, FileToImport
from catalog.exchange.packs import SCHEMA_PATH, pack_schema
from catalog.exchange.reports import ImportReport
from catalog.exchange.site import CatalogFile, export_site, import_site_items, import_site_pack, must_curate
from catalog.models import SECTIONS
from common.addresses import public_origin
from common.graphql import plain, type_for, with_arguments
from common.rest.endpoints import Endpoint, route
from common.shapes import Shape, parse


class ExportedFile(Shape):
    name: str
    media_type: str
    file: str
    """In base64, as an import takes it."""


def in_base64(download: Download) -> ExportedFile:
    file = b64encode(download.content).decode()
    return ExportedFile(name=download.name, media_type=download.media_type, file=file)


def import_catalog_pack(request: HttpRequest, data: FileToImport) -> ImportReport:
    """For curators: add to the site's catalog, or change it, from a YAML or JSON pack. All of it, or none."""
    must_curate(signed_in(request), SECTIONS)
    return import_site_pack(data.upload(), preview=data.preview)


def import_catalog_items(request: HttpRequest, data: FileToImport) -> ImportReport:
    """For curators: add or change the site's items, from a CSV or xlsx file. All of it, or none."""
    must_curate(signed_in(request), ["items"])
    return import_site_items(data.upload(), preview=data.preview)


def get_pack_schema(request: HttpRequest) -> object:
    """The JSON Schema of a pack."""
    return JsonResponse(
        pack_schema(), json_dumps_params={"indent": 2}, headers={"Access-Control-Allow-Origin": "*"}
    )


def export_routes(
    at: str, whose: str, files: Iterable[StrEnum], export: Callable[..., Download]
) -> list[URLPattern]:
    """`export` takes the request, the file, and the route's parameters."""

    def download(file: StrEnum) -> Endpoint:
        def run(request: HttpRequest, **arguments: object) -> object:
            return export(request, file, **arguments).response()

        return Endpoint(f"export_{whose}_{file.name.lower()}", run, f"The {whose}'s {file}.", None, None)

    return [route(f"{at}exports/{file}", "imports", get=download(file)) for file in files]


def _export(request: HttpRequest, file: CatalogFile) -> Download:
    signed_in(request)
    return export_site(file, public_origin(request))


urlpatterns = [
    route(SCHEMA_PATH, "imports", public=True, get=get_pack_schema),
    route("catalog/imports/pack/", "imports", post=import_catalog_pack),
    route("catalog/imports/items/", "imports", post=import_catalog_items),
    *export_routes("catalog/", "catalog", CatalogFile, _export),
]


def _mutation(run: Callable[[HttpRequest, FileToImport], ImportReport]) -> Any:
    def resolve(info: strawberry.Info, **given: Any) -> ImportReport:
        return run(info.context.request, parse(FileToImport, plain(given)))

    resolve.__name__ = run.__name__
    resolver = with_arguments(resolve, FileToImport, type_for(ImportReport))
    return strawberry.mutation(resolver, description=run.__doc__)


def export_catalog(info: strawberry.Info, file: CatalogFile) -> ExportedFile:
    return in_base64(_export(info.context.request, file))


EXPORT_CATALOG = strawberry.field(export_catalog, graphql_type=type_for(ExportedFile))
CatalogExports = create_type("CatalogExports", [EXPORT_CATALOG])
CatalogImports = create_type(
    "CatalogImports", [_mutation(import_catalog_pack), _mutation(import_catalog_items)]
)
