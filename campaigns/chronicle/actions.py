"""An action is declared once. REST, OpenAPI, GraphQL and the PWA's types are all made from that."""

import inspect
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from hashlib import sha256
from typing import Any, TypeVar, get_type_hints
from uuid import UUID

from django.db import IntegrityError, transaction
from django.http import HttpRequest
from pydantic_core import to_json

from accounts.models import User
from accounts.users import signed_in
from campaigns.chronicle.models import Receipt, UndoBy
from campaigns.chronicle.pen import Pen, sign, writing
from campaigns.core.drafts import unguarded
from campaigns.core.kinds import KINDS, Kind, present
from campaigns.core.models import Game
from campaigns.core.rows import Row, fetch
from campaigns.core.viewers import viewer_of
from common.refusals import KeyReused, Malformed
from common.shapes import UNSTORABLE, Flag, Input, Shape, extend

ACTIONS: dict[str, "Action"] = {}
FunctionT = TypeVar("FunctionT", bound=Callable[..., Any])
KEY_LENGTH = 200


class Nothing(Input):
    pass


class Previewable(Input):
    preview: Flag = False
    """Reply with the result, but change nothing."""


class Laborious(Input):
    def prepare(self) -> None:
        """Slow work, which is done before the campaign is locked, and only for somebody seated there."""
        raise NotImplementedError


class Reply(Shape):
    seq: int
    entry: UUID | None
    """Null when nothing changed."""
    result: Any


@dataclass(frozen=True)
class Action:
    verb: str
    about: str
    run: Callable[[Pen, Any, Any], object]
    takes: type[Input]
    gives: type[Shape] | None
    game: Game | None = None
    undo_by: UndoBy = UndoBy.ACTOR
    anonymous: bool = False
    """Open to every seat, and which one it was is kept nowhere."""
    kind: Kind[Any] | None = None
    """Set, with `method`, for an action that REST offers on a kind's own routes."""
    method: str = "post"

    def __post_init__(self) -> None:
        ACTIONS[self.verb] = self

    @property
    def on_a_row(self) -> bool:
        return self.kind is not None and self.method != "post"

    @cached_property
    def reply(self) -> type[Reply]:
        name = f"{self.verb.title().replace('-', '')}Reply"
        return extend(Reply, name, result=(self.gives, ...))


def verb_of(function: Callable[..., Any]) -> str:
    return function.__name__.replace("_", "-")


def describe(function: Callable[..., Any]) -> dict[str, Any]:
    hints = get_type_hints(function)
    gives = hints["return"]
    return {
        "verb": verb_of(function),
        "about": inspect.getdoc(function) or "",
        "takes": hints.get("data", Nothing),
        "gives": KINDS[gives].shape if gives in KINDS else None if gives is type(None) else gives,
    }


def action(
    *, game: Game | None = None, undo_by: UndoBy = UndoBy.ACTOR, anonymous: bool = False
) -> Callable[[FunctionT], FunctionT]:
    """Declares `def verb(pen, data) -> result`. Its docstring is its description in the API."""

    def declare(function: FunctionT) -> FunctionT:
        Action(
            run=lambda pen, data, id: function(pen, data),
            game=game,
            undo_by=undo_by,
            anonymous=anonymous,
            **describe(function),
        )
        return function

    return declare


def perform(
    action: Action,
    request: HttpRequest,
    campaign_id: UUID,
    data: Input,
    *,
    id: UUID | None = None,
    key: str | None = None,
) -> Reply:
    if key is not None and (not 0 < len(key) <= KEY_LENGTH or UNSTORABLE.search(key)):
        raise Malformed({"Idempotency-Key": f"Use 1 to {KEY_LENGTH} ordinary characters"})
    previewing = isinstance(data, Previewable) and data.preview
    digest = _digest(signed_in(request), key)
    if isinstance(data, Laborious):
        viewer_of(request, campaign_id)
        data.prepare()
    fingerprint = _fingerprint(action, campaign_id, id, data) if key and not previewing else None
    with writing(
        campaign_id, action.verb, request=request, undo_by=action.undo_by, anonymous=action.anonymous
    ) as pen:
        if fingerprint and (receipt := Receipt.objects.filter(digest=digest).first()):
            return _replay(action, pen, receipt, fingerprint)
        if action.game:
            pen.must_be_playing(action.game)

        seq = pen.campaign.seq
        result = action.run(pen, data, id)
        sign(pen)
        shown = present(result, pen) if isinstance(result, Row) else result
        if previewing or pen.entry._state.adding:
            reply = action.reply(seq=seq, entry=None, result=shown)
        else:
            reply = action.reply(seq=pen.entry.seq, entry=pen.entry.id, result=shown)
        if previewing:
            transaction.set_rollback(True)
        if fingerprint:
            try:
                with unguarded():
                    Receipt.objects.create(digest=digest, fingerprint=fingerprint, reply=_kept(action, reply))
            except IntegrityError:  # At this same moment, in another campaign.
                raise KeyReused from None
        return reply


def _digest(user: User, key: str | None) -> str:
    """The key is not kept, and without it a receipt cannot be traced to its user."""
    return sha256(to_json([user.pk, key])).hexdigest()


def _fingerprint(action: Action, campaign_id: UUID, id: UUID | None, data: Input) -> str:
    return sha256(to_json([action.verb, campaign_id, id, data.model_dump(exclude_unset=True)])).hexdigest()


def _kept(action: Action, reply: Reply) -> dict[str, Any]:
    kept = reply.model_dump(mode="json")
    if action.kind and action.kind.holds_credential and kept["result"]:
        kept["result"] = kept["result"]["id"]
    return kept


def _replay(action: Action, pen: Pen, receipt: Receipt, fingerprint: str) -> Reply:
    if receipt.fingerprint != fingerprint:
        raise KeyReused
    kept = receipt.reply
    if action.kind and isinstance(kept["result"], str):
        pen.must_host("see that again")
        kept["result"] = present(fetch(action.kind.model, UUID(kept["result"])), pen)
    return action.reply.model_validate(kept)
