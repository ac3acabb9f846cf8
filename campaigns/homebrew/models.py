from typing import Any
from uuid import uuid4

from django.db import models

from campaigns.core.drafts import unguarded
from campaigns.core.models import Campaign
from campaigns.core.rows import Audience, OpenRow, fetch
from catalog.models import SECTIONS
from common.shapes import NAME_LENGTH


class HomebrewEntry(OpenRow):
    """A catalog entry of one campaign's. With the key of one of the site's, it takes that one's place."""

    section = models.CharField(max_length=40)
    key = models.SlugField(max_length=NAME_LENGTH)
    definition = models.JSONField()
    for_everyone = models.BooleanField("everybody has it", default=False)
    retired = models.BooleanField(default=False)

    secretive = True
    veil = "a secret move"
    worded = ("definition", "for_everyone", "retired", "audience")

    class Meta:
        verbose_name = "homebrew entry"
        verbose_name_plural = "homebrew"
        constraints = [
            models.UniqueConstraint(
                fields=["campaign", "section", "key"],
                condition=models.Q(deleted=False),
                name="one_homebrew_entry_per_key",
                violation_error_message="The campaign has another version of that entry now.",
            )
        ]

    def __str__(self) -> str:
        return self.name

    def save(self, **options: Any) -> None:
        """A revision is never used twice, so no library outlives an undo or a write that was rolled back."""
        before = self._stored
        super().save(**options)
        if before == self._values():
            return
        campaign = fetch(Campaign, self.campaign_id)
        if self.secret and (before is None or before["audience"] == self.audience):
            _revise_quietly(campaign)
        else:
            campaign.change(catalog_revision=uuid4())

    @property
    def name(self) -> str:
        return str(self.definition.get("name", self.key))

    @property
    def secret(self) -> bool:
        return self.audience != Audience.TABLE

    @property
    def value(self) -> Any:
        """The entry, as its section's schema."""
        return SECTIONS[self.section].schema.model_validate(self.definition)


def _revise_quietly(campaign: Campaign) -> None:
    """No sheet can hold a secret move, so the players' phones need not start afresh."""
    campaign.catalog_revision = uuid4()
    campaign._stored = campaign._stored and {
        **campaign._stored,
        "catalog_revision": campaign.catalog_revision,
    }
    with unguarded():
        Campaign._base_manager.filter(id=campaign.id).update(catalog_revision=campaign.catalog_revision)
