"""Limits on how often. Of guesses only the wrong ones count, since a whole table shares one address."""

import math
import time
from dataclasses import dataclass
from hashlib import sha256

from django.conf import settings
from django.core.cache import cache
from django.http import HttpRequest
from rest_framework.request import Request
from rest_framework.throttling import BaseThrottle

from common.refusals import TooOften


@dataclass(frozen=True)
class Throttle:
    name: str
    most: int
    what: str = "wrong attempts"
    seconds: int = 300

    def check(self, *who: str) -> None:
        if cache.get(self._key(who, "count"), 0) >= self.most:
            raise self._refusal(who)

    def count(self, *who: str) -> int:
        key = self._key(who, "count")
        try:
            count = cache.incr(key)
        except ValueError:
            count = 1 if cache.add(key, 1, self.seconds) else cache.incr(key)
        if count == 1:
            # One that lapsed just as it was counted would otherwise be made again with no end.
            cache.touch(key, self.seconds)
            cache.set(self._key(who, "until"), time.time() + self.seconds, self.seconds)
        return count

    def spend(self, *who: str) -> None:
        if self.count(*who) > self.most:
            raise self._refusal(who)

    def _refusal(self, who: tuple[str, ...]) -> TooOften:
        return TooOften(self.what, max(1, math.ceil(cache.get(self._key(who, "until"), 0) - time.time())))

    def _key(self, who: tuple[str, ...], part: str) -> str:
        return f"throttle:{self.name}:{sha256(repr(who).encode()).hexdigest()}:{part}"


# Per name and address together, so that a stranger cannot lock the host out from afar.
PASSWORDS_FOR_A_NAME = Throttle("name", 10)
PASSWORDS = Throttle("passwords", 50)
CODES = Throttle("codes", 20)
SIGN_UPS = Throttle("sign-ups", 100, "new accounts")


def address_of(request: HttpRequest | None) -> str:
    return str(request.META.get("REMOTE_ADDR", "")) if request else ""


def spend_a_request(request: HttpRequest) -> None:
    who = str(request.user.pk or address_of(request))
    Throttle("requests", settings.REQUESTS_A_MINUTE, "requests", 60).spend(who)


class RequestRate(BaseThrottle):
    def allow_request(self, request: Request, view: object) -> bool:
        spend_a_request(request)
        return True
