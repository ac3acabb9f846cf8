import os
import sys
from base64 import b64encode
from datetime import timedelta

import pytest
from django.core.files.base import ContentFile
from django.utils import timezone

from campaigns.archive import jobs, progress
from campaigns.archive.models import Transfer
from campaigns.core.models import Campaign
from campaigns.search import store
from tests.archives import export, rows_in, unzipped, upload, zipped
from tests.cast import Device, problem
from tests.factories import PASSWORD
from tests.ledger import everything
from tests.pictures import plain

IMPORTS = "transfers/imports"


@pytest.fixture(autouse=True)
def _empty_storage():
    yield
    for path in stored():
        jobs.storage().delete(path)


def stored():
    return list(jobs.names_in(jobs.storage(), jobs.FOLDER))


def start_export(device, **options):
    return device.post("/transfers/exports/", campaign=device.campaign, **options)


def finished(device, transfer):
    jobs.run_transfer(transfer["id"])
    return device.get(f"/transfers/{transfer['id']}/")


def test_an_export_job_gives_its_owner_what_they_may_see_and_tells_nobody_else(table, player):
    table.npc(name="Wolf", audience="narrator")
    before, begun = everything(), start_export(player)
    assert (begun["status"], begun["percent"], begun["file_url"]) == ("waiting", 0, None)
    assert start_export(player)["id"] == begun["id"]
    assert player.send("get", f"/transfers/{begun['id']}/file/").status_code == 404

    done = finished(player, begun)
    file = player.client.get(done["file_url"]).getvalue()
    assert (done["status"], done["percent"], done["size"]) == ("done", 100, len(file))
    assert (len(rows_in(unzipped(file), "seat")), rows_in(unzipped(file), "npc")) == (3, [])
    assert everything() == before
    for device in (table.narrator, table.outsider):
        assert device.get("/transfers/")["results"] == []
        for method, ending in (("get", ""), ("get", "file/"), ("delete", "")):
            assert problem(device.send(method, f"/transfers/{done['id']}/{ending}")) == (404, "not_found")
    assert Device().client.get(done["file_url"]).status_code == 401
    assert table.outsider.send("post", "/transfers/exports/", {"campaign": table.id}).status_code == 404


def test_the_vault_is_a_job_too(table, player):
    table.npc(name="Wolf", audience="narrator")
    table.npc(name="Grandmother", audience="table")
    done = finished(player, start_export(player, format="vault"))
    files = unzipped(player.client.get(done["file_url"]).getvalue())
    assert any(name.endswith("Grandmother.md") for name in files)
    assert "Wolf" not in str(files)


def test_progress_can_be_read_while_the_job_runs(table, narrator, monkeypatch):
    seen, advance = [], progress.Meter.advance

    def look(meter, steps):
        advance(meter, steps)
        seen.append(narrator.get("/transfers/")["results"][0])

    archive = export(narrator)
    monkeypatch.setattr(progress.Meter, "advance", look)
    for start in (lambda: start_export(narrator), lambda: upload(narrator, archive, IMPORTS).json()):
        seen.clear()
        assert finished(narrator, start())["percent"] == 100
        percents = [each["percent"] for each in seen]
        assert {each["status"] for each in seen} == {"running"}
        assert (percents == sorted(percents), percents[0] < 50, percents[-1]) == (True, True, 99)


def test_whoever_loses_their_seat_loses_their_export(table, player):
    done, waiting = finished(player, start_export(player)), start_export(player, format="vault")
    table.narrator.delete(f"seats/{player.seat}/")
    assert player.client.get(done["file_url"]).status_code == 404
    assert finished(player, waiting)["problem"]["code"] == "not_found"


def test_an_import_that_was_cut_short_is_taken_up_and_happens_once(table, outsider, monkeypatch):
    table.narrator.act("set-portrait", character=table.character(true_name="Tấm"), picture=plain())
    begun = upload(outsider, export(table.narrator), IMPORTS).json()
    with monkeypatch.context() as patched:
        patched.setattr("campaigns.archive.importing._try_out", sys.exit)
        with pytest.raises(SystemExit):
            jobs.run_transfer(begun["id"])
    assert outsider.get("/campaigns/")["results"] == []

    monkeypatch.setattr(jobs.run_transfer, "delay", jobs.run_transfer)
    jobs.sweep_transfers()
    outsider.campaign = finished(outsider, begun)["campaign"]
    assert [each["id"] for each in outsider.get("/campaigns/")["results"]] == [outsider.campaign]
    assert b"WEBP" in outsider.client.get(outsider.rows("characters")[0]["portrait_url"]).content
    assert len(outsider.get("search/?q=tam")["results"]) == len(
        table.narrator.get("search/?q=tam")["results"]
    )
    assert stored() == []


