from typing import Any
from uuid import uuid4

from django.db import transaction
from django.db.models import F
from django.dispatch import receiver

from campaigns.chronicle.wakeups import wake_everyone
from campaigns.core.drafts import unguarded
from campaigns.core.models import Campaign, Game
from catalog.models import Pack, catalog_changed


@receiver(catalog_changed)
def start_afresh(pack: Pack, **_: Any) -> None:
    """Any sheet may read differently now. No row has changed, so the numbers move on without an entry."""
    tables = (
        Campaign._base_manager.filter(game=pack.key)
        if pack.key in Game.values
        else Campaign._base_manager.all()
    )
    with unguarded():
        tables.update(seq=F("seq") + 1, fresh_from=F("seq") + 1, catalog_revision=uuid4())
    transaction.on_commit(wake_everyone, robust=True)
