"""When a recap is written, and how it is kept true."""

from uuid import UUID

from campaigns.chronicle.jobs import queue, task
from campaigns.chronicle.models import Entry
from campaigns.chronicle.pen import UNDO, Pen, always_holds, settles_last
from campaigns.core.rows import ROWS_PER_ENTRY, fetch
from campaigns.recaps.composing import compose
from campaigns.recaps.models import Recap
from campaigns.recaps.sitting import END, sitting_of
from campaigns.stories.models import Chapter, Passage
from campaigns.table.models import Session, SessionStatus

COPIED = {"text", "title", "deleted"}
"""The fields of a passage or a chapter on which a recap's words depend."""


@settles_last
def recap_an_ended_session(pen: Pen) -> None:
    """Midsummer's sessions are ended by a job already. Heroine's end at once, and leave this to one."""
    for session in pen.edited(Session, "status"):
        if session.status != SessionStatus.ENDED:
            continue
        if pen.entry.verb == END:
            queue(pen, write_recap, session, f"Writing the recap of {session}")
        elif pen.entry.verb == "finish-session":
            write_recap(pen, session.id)


@task
def write_recap(pen: Pen, session_id: UUID) -> None:
    session = fetch(Session, session_id)
    # In Heroine, a quick narrator may have written one first.
    if not pen.all(Recap).filter(session=session).exists():
        pen.add(
            Recap, session=session, number=session.number, body=compose(sitting_of(pen.campaign, session))
        )


@always_holds
def a_recap_follows_its_session(pen: Pen) -> None:
    """When an undo or an edit reaches back into one that has ended. A narrator's words are theirs to mend."""
    seqs = {
        edit.row.created_at_seq
        for edit in pen.draft.edits.values()
        if isinstance(edit.row, Passage | Chapter) and edit.before and COPIED & edit.before.keys()
    }
    if pen.entry.verb == UNDO:
        seqs.update(Entry.objects.filter(id__in=pen.entry.undoes).values_list("seq", flat=True))
    for recap in {_telling_of(pen, seq) for seq in seqs}:
        if recap and not recap.edited and recap.id not in pen.draft.edits:
            recap.change(body=compose(sitting_of(pen.campaign, recap.session)))


def _telling_of(pen: Pen, seq: int) -> Recap | None:
    ends = Entry.objects.filter(campaign=pen.campaign.id, verb=END, undone=False, seq__gt=seq)
    if end := ends.order_by("seq").first():
        begun = pen.all(Recap).filter(on_paper=False, session__position__lt=end.seq * ROWS_PER_ENTRY)
        return begun.order_by("number").last()
    return None
