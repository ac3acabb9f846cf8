from typing import Any
from uuid import uuid4

from django.db.models import F
from django.db.models.functions import Greatest

from campaigns.chronicle.wakeups import wake_everyone
from campaigns.core.drafts import unguarded
from campaigns.core.models import Campaign
from common.database import site_transaction
from fablekeep.backups.restoring import LEAP, floor_by_the_clock
from fablekeep.management.base import SiteCommand
from fablekeep.management.database import bring_up_to_date


class Command(SiteCommand):
    help = "After pg_restore: have every phone fetch its campaigns afresh."

    def handle(self, *args: Any, **options: Any) -> None:
        bring_up_to_date()
        far = Greatest(F("seq"), floor_by_the_clock()) + LEAP
        with site_transaction(), unguarded():
            Campaign._base_manager.update(seq=far, fresh_from=far, catalog_revision=uuid4())
        wake_everyone()
        self.stdout.write("Every phone will fetch its campaigns afresh.")
