from typing import Any
from uuid import UUID

from common.redis import unless_away


def send(task: Any, id: UUID) -> None:
    """A message may be lost, since it is only a row's id, and a sweep sends that again."""
    unless_away(lambda: task.delay(str(id)), lambda: None)
