from django.apps import AppConfig
from django.db.backends.signals import connection_created

from fablekeep.versions import check_first_connection


class FablekeepConfig(AppConfig):
    name = "fablekeep"

    def ready(self) -> None:
        connection_created.connect(check_first_connection)
