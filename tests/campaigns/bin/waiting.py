from datetime import timedelta

from django.db.models import F

from campaigns.chronicle.models import Entry
from campaigns.core.drafts import unguarded


def days_pass(days):
    with unguarded():
        Entry.objects.update(at=F("at") - timedelta(days=days))
