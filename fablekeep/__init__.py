import gc

# Python's own 700 has the collector take over a quarter of a start, and interrupt most requests.
# The older generations then need their turns sooner, or garbage would pile up in them.
gc.set_threshold(20_000, 2, 2)

from fablekeep.celery import app as celery_app  # noqa: E402

__all__ = ["celery_app"]
