"""Telling every process's streams that a campaign has moved on.

Redis carries the news at once. The database is asked too, every few seconds, because a process can die
between its commit and its message. While Redis is away it is asked more often, and is all that is needed.
"""

import threading
import time
from uuid import UUID

from django.conf import settings

from campaigns.chronicle.listeners import close, listeners, tell
from campaigns.core.models import Campaign
from common.redis import is_away, redis, unless_away

LOOK_SECONDS = 3
LOOK_SECONDS_WITHOUT_REDIS = 0.5
EVERYONE = "everyone"

_look_now = threading.Event()


def wake(campaign_id: UUID, seq: int, fresh_from: int) -> None:
    tell(campaign_id, seq, fresh_from)
    _publish(f"{campaign_id} {seq} {fresh_from}")


def wake_everyone() -> None:
    _look_now.set()
    _publish(EVERYONE)


def look_for_news() -> None:
    """Waits until it is time to, and then looks once."""
    _look_now.wait(LOOK_SECONDS_WITHOUT_REDIS if is_away() else LOOK_SECONDS)
    _look_now.clear()
    waiting = listeners()
    for id, *numbers in Campaign.objects.filter(id__in=waiting).values_list("id", "seq", "fresh_from"):
        tell(id, *numbers)
        del waiting[id]
    for of_a_campaign_that_is_gone in waiting.values():
        close(of_a_campaign_that_is_gone)


def relay_news() -> None:
    """Passes on what other processes publish, until Redis goes away."""
    unless_away(_relay, _look_now.set)
    time.sleep(LOOK_SECONDS_WITHOUT_REDIS)


def _relay() -> None:
    with redis().pubsub(ignore_subscribe_messages=True) as news:
        news.subscribe(_channel())
        _look_now.set()
        while True:
            match (news.get_message(timeout=LOOK_SECONDS) or {}).get("data", b"").decode().split():
                case [campaign_id, seq, fresh_from]:
                    tell(UUID(campaign_id), int(seq), int(fresh_from))
                case [_everyone]:
                    _look_now.set()


def _publish(news: str) -> None:
    if settings.REDIS_URL:
        unless_away(lambda: redis().publish(_channel(), news), lambda: 0)


def _channel() -> str:
    """Redis's numbered databases share their channels."""
    return f"fablekeep:news:{redis().get_connection_kwargs().get('db', 0)}"
