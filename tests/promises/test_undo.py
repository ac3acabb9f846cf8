"""Undo restores the state exactly, and history is never erased."""

from campaigns.chronicle.models import Change, Entry
from tests.ledger import living_rows


def history():
    entries = Entry.objects.order_by("seq").values("id", "lines")
    return list(entries), list(Change.objects.order_by("id").values())


def test_undo_restores_every_table_and_undoing_the_undo_brings_it_back(call):
    before = living_rows()
    call.make()
    after, told = living_rows(), history()

    call.undo_the_latest()
    assert living_rows() == before
    call.undo_the_latest()
    assert living_rows() == after
    for now, then in zip(history(), told, strict=True):
        assert now[: len(then)] == then
