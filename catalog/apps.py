from typing import Any

from django.apps import AppConfig
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from django.db.models.signals import post_migrate


class CatalogConfig(AppConfig):
    name = "catalog"

    def ready(self) -> None:
        post_migrate.connect(load_when_migrated, sender=self)


def load_when_migrated(**_: Any) -> None:
    from catalog.curators import appoint_curators
    from catalog.shipped import load_shipped_packs

    executor = MigrationExecutor(connection)
    if not executor.migration_plan(executor.loader.graph.leaf_nodes()):
        load_shipped_packs()
        appoint_curators()
