import os
from typing import Any

from celery import Celery
from celery.signals import setup_logging

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "fablekeep.settings")
# Workers have nothing to say to each other, since rows hold all that there is to know.
QUIET: dict[str, Any] = {"without_heartbeat": True, "without_mingle": True, "without_gossip": True}


@setup_logging.connect
def _leave_logging_to_django(**_: Any) -> None:
    """Celery sets up its own, unless something listens to this."""


def new_app() -> Celery:
    app = Celery("fablekeep", set_as_current=False)
    app.config_from_object("django.conf:settings", namespace="CELERY")
    return app


app = new_app()
app.set_default()
