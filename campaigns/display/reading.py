from typing import Any

from campaigns.core.kinds import KINDS
from campaigns.core.rows import Row
from campaigns.core.viewers import Viewer


def current(viewer: Viewer, model: type[Row], **only: Any) -> list[Any]:
    """The rows as a phone's state holds them, so that whatever is veiled there is veiled here."""
    kind = KINDS[model]
    return kind.present(list(kind.in_state(viewer.sight).filter(**only).order_by("position")), viewer)
