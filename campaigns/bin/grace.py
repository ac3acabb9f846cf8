"""How long what is deleted can be restored."""

from datetime import datetime, timedelta
from math import ceil

from django.utils import timezone

DAYS = 30


def cutoff() -> datetime:
    return timezone.now() - timedelta(days=DAYS)


def days_left(deleted_at: datetime) -> int:
    """Rounded up, so it is 0 only once the time is over."""
    return max(0, min(DAYS, ceil((deleted_at - cutoff()) / timedelta(days=1))))
