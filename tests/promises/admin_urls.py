"""Every URL of the admin site, found from its patterns and filled in with the ids of a campaign's rows."""

from itertools import product
from urllib.parse import urlencode

from django.contrib import admin
from django.contrib.contenttypes.models import ContentType
from django.utils.regex_helper import normalize

from campaigns.characters.models import Npc
from campaigns.chronicle.models import Entry
from campaigns.core.models import Campaign
from tests.ledger import TRACKED


def rows_of(model, campaign):
    return model._base_manager.filter(**{"id" if model is Campaign else "campaign": campaign})


def administered(game="midsummer"):
    """The models of a campaign that have a page, or a place on another's."""
    pages = [
        each for model, each in admin.site._registry.items() if model in TRACKED and each.game in (None, game)
    ]
    return {each.model for page in pages for each in (page, *page.inlines)}


def templates(patterns=None, above="/admin/"):
    for pattern in admin.site.get_urls() if patterns is None else patterns:
        template, names = normalize(pattern.pattern.regex.pattern)[0]
        if hasattr(pattern, "url_patterns"):
            yield from templates(pattern.url_patterns, above + template)
        elif pattern.name != "logout":
            yield above + template, names


def admin_urls(campaign, most=None):
    """`most` limits the rows of each model, for a walk that need not see them all."""
    game = Campaign.objects.get(id=campaign).game
    ids = {
        f"/admin/campaigns/{model._meta.model_name}/": [row.pk for row in rows_of(model, campaign)[:most]]
        for model in administered(game)
    }
    elsewhere = tuple(
        f"/admin/campaigns/{model._meta.model_name}/" for model in set(TRACKED) - administered(game)
    )
    one_of_each = [found[0] for found in ids.values() if found]
    known = {
        "app_label": ["campaigns"],
        "content_type_id": [ContentType.objects.get_for_model(Npc).pk],
        "entry": [rows_of(Entry, campaign).latest("seq").pk],
        "url": ["nowhere"],
    }
    for template, names in templates():
        if template.startswith(elsewhere):
            continue
        own = next((found for prefix, found in ids.items() if template.startswith(prefix)), None)
        fitting = own or (one_of_each[:1] if template.count("/") > 3 else one_of_each)
        for values in product(*(known.get(name, fitting) for name in names)):
            yield template % dict(zip(names, values, strict=True))
    yield from autocompletes(game)
    yield "/admin/search/?s=n&extended=1"


def autocompletes(game):
    for model in administered(game):
        for field in model._meta.fields:
            if field.is_relation and admin.site.is_registered(field.related_model):
                source = {"app_label": "campaigns", "model_name": model._meta.model_name}
                yield f"/admin/autocomplete/?{urlencode(source | {'field_name': field.name})}"
