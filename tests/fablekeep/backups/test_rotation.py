from dataclasses import replace

import pytest
from django.core.management import CommandError

from fablekeep.backups.rotation import back_up_before_migrating, rotate, where_backups_go
from fablekeep.backups.watching import SessionBackups
from tests.cast import lay_table
from tests.sites import make_site, sql


@pytest.fixture
def on_a_drive(site, tmp_path):
    """One that is not plugged in."""
    return replace(site, chosen_backups=tmp_path / "drive" / "tales")


def kept(folder):
    return len(list(folder.glob("*.zip")))


def play_a_session(table):
    table.narrator.act("start-session")
    table.narrator.act("end-session")
    table.run_jobs()


def warnings(device):
    return [entry["text"] for entry in device.rows("chronicle") if entry["verb"] == "fail-backup"]


def test_only_this_sites_oldest_backups_of_the_same_occasion_go(site, settings, tmp_path):
    settings.BACKUPS_KEPT, folder = 2, tmp_path / "shared"
    others = [rotate(site, folder, "manual"), rotate(make_site(tmp_path / "other"), folder, "session")]
    made = [rotate(site, folder, "session") for _ in range(5)]
    assert set(folder.iterdir()) == {*others, *made[-2:]}


@pytest.mark.parametrize("game", ["midsummer", "heroine"])
def test_each_session_is_backed_up_once_its_jobs_are_done_and_a_restart_forgets_nothing(db, site, game):
    table = lay_table(game)
    table.narrator.act("start-session")
    table.narrator.act("end-session")
    if table.narrator.rows("jobs"):
        SessionBackups(site).look()
    assert kept(site.backups) == 0
    table.run_jobs()
    for _ in range(2):
        SessionBackups(site).look()
        assert kept(site.backups) == 1
    play_a_session(table)
    SessionBackups(site).look()
    assert kept(site.backups) == 2
    assert warnings(table.narrator) == []


def test_a_missing_drive_is_told_to_the_host_once_and_made_good_when_it_is_back(table, on_a_drive, caplog):
    backups, drive = SessionBackups(on_a_drive), on_a_drive.backups.parent
    assert "cannot be found" in where_backups_go(on_a_drive)
    play_a_session(table)
    for _ in range(2):
        backups.look()
        backups.failed_at -= 3600
    (warning,) = warnings(table.narrator)
    assert "A copy is in Fablekeep's own data folder" in warning
    assert str(drive) in caplog.text
    assert str(drive) not in warning
    assert warnings(table.player) == []
    assert kept(on_a_drive.own_backups) == 1
    assert not drive.exists()
    table.narrator.act("start-session")
    drive.mkdir()
    assert "cannot be found" not in where_backups_go(on_a_drive)
    backups.look()
    assert kept(on_a_drive.backups) == 1


def test_an_upgrade_makes_do_with_the_data_folder_but_not_with_no_backup(on_a_drive):
    on_a_drive.own_backups.touch()
    with pytest.raises(CommandError, match="not upgraded without a backup"):
        back_up_before_migrating(on_a_drive)
    on_a_drive.own_backups.unlink()
    assert back_up_before_migrating(on_a_drive).parent == on_a_drive.own_backups


def test_retrying_a_half_done_upgrade_keeps_the_copy_from_before_it(site, settings):
    settings.BACKUPS_KEPT = 1
    first = back_up_before_migrating(site)
    sql(site.database, "INSERT INTO django_migrations VALUES ('campaigns', 'half', '')")
    back_up_before_migrating(site)
    assert first.exists()
