"""What is in the database, for comparing before and after."""

from django.apps import apps

from campaigns.archive.models import Transfer
from campaigns.core.rows import Tracked
from common.prepared import prepared

MODELS = [model for model in apps.get_app_config("campaigns").get_models() if model is not Transfer]
TRACKED = [model for model in MODELS if issubclass(model, Tracked)]
COUNTERS = ("seq", "fresh_from", "catalog_revision")


@prepared
def _values(model, manager, columns):
    return getattr(model, manager).order_by("pk").values_list(*columns)


def _rows(model, manager, without=()):
    columns = [field.attname for field in model._meta.concrete_fields if field.attname not in without]
    return [dict(zip(columns, row, strict=True)) for row in _values(model, manager, tuple(columns))]


def everything():
    """Every campaign table, history and deleted rows included."""
    return {model.__name__: _rows(model, "_base_manager") for model in MODELS}


def living_rows():
    """The game as it stands, without the chronicle's own counters."""
    return {model.__name__: _rows(model, "objects", without=COUNTERS) for model in TRACKED}
