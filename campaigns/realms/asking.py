"""A realm's prompts. Each names its realm in its plan."""

from typing import Any
from uuid import UUID

from django.db.models import QuerySet

from campaigns.chronicle.pen import Pen, always_holds
from campaigns.core.library import library_of
from campaigns.core.rows import fetch
from campaigns.realms.models import Realm
from campaigns.table.models import Prompt, PromptKind
from campaigns.table.prompts import ask
from catalog.schema.realm_books import RealmBook

REALM_PROMPTS = (PromptKind.REALM, PromptKind.REALM_IMPROVEMENT, PromptKind.WARD)


def book_of(pen: Pen, realm: Realm) -> RealmBook:
    return library_of(pen.campaign).realm_books[realm.book]


def ask_about(
    pen: Pen, realm: Realm, seat_id: UUID | None, kind: PromptKind, plan: dict[str, Any], **fields: Any
) -> Prompt:
    # A plan is no foreign key, so without this the realm could be undone from under its prompt.
    pen.rely_on(realm, "stage")
    title = realm.true_name or book_of(pen, realm).name
    return ask(pen, seat_id, kind, title=title, plan={"realm": str(realm.id), **plan}, **fields)


def prompts_about(pen: Pen, realm: Realm, *kinds: PromptKind) -> QuerySet[Prompt]:
    return pen.all(Prompt).filter(kind__in=kinds or REALM_PROMPTS, lapsed=False, plan__realm=str(realm.id))


def realm_of(prompt: Prompt) -> Realm:
    return fetch(Realm, UUID(prompt.plan["realm"]))


def option(key: str, label: str, text: str = "") -> dict[str, str]:
    return {"key": key, "label": label, "text": text}


@always_holds
def resend_who_is_awaited(pen: Pen) -> None:
    for prompt in pen.edited(Prompt):
        if prompt.kind == PromptKind.REALM:
            pen.draft.touch(realm_of(prompt))
