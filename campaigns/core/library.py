from collections.abc import Callable
from functools import lru_cache
from uuid import UUID

from campaigns.core.models import Campaign, FateMode
from campaigns.core.viewers import Viewer
from catalog.library import site_library
from catalog.schema.library import Library

SWITCHES = ("bargain", "alternate_spells", "master_of_the_jinni", "make_a_wish")
Amendment = Callable[[Library, UUID], Library]
AMENDMENTS: list[Amendment] = []


def amends(amendment: Amendment) -> Amendment:
    """Adds a campaign's own entries to the site's. Whatever changes them must renew `catalog_revision`."""
    AMENDMENTS.append(amendment)
    return amendment


def library_of(campaign: Campaign) -> Library:
    """The catalog that a campaign plays by, with no query while it is unchanged."""
    options = {option for option in SWITCHES if getattr(campaign, option)}
    if campaign.test_fate != FateMode.OFF:
        options.add("test_fate")
    return _library(campaign.id, campaign.catalog_revision, frozenset(options))


def library_for(viewer: Viewer) -> Library:
    """As much of it as the viewer may read."""
    library = library_of(viewer.campaign)
    return library if viewer.narrates else library.without_secrets


@lru_cache(maxsize=4096)
def _library(campaign_id: UUID, revision: UUID, options: frozenset[str]) -> Library:
    library = site_library()
    for amend in AMENDMENTS:
        library = amend(library, campaign_id)
    return library.with_options(options)