def test_an_import_called_off_midway_leaves_nothing(table, outsider, monkeypatch):
    begun, made = upload(outsider, export(table.narrator), IMPORTS).json(), []

    def call_off(archive, campaign_id):
        made.append(campaign_id)
        outsider.delete(f"/transfers/{begun['id']}/")

    monkeypatch.setattr("campaigns.archive.importing._store_pictures", call_off)
    jobs.run_transfer(begun["id"])
    assert (Campaign.objects.count(), stored(), store.has_documents(*made)) == (1, [], False)


def test_a_bad_zip_is_refused_at_once_and_a_bad_row_by_the_job(table, outsider):
    archive = export(table.narrator)
    assert problem(upload(outsider, archive[:300], IMPORTS)) == (400, "damaged_archive")
    assert (Transfer.objects.count(), stored()) == (0, [])
    spoiled = zipped(unzipped(archive) | {"rows/seat.jsonl": "[1]"})
    failed = finished(outsider, upload(outsider, spoiled, IMPORTS).json())
    assert (failed["status"], failed["problem"]["code"]) == ("failed", "invalid_archive")
    assert "rows/seat.jsonl, line 1" in failed["problem"]["detail"]
    assert (Campaign.objects.count(), stored()) == (1, [])
    assert [upload(outsider, archive, IMPORTS).status_code for _ in range(4)] == [202, 202, 202, 409]


def test_a_job_that_keeps_breaking_ends_as_failed(narrator, monkeypatch):
    monkeypatch.setitem(jobs.WRITERS, "archive", lambda *_: 1 / 0)
    begun = start_export(narrator)
    assert [finished(narrator, begun)["status"] for _ in range(4)] == [*["running"] * 3, "failed"]


@pytest.mark.django_db(transaction=True)
def test_files_go_after_a_day_or_when_replaced_or_when_their_row_has_gone(narrator, player):
    finished(narrator, start_export(narrator))
    old, _ = (finished(device, start_export(device)) for device in (narrator, player))
    jobs.sweep_transfers()
    assert len(stored()) == 2

    Transfer.objects.filter(id=old["id"]).update(created_at=timezone.now() - timedelta(hours=24, seconds=1))
    assert narrator.client.get(old["file_url"]).status_code == 404
    player.user.transfers.all().delete()
    stray = jobs.storage().save(f"{jobs.FOLDER}/stray.zip", ContentFile(b"PK"))
    os.utime(jobs.storage().path(stray), (0, 0))
    jobs.sweep_transfers()
    assert (Transfer.objects.count(), stored()) == (0, [])


def test_graphql_exports_and_imports(table, narrator, outsider):
    def ask(device, query, **variables):
        return device.graphql(query, **variables)["data"]["it"]

    start = "mutation($c: ID!) { it: startExport(campaign: $c, format: ARCHIVE) { id } }"
    follow = "query($id: ID!) { it: transfer(id: $id) { status fileUrl campaign } }"
    jobs.run_transfer(id := ask(narrator, start, c=table.id)["id"])
    file = b64encode(narrator.client.get(ask(narrator, follow, id=id)["fileUrl"]).getvalue()).decode()
    assert outsider.graphql(follow, id=id)["errors"][0]["extensions"]["code"] == "not_found"
    assert ask(narrator, "mutation($id: ID!) { it: discardTransfer(id: $id) }", id=id) is True
    assert ask(narrator, "{ it: transfers { id } }") == []

    begun = ask(outsider, "mutation($f: String!) { it: startImport(file: $f) { id } }", f=file)
    jobs.run_transfer(begun["id"])
    done = ask(outsider, follow, id=begun["id"])
    assert (done["status"], outsider.get(f"/campaigns/{done['campaign']}/")["name"]) == ("DONE", "Briarwood")


def test_a_deleted_account_takes_its_exports_with_it(player, django_capture_on_commit_callbacks):
    finished(player, start_export(player))
    with django_capture_on_commit_callbacks(execute=True):
        player.post("/me/deletion/", password=PASSWORD)
    assert stored() == []
