"""The admin's two pages for files: a campaign's, and the site catalog's."""

from collections.abc import Callable
from hashlib import sha256
from typing import Any

from django.contrib import messages
from django.db import transaction
from django.http import HttpResponse, HttpResponseRedirect

from campaigns.chronicle.actions import ACTIONS
from campaigns.core.models import Game
from campaigns.imports.forms import ANY, ImportForm
from campaigns.imports.previews import in_words
from campaigns.prep.pages import page, render_page
from campaigns.prep.requests import PrepRequest, narrator_of
from catalog.exchange.api import import_catalog_items, import_catalog_pack
from catalog.exchange.files import FileToImport
from catalog.exchange.packs import SCHEMA_PATH
from catalog.exchange.reports import BadFile, ImportReport
from common.database import site_transaction
from common.refusals import Refusal
from common.shapes import parse

SHEETS = (("CSV", "csv"), ("Excel", "xlsx"))
FORMATS = {"pack": (("YAML", "yaml"), ("JSON", "json")), "items": SHEETS, "npcs": SHEETS}
EXPORTS: dict[str, dict[str, tuple[str, str]]] = {
    Game.MIDSUMMER: {
        "pack": ("Homebrew", "All that you have made up or changed, secret moves included."),
        "items": ("Items", "Those that you have made up or changed."),
        "npcs": ("NPCs", "All of them, secret ones included."),
    },
    Game.HEROINE: {"pack": ("Homebrew", "All that you have made up or changed.")},
}
Importer = Callable[[str, dict[str, Any]], ImportReport]


@page(
    "import/",
    name="import",
    title="Import and export",
    icon="swap_vert",
    nav_order=80,
    blurb="Bring in what you have in a file, or take yours away.",
)
def campaign_files(request: PrepRequest) -> HttpResponse:
    campaign = narrator_of(request).campaign

    def run(what: str, given: dict[str, Any]) -> ImportReport:
        action = ACTIONS[f"import-{what}"]
        data: Any = parse(action.takes, given)
        data.prepare()
        done: Any = action.run(request.pen, data, None)
        return done  # type: ignore[no-any-return]

    exports = EXPORTS[campaign.game]
    return _files(request, "Import and export", run, campaign.name, f"campaigns/{campaign.id}", exports)


@page(
    "catalog-import/",
    name="catalog-import",
    title="Catalog files",
    icon="swap_vert",
    nav_order=95,
    blurb="Import into the catalog that every campaign shares, or export it.",
    permission="catalog.change_item",
)
def catalog_files(request: PrepRequest) -> HttpResponse:
    def run(what: str, given: dict[str, Any]) -> ImportReport:
        importer = import_catalog_pack if what == "pack" else import_catalog_items
        return importer(request, parse(FileToImport, given))

    exports = {
        "pack": ("The whole catalog", "Keep one before a large import, since the catalog has no undo."),
        "items": ("Items", "Every item on offer."),
    }
    return _files(request, "Catalog files", run, "the site's catalog", "catalog", exports)


def _files(
    request: PrepRequest, title: str, run: Importer, into: str, api: str, exports: dict[str, tuple[str, str]]
) -> HttpResponse:
    posted = (request.POST, request.FILES) if request.method == "POST" else ()
    form = ImportForm(*posted, whats=list(exports), initial={"what": request.GET.get("what", ANY)})
    context: dict[str, Any] = {"form": form, "into": into, "schema_url": f"/api/v1/{SCHEMA_PATH}"}
    if form.is_valid():
        data = form.cleaned_data
        try:
            what = form.holds()
            with site_transaction():
                report = run(what, form.given())
                digest = sha256(report.model_dump_json().encode()).hexdigest()
                if digest == data["previewed"]:
                    messages.success(request, f"Imported {data['file_name']}: {report}.")
                    return HttpResponseRedirect(request.path)
                transaction.set_rollback(True)
            context |= {
                "what": what,
                "report": report,
                "entries": in_words(report),
                "digest": digest,
                "outdated": bool(data["previewed"]),
            }
        except BadFile as refusal:
            context |= {"problem": refusal.summary, "faults": refusal.faults}
        except Refusal as refusal:
            context["problem"] = refusal.detail
    context["exports"] = [
        (name, about, [(label, f"/api/v1/{api}/exports/{what}.{ending}") for label, ending in FORMATS[what]])
        for what, (name, about) in exports.items()
    ]
    return render_page(
        request, "imports/preview.html" if "report" in context else "imports/files.html", title, **context
    )
