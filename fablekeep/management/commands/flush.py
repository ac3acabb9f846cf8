from typing import Any

from django.core.management.commands import flush

from campaigns.core.drafts import unguarded


class Command(flush.Command):
    def handle(self, *args: Any, **options: Any) -> None:
        with unguarded():
            super().handle(*args, **options)
