from typing import Any

from django.apps import apps
from django.core.management.commands import migrate
from django.db.models.signals import pre_migrate

from campaigns.core.drafts import unguarded
from common.database import alone
from fablekeep.backups.rotation import back_up_before_migrating
from fablekeep.backups.site import in_a_file, this_site


class Command(migrate.Command):
    def handle(self, *args: Any, **options: Any) -> None:
        # The signal comes once for each app, and only when the plan is about to be carried out.
        once = apps.get_app_config("campaigns")
        pre_migrate.connect(self._back_up, sender=once)
        try:
            with alone("migrating", wait=True), unguarded():
                super().handle(*args, **options)
        finally:
            pre_migrate.disconnect(self._back_up, sender=once)

    def _back_up(self, plan: list[Any], **_: Any) -> None:
        if plan and in_a_file() and (file := back_up_before_migrating(this_site())):
            self.stdout.write(f"Before changing the database, Fablekeep backed it up to {file}")
