from typing import Any

from django.conf import settings

from common.words import counted, listed
from fablekeep.management.base import SiteCommand
from fablekeep.moving import move_site


class Command(SiteCommand):
    help = "Copy the whole site from the data folder's SQLite file into the empty database at DATABASE_URL."

    def handle(self, *args: Any, **options: Any) -> None:
        self.stdout.write("Moving the site. Even a small one can take a minute.")
        self.stdout.flush()
        moved = [counted(count, thing) for thing, count in move_site().items()]
        self.stdout.write(
            f"Moved {listed(moved)}. From now on, always start Fablekeep with DATABASE_URL set."
        )
        self.stdout.write(f"Keep {settings.DATA}: its secret key is what keeps everybody signed in.")
