import json
import os
import sqlite3
from contextlib import closing
from zipfile import ZipFile

import pytest
from django.core.management import CommandError, call_command

from fablekeep.backups.files import DATABASE, KEY, MANIFEST, write_backup
from fablekeep.backups.restoring import LEAP, restore
from fablekeep.backups.site import Site
from tests.sites import FROM_THE_FUTURE, PICTURE, campaign_name, contents, make_site, sql

RENAME = "UPDATE campaigns_campaign SET name = 'Thornfield'"


@pytest.fixture
def backup(site, tmp_path):
    write_backup(site, tmp_path / "backup.zip")
    return tmp_path / "backup.zip"


@pytest.fixture
def command(site, monkeypatch):
    monkeypatch.setattr("fablekeep.management.commands.backup.this_site", lambda: site)
    return lambda *args: call_command("backup", *map(str, args))


def repack(file, changes):
    with ZipFile(file) as zipped:
        members = {name: zipped.read(name) for name in zipped.namelist()} | changes
    with ZipFile(file, "w") as zipped:
        for name, content in members.items():
            if content is not None:
                zipped.writestr(name, content)


def with_database(file, statement):
    with ZipFile(file) as zipped:
        database = zipped.extract(DATABASE, file.parent)
    sql(database, statement)
    repack(file, {DATABASE: (file.parent / DATABASE).read_bytes()})


def test_a_backup_brings_the_whole_site_to_an_empty_folder(site, backup, tmp_path):
    (tmp_path / "new").mkdir()
    new = Site(tmp_path / "new", tmp_path / "new" / DATABASE)
    assert restore(new, backup).safety_copy is None
    assert campaign_name(new) == "Briarwood"
    assert (new.media / PICTURE).read_bytes() == b"a likeness"
    assert new.key.read_text() == site.key.read_text()


@pytest.mark.skipif(os.name != "posix", reason="Windows has no such modes.")
def test_only_its_owner_can_read_a_backup_or_a_restored_key(site, backup):
    safety_copy = restore(site, backup).safety_copy
    assert [file.stat().st_mode & 0o777 for file in (backup, safety_copy, site.key)] == [0o600] * 3


def test_a_backup_has_what_is_committed_and_does_not_wait_for_a_writer(site, tmp_path):
    with closing(sqlite3.connect(site.database, isolation_level=None)) as writer:
        writer.execute(RENAME)
        writer.execute("BEGIN IMMEDIATE")
        writer.execute("UPDATE campaigns_campaign SET name = 'Half done'")
        write_backup(site, tmp_path / "backup.zip")
    elsewhere = make_site(tmp_path / "elsewhere")
    restore(elsewhere, tmp_path / "backup.zip")
    assert campaign_name(elsewhere) == "Thornfield"


def test_a_backup_that_fails_leaves_the_earlier_one_and_no_litter(site, backup, tmp_path, monkeypatch):
    def full(*_, **__):
        raise OSError(28, "No space left on device")

    before = contents(tmp_path)
    monkeypatch.setattr(ZipFile, "writestr", full)
    with pytest.raises(CommandError, match="No space left"):
        write_backup(site, backup)
    assert contents(tmp_path) == before


def test_the_safety_copy_takes_a_restore_back(site, backup):
    sql(site.database, RENAME)
    safety_copy = restore(site, backup).safety_copy
    assert campaign_name(site) == "Briarwood"
    restore(site, safety_copy)
    assert campaign_name(site) == "Thornfield"


def test_no_write_can_slip_between_the_safety_copy_and_the_restore(site, backup, monkeypatch):
    def then_write(*args):
        write_backup(*args)
        with (
            closing(sqlite3.connect(site.database, timeout=0)) as db,
            pytest.raises(Exception, match="locked"),
        ):
            db.execute(RENAME)

    monkeypatch.setattr("fablekeep.backups.restoring.write_backup", then_write)
    assert restore(site, backup).safety_copy.exists()


def test_nothing_is_replaced_without_a_safety_copy(site, backup, monkeypatch):
    sql(site.database, RENAME)
    monkeypatch.setattr(ZipFile, "testzip", lambda _: DATABASE)
    with pytest.raises(CommandError, match="did not read back"):
        restore(site, backup)
    assert campaign_name(site) == "Thornfield"


def test_a_restore_held_up_by_a_writer_says_so(site, backup, monkeypatch):
    monkeypatch.setattr("fablekeep.backups.site.BUSY_SECONDS", 0.05)
    with closing(sqlite3.connect(site.database, isolation_level=None)) as writer:
        writer.execute("BEGIN IMMEDIATE")
        with pytest.raises(CommandError, match="busy"):
            restore(site, backup)


def test_every_restore_moves_the_numbers_past_any_that_a_phone_has(site, backup):
    held = 2**30 + 5
    sql(site.database, f"UPDATE campaigns_campaign SET seq = {held}")
    for leaps in (1, 2):
        restore(site, backup)
        far = held + leaps * LEAP
        assert sql(site.database, "SELECT seq, fresh_from FROM campaigns_campaign") == [(far, far)]


