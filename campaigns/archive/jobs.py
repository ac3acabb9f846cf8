"""Running transfers. They have a queue of their own, so that no job of a table waits behind one."""

import logging
from collections.abc import Callable
from contextlib import suppress
from datetime import timedelta
from functools import partial
from tempfile import TemporaryFile
from typing import IO, Any
from uuid import UUID

from celery import shared_task
from django.core.cache import cache
from django.core.files import File
from django.core.files.storage import Storage, storages
from django.db import transaction
from django.db.models import F
from django.db.models.signals import post_delete
from django.dispatch import receiver
from django.utils import timezone

from campaigns.archive.exporting import write_archive
from campaigns.archive.importing import import_archive
from campaigns.archive.models import FOLDER, KEPT_FOR, UNFINISHED, Transfer, TransferKind, TransferStatus
from campaigns.archive.progress import Progress
from campaigns.chronicle.jobs import MOST_ATTEMPTS
from campaigns.core.models import Seat
from campaigns.core.viewers import Viewer
from campaigns.vault.writing import write_vault
from common.database import alone, row_transaction, snapshot
from common.files import keep, names_in
from common.refusals import Conflict, Missing, Refusal
from common.tasks import send

logger = logging.getLogger(__name__)
WRITERS: dict[TransferKind, Callable[[Viewer, IO[bytes], Progress], None]] = {
    TransferKind.ARCHIVE: write_archive,
    TransferKind.VAULT: write_vault,
}
STRAY_AFTER = timedelta(minutes=15)
"""An upload is stored a moment before its row is."""


def storage() -> Storage:
    return storages["transfers"]


def store(transfer: Transfer, file: Any) -> int:
    """Gives its size."""
    keep(storage(), transfer.path, File(file))
    return storage().size(transfer.path)


def exporter(transfer: Transfer) -> Viewer:
    """The owner as they are seated now."""
    seats = Seat.objects.filter(campaign=transfer.campaign, user=transfer.owner_id, campaign__deleted=False)
    for seat in seats.select_related("campaign"):
        return Viewer(seat.campaign, seat)
    raise Missing("campaign")


def percent_done(transfer: Transfer) -> int:
    return 100 if transfer.status == TransferStatus.DONE else int(cache.get(f"transfer:{transfer.id}", 0))


def discard(transfer: Transfer) -> None:
    with row_transaction():
        Transfer.objects.filter(id=transfer.id).delete()


@receiver(post_delete, sender=Transfer)
def _remove_with_its_row(instance: Transfer, **_: Any) -> None:
    """At once, since the zip of an account that is being deleted holds its private notes."""
    transaction.on_commit(partial(_remove, instance.path), robust=True)


@shared_task(name="campaigns.run_transfer", ignore_result=True)
def run_transfer(transfer_id: str) -> None:
    # The sweep cannot tell one that is running from one whose worker has died, and sends both again.
    with alone(f"transfer {transfer_id}") as ours:
        if ours and (transfer := Transfer.objects.filter(id=transfer_id, status__in=UNFINISHED).first()):
            _attempt(transfer)


def _attempt(transfer: Transfer) -> None:
    try:
        # Counted before the work, so that one which kills the server does not do so at every start.
        if transfer.attempts >= MOST_ATTEMPTS:
            raise Conflict("server_error", "Something went wrong on our side. Nothing is lost: try again.")
        _update(transfer.id, status=TransferStatus.RUNNING, attempts=F("attempts") + 1)
        (_import if transfer.kind == TransferKind.IMPORT else _export)(transfer)
    except Refusal as refusal:
        with suppress(Missing):
            problem = {"code": refusal.code, "detail": refusal.detail}
            _update(transfer.id, status=TransferStatus.FAILED, problem=problem)
        _remove(transfer.path)
    except Exception:
        logger.exception("A transfer failed: %s", transfer.kind)


@shared_task(name="campaigns.sweep_transfers", ignore_result=True)
def sweep_transfers() -> None:
    """Requeues what is unfinished, and clears away what is a day old or has lost its row."""
    now, kept = timezone.now(), set()
    for transfer in list(Transfer.objects.order_by("created_at")):
        if transfer.created_at + KEPT_FOR < now:
            discard(transfer)
            continue
        kept.add(transfer.path)
        if transfer.status in UNFINISHED:
            send(run_transfer, transfer.id)
    for path in set(names_in(storage(), FOLDER)) - kept:
        with suppress(FileNotFoundError):
            if storage().get_modified_time(path) + STRAY_AFTER < now:
                _remove(path)


def _export(transfer: Transfer) -> None:
    with TemporaryFile() as file:
        with snapshot():
            WRITERS[TransferKind(transfer.kind)](exporter(transfer), file, partial(_report, transfer.id))
        size = store(transfer, file)
    _update(transfer.id, status=TransferStatus.DONE, size=size)


def _import(transfer: Transfer) -> None:
    if not storage().exists(transfer.path):
        raise Conflict("upload_lost", "The zip is no longer on the server. Send it again.")
    with storage().open(transfer.path) as file:
        import_archive(
            transfer.owner,
            file,
            progress=partial(_report, transfer.id),
            seed=transfer.id,
            with_commit=lambda campaign: _update(
                transfer.id, status=TransferStatus.DONE, campaign=campaign.id
            ),
        )
    _remove(transfer.path)


def _update(id: UUID, **values: Any) -> None:
    """Refuses if the transfer was discarded meanwhile, which stops the work."""
    with row_transaction():
        if not Transfer.objects.filter(id=id, status__in=UNFINISHED).update(**values):
            raise Missing("transfer")


def _report(id: UUID, done: int, total: int) -> None:
    """In the cache, since the job's connection is inside a transaction whose writes nobody would see."""
    cache.set(f"transfer:{id}", min(99, 100 * done // max(total, 1)), KEPT_FOR.total_seconds())


def _remove(path: str) -> None:
    with suppress(PermissionError):  # Windows will not delete an open file. A later sweep does.
        storage().delete(path)
