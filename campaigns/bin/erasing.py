"""The sweep that removes for good what nothing can bring back."""

from collections.abc import Collection
from datetime import timedelta
from pathlib import Path
from uuid import UUID

from celery import shared_task
from django.apps import apps
from django.core.files.storage import default_storage
from django.db import connection
from django.utils import timezone

from campaigns.bin.tables import overdue
from campaigns.characters.models import CharacterDraft, Portrayed
from campaigns.characters.portrait_files import portrait_folder
from campaigns.chronicle.models import Change, Entry, Receipt
from campaigns.core.drafts import unguarded
from campaigns.core.models import Campaign
from campaigns.search.index import drop_index
from common.database import row_transaction
from common.files import names_in, remove_folder

# A backup that is being restored lays its pictures down before the rows that name them.
SETTLED = timedelta(days=1)
PER_STATEMENT = 500


@shared_task(name="campaigns.empty_bin", ignore_result=True)
def empty_bin() -> None:
    for id in list(overdue().values_list("id", flat=True)):
        erase_campaign(id)
    for id in list(Campaign.objects.values_list("id", flat=True)):
        erase_stray_pictures(id, older_than=SETTLED)


def erase_campaign(id: UUID) -> None:
    entries = Entry.objects.filter(campaign=id).values_list("id", flat=True)
    rows = Change.objects.filter(campaign=id).values_list("row", flat=True).distinct()
    erase_receipts({str(each) for each in (*entries, *rows)})
    with row_transaction(), unguarded():
        _lock(id)
        if not overdue().filter(id=id).exists():
            return
        # Files first: if this is cut short, the campaign is still there to be swept again.
        remove_folder(default_storage, portrait_folder(id))
        drop_index(id)
        # Django would read every row, and then refuse. The database checks the keys at the commit.
        key = Campaign._meta.pk.get_db_prep_value(id, connection)
        with connection.cursor() as cursor:
            for model in apps.get_app_config("campaigns").get_models():
                columns = [field.column for field in model._meta.fields if field.related_model is Campaign]
                for column in ["id"] if model is Campaign else columns:
                    cursor.execute(f'DELETE FROM "{model._meta.db_table}" WHERE {column} = %s', [key])


def erase_receipts(about: Collection[str]) -> None:
    """A receipt keeps a reply, and names no campaign or user: only the entry or the row that it tells of."""
    kept = Receipt.objects.values_list("id", "reply__entry", "reply__result__id").iterator()
    ids = [id for id, entry, row in kept if entry in about or row in about]
    for start in range(0, len(ids), PER_STATEMENT):
        with row_transaction(), unguarded():
            Receipt.objects.filter(id__in=ids[start : start + PER_STATEMENT]).delete()


def erase_stray_pictures(campaign_id: UUID, *, older_than: timedelta = timedelta()) -> None:
    settled = timezone.now() - older_than
    pictures = names_in(default_storage, portrait_folder(campaign_id))
    names = [name for name in pictures if default_storage.get_modified_time(name) <= settled]
    if not _strays(campaign_id, names):
        return
    with row_transaction():
        # Asked again under the lock, since somebody may have just sent the same picture.
        _lock(campaign_id)
        for name in _strays(campaign_id, names):
            default_storage.delete(name)


def _strays(campaign_id: UUID, names: list[str]) -> list[str]:
    """Those that no row shows, and that no undo could put back. A draft's changes cannot be undone."""
    strays = {Path(name).stem: name for name in names}
    models = [model for model in apps.get_models() if issubclass(model, Portrayed)]
    for model in models if strays else ():
        for digest in model._base_manager.filter(campaign=campaign_id).values_list("portrait", flat=True):
            strays.pop(digest, None)
    if strays:
        undoable = [model._meta.model_name for model in models if model is not CharacterDraft]
        changes = Change.objects.filter(campaign=campaign_id, model__in=undoable, after__has_key="portrait")
        for before, after in changes.values_list("before", "after"):
            for values in (before or {}, after):
                strays.pop(values.get("portrait", ""), None)
    return list(strays.values())


def _lock(campaign_id: UUID) -> None:
    list(Campaign._base_manager.select_for_update().filter(id=campaign_id).values_list("id"))
