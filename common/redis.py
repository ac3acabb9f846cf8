"""Redis only ever makes things sooner, so everything that uses it says what to do without it."""

import logging
import math
import time
from collections.abc import Callable
from functools import cache
from typing import Any, TypeVar

from django.conf import settings
from django.core.cache.backends.locmem import LocMemCache
from django.core.cache.backends.redis import RedisCache
from kombu.exceptions import OperationalError
from redis import Redis, RedisError
from redis.backoff import NoBackoff
from redis.retry import Retry

logger = logging.getLogger(__name__)
ResultT = TypeVar("ResultT")
# The one retry replaces a connection that a restart of Redis has left dead.
IMPATIENT: dict[str, Any] = {"socket_timeout": 1, "socket_connect_timeout": 1, "retry": Retry(NoBackoff(), 1)}
REST_SECONDS = 3

_failed_at = -math.inf


@cache
def redis() -> Redis:
    return Redis.from_url(settings.REDIS_URL, health_check_interval=20, **IMPATIENT)


def is_away() -> bool:
    return time.monotonic() - _failed_at < REST_SECONDS


def unless_away(use: Callable[[], ResultT], otherwise: Callable[[], ResultT]) -> ResultT:
    """After a failure Redis is left alone for a moment, or every request would wait for it in turn."""
    global _failed_at
    if not is_away():
        try:
            return use()
        except (RedisError, OperationalError, OSError) as error:
            if time.monotonic() - _failed_at > 10 * REST_SECONDS:
                logger.warning("Redis is away (%s). Play goes on without it.", type(error).__name__)
            _failed_at = time.monotonic()
    return otherwise()


def answers() -> bool:
    return unless_away(lambda: bool(redis().ping()), lambda: False)


def _shared(name: str) -> Any:
    def method(self: "RedisOrMemory", *args: Any, **options: Any) -> Any:
        return unless_away(
            lambda: getattr(self.shared, name)(*args, **options),
            lambda: getattr(LocMemCache, name)(self, *args, **options),
        )

    return method


class RedisOrMemory(LocMemCache):
    """A cache. While Redis is away, each process counts for itself."""

    def __init__(self, name: str, params: dict[str, Any]) -> None:
        super().__init__(name, params)
        self.shared = RedisCache(settings.REDIS_URL, {"KEY_PREFIX": "fablekeep"})
        # Django would make a new client for each command, which costs more than the command.
        self.shared._cache.get_client = lambda *_, **__: redis()  # type: ignore[method-assign]

    add, get, set, touch, incr, has_key, delete = map(
        _shared, ("add", "get", "set", "touch", "incr", "has_key", "delete")
    )
