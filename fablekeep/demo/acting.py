from typing import Any
from uuid import UUID

from django.http import HttpRequest

from accounts.models import User
from campaigns.chronicle.actions import ACTIONS, perform
from common.shapes import parse


def act_as(user: User, campaign: UUID, verb: str, row: UUID | None = None, /, **data: Any) -> Any:
    request = HttpRequest()
    request.user = user
    return perform(ACTIONS[verb], request, campaign, parse(ACTIONS[verb].takes, data), id=row).result
