from typing import Any

from django.conf import settings
from django.core.management import CommandError
from django.db import connection

from fablekeep.management.base import SiteCommand
from fablekeep.management.database import bring_up_to_date


class CeleryCommand(SiteCommand):
    def handle(self, *args: Any, **options: Any) -> None:
        if not settings.REDIS_URL:
            raise CommandError(
                "This needs REDIS_URL, by which it hears from the web processes. "
                "With no Redis, `fablekeep serve` does this work itself."
            )
        bring_up_to_date()
        connection.close()
        self.run_celery(**options)

    def run_celery(self, **options: Any) -> None:
        raise NotImplementedError
