"""What the table has settled, written down, or left hanging."""

from collections.abc import Iterator

from campaigns.adversaries.models import Stake
from campaigns.bargains.models import Debt, DebtStatus
from campaigns.book.pages import (
    Page,
    Part,
    Passage,
    as_written,
    blocks,
    bullets,
    by_name,
    fact,
    grouped,
    in_order,
    marked,
    who,
)
from campaigns.book.shapes import PartKind
from campaigns.core.library import library_for
from campaigns.core.viewers import Viewer
from campaigns.diary.models import OpenQuestion
from campaigns.journal.markdown import escaped
from campaigns.journal.models import Handout, Note
from campaigns.realms.models import TOPICS, WAYS, Gateway, Realm, RealmFeature, RealmImprovement
from campaigns.world.models import WorldAnswer
from rules.midsummer.world import QUESTIONS, WorldTopic

DEBTS = {
    DebtStatus.OWED: "Still owed",
    DebtStatus.KEPT: "Kept",
    DebtStatus.BROKEN: "Broken",
    DebtStatus.FORGIVEN: "Forgiven",
}


def listing(word: str, title: str, passages: list[Passage]) -> Part:
    """An appendix of one page, or of none if it has nothing to say."""
    page = Page(word, title, passages)
    return Part(title, PartKind.APPENDIX, [page] if page.passages else [])


def world_of(viewer: Viewer) -> Part:
    passages = [
        Passage(
            blocks(escaped(each.answer), as_written(each.details)), QUESTIONS[WorldTopic(each.topic)].text
        )
        for each in in_order(viewer, WorldAnswer)
    ]
    return listing("world", "The world", passages)


def realms_of(viewer: Viewer) -> Part:
    return Part("Realms", PartKind.APPENDIX, list(_realms(viewer)))


def journal_of(viewer: Viewer) -> Iterator[Part]:
    notes = [Page(note, note.title, [Passage(note.body)]) for note in by_name(in_order(viewer, Note))]
    yield Part("The journal", PartKind.APPENDIX, notes)
    yield Part("Handouts", PartKind.APPENDIX, [Page(each, each.title) for each in in_order(viewer, Handout)])


def debts_of(viewer: Viewer) -> Part:
    debts = in_order(viewer, Debt, "debtor_character", "debtor_npc", "creditor_character", "creditor_npc")

    def told(debt: Debt) -> str:
        return marked(f"From {who(debt.debtor)} to {who(debt.creditor)}: {escaped(debt.deed)}", debt)

    passages = [
        Passage(bullets(told(debt) for debt in debts if debt.status == status), heading)
        for status, heading in DEBTS.items()
    ]
    return listing("debts", "Debts", passages)


def questions_of(viewer: Viewer) -> Part:
    asked: list[OpenQuestion | Stake] = [*in_order(viewer, OpenQuestion), *in_order(viewer, Stake)]
    passages = [
        Passage(
            bullets(marked(question(each), each) for each in asked if not each.answer), "Still to find out"
        ),
        Passage(bullets(marked(question(each), each) for each in asked if each.answer), "Answered"),
    ]
    return listing("questions", "Questions", passages)


def question(row: OpenQuestion | Stake) -> str:
    return f"{escaped(str(row))} *{escaped(row.answer)}*" if row.answer else escaped(str(row))


def _realms(viewer: Viewer) -> Iterator[Page]:
    books = library_for(viewer).realm_books
    features = grouped(in_order(viewer, RealmFeature), "realm")
    gateways = grouped(in_order(viewer, Gateway), "realm")
    growth = grouped(in_order(viewer, RealmImprovement), "realm")
    for realm in in_order(viewer, Realm):
        facts = (
            fact(label, "; ".join(escaped(each.text) for each in features[realm.id] if each.topic == topic))
            for topic, label in TOPICS.items()
        )
        passages = [
            Passage(blocks(*facts, as_written(realm.notes))),
            Passage(bullets(map(_gateway, gateways[realm.id])), "Gateways"),
            Passage(bullets(escaped(each.name) for each in growth[realm.id]), "How it has grown"),
        ]
        yield Page(realm, realm.true_name or "The nameless realm", passages, aside=books[realm.book].name)


def _gateway(gateway: Gateway) -> str:
    barred = f" ({escaped(gateway.barred_by)})" if gateway.barred_by else ""
    return f"{escaped(gateway.name)}: {WAYS[gateway.way].lower()}, {gateway.state}{barred}"