def test_a_damaged_database_is_not_backed_up_but_is_kept_when_replaced(site, backup, tmp_path):
    site.database.write_bytes(b"scribble" * 1000)
    with pytest.raises(CommandError, match="not a database"):
        write_backup(site, tmp_path / "second.zip")
    assert (restore(site, backup).damaged / DATABASE).read_bytes() == b"scribble" * 1000
    assert campaign_name(site) == "Briarwood"


def test_a_newer_database_can_be_replaced_by_the_backup_from_before(site, backup):
    sql(site.database, FROM_THE_FUTURE)
    assert restore(site, backup).safety_copy.exists()
    assert sql(site.database, "SELECT * FROM django_migrations WHERE name = '9999_later'") == []


SPOILED = {
    "absent": (lambda file: file.unlink(), "No such file"),
    "empty": (lambda file: file.write_bytes(b""), "not a Fablekeep backup"),
    "text": (lambda file: file.write_text("Once upon a time"), "not a Fablekeep backup"),
    "truncated": (lambda file: file.write_bytes(file.read_bytes()[:-200]), "cut short"),
    "altered": (
        lambda file: file.write_bytes(file.read_bytes().replace(b"likeness", b"lateness")),
        "damaged",
    ),
    "another zip": (lambda file: repack(file, {MANIFEST: None}), "not a Fablekeep backup"),
    "bad manifest": (lambda file: repack(file, {MANIFEST: "["}), "damaged"),
    "newer format": (lambda file: repack(file, {MANIFEST: json.dumps({"format": 2})}), "newer Fablekeep"),
    "newer database": (lambda file: with_database(file, FROM_THE_FUTURE), "newer Fablekeep"),
    "foreign database": (
        lambda file: with_database(file, "DROP TABLE campaigns_campaign"),
        "not Fablekeep's",
    ),
    "bad database": (lambda file: repack(file, {DATABASE: "scribble" * 1000}), "damaged"),
    "blank key": (lambda file: repack(file, {KEY: ""}), "damaged"),
    "no database": (lambda file: repack(file, {DATABASE: None}), "incomplete"),
    "lost picture": (lambda file: repack(file, {f"media/{PICTURE}": None}), "incomplete"),
    "stranger": (lambda file: repack(file, {"notes.txt": "x"}), "no part of a backup"),
    "climbing": (lambda file: repack(file, {"media/../../out": "x"}), "leaves its folder"),
    "absolute": (lambda file: repack(file, {f"{file.parent.as_posix()}/out": "x"}), "leaves its folder"),
    "backslashes": (lambda file: repack(file, {"media/..\\..\\out": "x"}), "leaves its folder"),
}


@pytest.mark.parametrize(("spoil", "cause"), SPOILED.values(), ids=SPOILED)
def test_a_bad_file_is_refused_with_the_cause_and_nothing_is_written(site, backup, tmp_path, spoil, cause):
    spoil(backup)
    before = contents(tmp_path)
    with pytest.raises(CommandError) as refusal:
        restore(site, backup)
    assert cause in str(refusal.value).replace(str(backup), "")
    assert contents(tmp_path) == before


@pytest.mark.parametrize("limit", ["MOST_FILES", "MOST_GIGABYTES"])
def test_a_file_past_the_limits_is_refused(site, backup, monkeypatch, limit):
    monkeypatch.setattr(f"fablekeep.backups.files.{limit}", 0)
    with pytest.raises(CommandError, match="past a backup's limits"):
        restore(site, backup)


def test_the_command_names_the_file_unless_it_is_told_one(site, command, backup, tmp_path, capsys):
    command()
    command()
    command(tmp_path)
    command(backup)
    made = [*site.own_backups.iterdir(), *tmp_path.glob("*.zip")]
    printed = capsys.readouterr().out
    assert len(made) == 4
    assert all(str(file) in printed for file in made)


def test_the_command_overwrites_nothing_but_a_backup(site, command):
    with pytest.raises(CommandError, match="is not a backup"):
        command(site.database)
    assert campaign_name(site) == "Briarwood"


def test_the_command_refuses_a_newer_database_and_a_folder_with_none(site, command):
    sql(site.database, FROM_THE_FUTURE)
    with pytest.raises(CommandError, match="newer Fablekeep"):
        command()
    site.database.unlink()
    with pytest.raises(CommandError, match="nothing to back up"):
        command()


@pytest.mark.parametrize("name", ["backup", "restore"])
def test_on_postgresql_both_commands_point_to_its_own_tools(name, monkeypatch, tmp_path):
    monkeypatch.setattr("django.db.connection.vendor", "postgresql")
    with pytest.raises(CommandError, match="pg_dump"):
        call_command(name, str(tmp_path / "backup.zip"))


def test_the_command_does_not_take_a_missing_folder_for_a_file(command, tmp_path):
    with pytest.raises(CommandError, match="no folder"):
        command(f"{tmp_path / 'stick'}/")
    assert not (tmp_path / "stick").exists()
