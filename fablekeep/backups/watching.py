"""What a running server does about backups: makes one after each session, and notices a restore."""

import logging
import math
import time
from contextlib import suppress
from dataclasses import dataclass, field
from uuid import UUID

from django.conf import settings

from campaigns.chronicle.models import Job, JobStatus, UndoBy
from campaigns.chronicle.pen import writing
from campaigns.chronicle.wakeups import wake_everyone
from campaigns.core.rows import Audience
from campaigns.table.models import Session, SessionStatus
from common.refusals import Missing
from fablekeep.backups.restoring import RESTORED
from fablekeep.backups.rotation import rotate
from fablekeep.backups.site import BackupError, Site
from fablekeep.data import secret_key

logger = logging.getLogger(__name__)
OCCASION = "session"
RETRY_SECONDS = 5 * 60


@dataclass
class SessionBackups:
    """A file lists the endings that are backed up, so one that a shut lid cut short is made next time."""

    site: Site
    failed: set[str] = field(default_factory=set)
    failed_at: float = -math.inf

    def look(self) -> None:
        record = self.site.data / "backed-up-sessions"
        endings = _endings()
        owed = endings.keys() - (record.read_text().split() if record.exists() else ())
        untried = owed - self.failed
        if not (untried or (owed and time.monotonic() - self.failed_at > RETRY_SECONDS)):
            return
        # Set first, so that no failure of any kind is tried again at every look.
        self.failed, self.failed_at = owed, time.monotonic()
        try:
            rotate(self.site, self.site.backups, OCCASION)
        except BackupError as error:
            if untried:
                self._make_do(error, {endings[ending] for ending in untried})
        else:
            record.write_text("\n".join(endings))
            self.failed = set()

    def _make_do(self, error: BackupError, campaigns: set[UUID]) -> None:
        outcome = "Play is not affected."
        if self.site.chosen_backups:
            with suppress(BackupError):
                rotate(self.site, self.site.own_backups, OCCASION)
                outcome = "A copy is in Fablekeep's own data folder for now."
        logger.warning("The backup after a session failed. %s %s", error, outcome)
        for campaign in campaigns:
            # With no path, since a table's host need not be the one who runs the server.
            with suppress(Missing), writing(campaign, "fail-backup", undo_by=UndoBy.NOBODY) as pen:
                pen.say(
                    "The backup after the session could not be saved. Is the backup drive missing or full? "
                    f"{outcome} Fablekeep will keep trying.",
                    audience=Audience.HOST,
                )


class Restores:
    def __init__(self, site: Site) -> None:
        self.site = site
        self.latest = self._latest()

    def look(self) -> None:
        if (latest := self._latest()) != self.latest:
            self.latest = latest
            # The restored sign-ins were signed with the restored key.
            settings.SECRET_KEY = secret_key(self.site.data)
            wake_everyone()

    def _latest(self) -> str:
        file = self.site.data / RESTORED
        return file.read_text() if file.exists() else ""


def _endings() -> dict[str, UUID]:
    """Each with its campaign. A session counts once its jobs are over, so that their work is kept too."""
    busy = Job.objects.filter(status=JobStatus.PENDING).values("subject")
    ended = Session.objects.filter(status=SessionStatus.ENDED, ended_at__isnull=False).exclude(id__in=busy)
    return {
        f"{id}@{at:%Y%m%d%H%M%S%f}": campaign
        for id, at, campaign in ended.values_list("id", "ended_at", "campaign")
    }
