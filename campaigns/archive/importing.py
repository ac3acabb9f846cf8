"""Founding a campaign from an archive: all of it, or nothing."""

import logging
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from typing import IO
from uuid import UUID, uuid4

from django.core.files.base import ContentFile
from django.core.files.storage import default_storage
from django.db import DataError, IntegrityError
from django.db.models import ObjectDoesNotExist

from accounts.models import User
from campaigns.archive.checking import Checker
from campaigns.archive.contents import exported, stored_at
from campaigns.archive.progress import Meter, Progress, unwatched
from campaigns.archive.register import Register
from campaigns.archive.staging import Staged
from campaigns.archive.unpacking import Archive, invalid, open_archive
from campaigns.characters.portrait_files import portrait_folder
from campaigns.chronicle import sync
from campaigns.chronicle.models import Entry, Job, JobStatus, UndoBy
from campaigns.chronicle.pen import Pen, sign, writing
from campaigns.core.models import Campaign, Role, Seat
from campaigns.core.rows import change_each
from campaigns.core.viewers import Viewer
from campaigns.search.index import drop_index, index_entries, index_rows
from campaigns.table.founding import must_have_room
from common.database import row_transaction
from common.files import keep, remove_folder

logger = logging.getLogger(__name__)


def import_archive(
    user: User,
    file: IO[bytes],
    *,
    progress: Progress = unwatched,
    seed: UUID | None = None,
    with_commit: Callable[[Campaign], None] = lambda campaign: None,
) -> Campaign:
    """The importer takes the exporter's seat, and hosts. Every other seat is free.

    The same `seed` gives the same new ids, so a second try takes over what an interrupted one left on disk.
    """
    must_have_room(user)
    archive = open_archive(file)
    rows = archive.manifest.rows
    # Each entry is gone over once more, for the index.
    meter = Meter(progress, sum(rows.values()) + rows.get("entry", 0))
    with closing(Register()) as ids:
        checker = Checker(archive, seed or uuid4(), ids)
        (values,) = meter.over(checker.rows("campaign"))
        campaign = Campaign(**values, seq=archive.manifest.seq)
        with closing(Staged(campaign.id)) as staged:
            _stage(checker, staged, meter)
            with _or_no_trace(campaign.id):
                # Nothing leads to these until the campaign is there, so they need not wait for its lock.
                _store_pictures(archive, campaign.id)
                index_entries(campaign.id, meter.over(staged.entries()))
                _found(campaign, staged, user, checker.seat, with_commit)
    return campaign


def _stage(checker: Checker, staged: Staged, meter: Meter) -> None:
    manifest = checker.archive.manifest
    for name, model in exported().items():
        if name in manifest.rows and model is not Campaign:
            staged.add(model, meter.over(checker.rows(name)))
    with _holding_together():
        staged.add_traces()
    for picture in manifest.pictures:
        checker.archive.picture(picture)


def _found(
    campaign: Campaign, staged: Staged, user: User, seat: UUID, with_commit: Callable[[Campaign], None]
) -> None:
    with (
        _holding_together(),
        writing(campaign.id, "import-campaign", undo_by=UndoBy.NOBODY, founding=campaign) as pen,
    ):
        staged.insert()
        index_rows(campaign.id)
        _seat(pen, user, seat)
        sign(pen)
        _try_out(pen)
        with_commit(campaign)


def _seat(pen: Pen, user: User, id: UUID) -> None:
    pen.seat = pen.all(Seat).get(id=id)
    change_each(pen.all(Seat).exclude(id=id), host=False)
    pen.seat.change(user=user, host=True)
    pen.say(f"{pen.actor} takes {pen.campaign.name} out of its archive, and the tale goes on.")


def _try_out(pen: Pen) -> None:
    """Rows that are each sound may still not make a campaign that opens."""
    assert pen.seat
    sync.state(Viewer(pen.campaign, Seat(id=pen.seat.id, role=Role.NARRATOR, host=True)))
    for job in pen.all(Job).exclude(status=JobStatus.DONE):
        Entry.objects.get(campaign=pen.campaign, seq=job.created_at_seq)


@contextmanager
def _holding_together() -> Iterator[None]:
    try:
        yield
    except (IntegrityError, DataError) as error:
        raise invalid("Its rows contradict each other", str(error).splitlines()[0]) from None
    except KeyError as error:
        raise invalid("It needs something that this site's catalog lacks", str(error)[:120]) from None
    except (ObjectDoesNotExist, LookupError, ValueError, TypeError, AttributeError, AssertionError):
        logger.warning("An archive's rows did not hold together.", exc_info=True)
        raise invalid("Its rows", "they do not make a campaign that can be played") from None


def _store_pictures(archive: Archive, campaign_id: UUID) -> None:
    for picture in set(archive.manifest.pictures):
        keep(default_storage, stored_at(picture, campaign_id), ContentFile(archive.picture(picture)))


@contextmanager
def _or_no_trace(campaign_id: UUID) -> Iterator[None]:
    try:
        yield
    except Exception:
        with row_transaction():
            if not Campaign._base_manager.filter(id=campaign_id).exists():
                drop_index(campaign_id)
                remove_folder(default_storage, portrait_folder(campaign_id))
        raise
