import json
from codecs import BOM_UTF8
from pathlib import Path

import pytest
from django.conf import settings as configured

from campaigns.archive import unpacking
from tests.archives import export, imported, in_the_originals_ids, rows_in, unzipped, upload, zipped
from tests.cast import Device, problem
from tests.ledger import everything
from tests.pictures import plain

NOBODYS = "11111111-2222-4333-8444-555555555555"


@pytest.fixture
def archive(table):
    table.narrator.act("set-portrait", character=table.character(true_name="Tấm"), picture=plain())
    table.narrator.post("homebrew/", name="Whistle", text="Call the wind.")
    table.open_scene()
    return export(table.narrator)


def test_a_player_claims_their_seat_by_link_and_finds_their_character(table, archive):
    host = imported(archive)
    seats = {seat["name"]: seat for seat in host.rows("seats")}
    assert [(seat["claimed"], seat["host"]) for seat in seats.values()] == [
        (True, True),
        *[(False, False)] * 2,
    ]
    assert host.rows("invites") == []
    phone = Device(campaign=host.campaign)
    phone.post("/join/", code=host.post("invites/", seat=seats["Player"]["id"])["code"])
    (character,) = phone.rows("characters")
    assert (character["true_name"], character["seat"]) == ("Tấm", phone.get("state/")["seat"])
    assert b"WEBP" in phone.client.get(character["portrait_url"]).content
    phone.act("roll", character=character["id"], move="ponder-fate", dice=[4, 4])
    assert table.narrator.latest_entry()["verb"] == "start-scene"


def test_what_was_done_before_the_export_can_be_undone_after_the_import(table):
    table.narrator.patch(f"npcs/{table.npc(name='Wolf')}/", name="Grandmother")
    host = imported(export(table.narrator))
    host.act("undo", entry=host.rows("chronicle")[1]["id"])
    assert [npc["name"] for npc in host.rows("npcs")] == ["Wolf"]
    assert [npc["name"] for npc in table.narrator.rows("npcs")] == ["Grandmother"]


def test_an_entry_whose_changes_were_partly_left_out_cannot_be_undone(table):
    host = imported(export(table.narrator))
    invited = next(entry for entry in host.rows("chronicle") if entry["verb"] == "create-invite")
    assert host.refused("undo", entry=invited["id"])["code"] == "cannot_undo"


def test_links_follow_the_new_ids_and_a_hidden_one_becomes_a_plain_word(table):
    wolf, witch = table.npc(audience="table"), table.npc(audience="narrator")
    body = f"[[npcs:{wolf}]] met [[npcs:{witch}]] at https://example.com/{NOBODYS}"
    table.narrator.post("notes/", title="Woods", body=body, audience="table")
    copy = imported(export(table.player))
    (npc,), (note,) = copy.rows("npcs"), copy.rows("notes")
    assert note["body"] == f"[[npcs:{npc['id']}]] met someone at https://example.com/{NOBODYS}"


def test_the_copy_can_be_searched(archive):
    assert "Tấm" in str(imported(archive).get("search/?q=tam")["results"])


def test_the_manifest_says_what_is_left_out(table):
    def left_out(device):
        return " ".join(json.loads(unzipped(export(device))["manifest.json"])["left_out"])

    assert "private notes" in left_out(table.narrator)
    assert "narrator's secrets" not in left_out(table.narrator)
    assert "narrator's secrets" in left_out(table.player)


def with_file(name, content):
    return lambda archive: zipped(unzipped(archive) | {name: content})


def without(ending):
    return lambda archive: zipped({n: c for n, c in unzipped(archive).items() if not n.endswith(ending)})


def with_manifest(**values):
    def spoil(archive):
        manifest = json.loads(unzipped(archive)["manifest.json"])
        return with_file("manifest.json", json.dumps(manifest | values))(archive)

    return spoil


def with_row(model, **values):
    def spoil(archive):
        *rows, last = rows_in(unzipped(archive), model)
        return with_file(f"rows/{model}.jsonl", "\n".join(map(json.dumps, [*rows, last | values])))(archive)

    return spoil


def with_another_picture(archive):
    name = next(name for name in unzipped(archive) if name.endswith(".webp"))
    return with_file(name, b"RIFF0000WEBP")(archive)


SPOILED = [
    (lambda archive: archive[: len(archive) // 2], "damaged_archive", "cut short"),
    (lambda archive: archive[:70] + bytes(40) + archive[110:], "damaged_archive", "damaged"),
    (lambda archive: b"Once upon a time", "not_an_archive", "not a Fablekeep campaign"),
    (lambda archive: b"", "not_an_archive", "not a Fablekeep campaign"),
    (lambda archive: zipped({"fablekeep-backup.json": "{}"}), "not_an_archive", "fablekeep restore"),
    (lambda archive: zipped({"manifest.json": "{,}"}), "invalid_archive", "not JSON"),
    (without("manifest.json"), "not_an_archive", "not a Fablekeep campaign"),
    (with_manifest(format="another-tool"), "not_an_archive", "not a Fablekeep campaign"),
    (with_manifest(version=2, rows="otherwise"), "newer_archive", "Update Fablekeep"),
    (with_manifest(seat=NOBODYS), "invalid_archive", "the seat that exported it"),
    (with_manifest(rows={"invite": 1}), "invalid_archive", "invite"),
    (with_manifest(rows={"entry": 10**9}), "too_many_entries", "2,000,000 rows"),
    (with_manifest(seq=1), "invalid_archive", "outside the chronicle"),
    (with_file("../outside.txt", "x"), "unsafe_archive", "../outside.txt"),
    (with_file("/outside.txt", "x"), "unsafe_archive", "leaves its folder"),
    (with_file("rows\\..\\..\\outside.txt", "x"), "unsafe_archive", "leaves its folder"),
    (without("character.jsonl"), "damaged_archive", "rows/character.jsonl"),
    (without(".webp"), "damaged_archive", "portraits/"),
    (with_another_picture, "invalid_archive", "not the picture"),
    (with_file("rows/character.jsonl", ""), "invalid_archive", "the manifest counts"),
    (with_file("rows/character.jsonl", "[1]"), "invalid_archive", "rows/character.jsonl, line 1"),
    (with_row("campaign", game="chess"), "invalid_archive", "game"),
    (with_row("character", hearts=500), "invalid_archive", "hearts out of range"),
    (with_row("character", hearts="three"), "invalid_archive", "line 1: hearts"),
    (with_row("character", true_name="a\x00b"), "invalid_archive", "NUL"),
    (with_row("character", true_name="x" * 121), "invalid_archive", "120 characters"),
    (with_row("character", portrait="../../secret"), "invalid_archive", "portrait"),
    (with_row("character", seat_id=NOBODYS), "invalid_archive", "no such seat"),
    (with_row("seat", user_id=1), "invalid_archive", "user_id: There is no such field"),
    (with_row("homebrewentry", definition={}), "invalid_archive", "definition"),
    (with_row("change", before={"campaign_id": NOBODYS}), "invalid_archive", "campaign_id"),
    (with_row("entry", lines=[{"parts": []}]), "invalid_archive", "lines"),
    (with_row("entry", seq=1), "invalid_archive", "contradict"),
]


def on_disk():
    return sorted(Path(configured.MEDIA_ROOT).rglob("*"))


def test_a_bad_archive_is_refused_with_the_cause_and_nothing_is_written(table, archive):
    before = everything(), on_disk()
    for spoil, code, cause in SPOILED:
        response = upload(table.outsider, spoil(archive))
        assert response.status_code == 400, cause
        assert (problem(response), cause in response.json()["detail"]) == ((400, code), True), (
            response.content
        )
    assert (everything(), on_disk()) == before


def test_only_a_clash_between_rows_is_found_with_the_write_lock_held(table, archive, monkeypatch):
    monkeypatch.delattr("campaigns.archive.importing.writing")
    for spoil, _, cause in SPOILED[:-1]:
        assert upload(table.outsider, spoil(archive)).status_code == 400, cause


@pytest.mark.parametrize(
    ("limit", "refusal"),
    [
        ("MOST_UNPACKED_BYTES", (413, "too_large")),
        ("MOST_LINE_BYTES", (413, "too_large")),
        ("MOST_FILES", (400, "too_many_entries")),
    ],
)
def test_an_archive_past_a_limit_is_refused(table, archive, monkeypatch, limit, refusal):
    monkeypatch.setattr(unpacking, limit, 3)
    assert problem(upload(table.outsider, archive)) == refusal


def test_an_import_needs_an_account_and_a_file_that_is_not_too_large(table, archive, settings):
    assert upload(Device(), archive).status_code == 401
    empty = table.outsider.client.post("/api/v1/campaigns/import/", {"file": "x"}, format="multipart")
    assert "file" in empty.json()["errors"]
    settings.MOST_ARCHIVE_BYTES = len(archive) - 1
    assert problem(upload(table.outsider, archive)) == (413, "too_large")


def test_an_archive_that_was_unzipped_and_saved_again_on_windows_still_opens(archive):
    def resaved(name, content):
        return content if name.endswith(".webp") else BOM_UTF8 + content.replace(b"\n", b"\r\n")

    copy = imported(zipped({name: resaved(name, content) for name, content in unzipped(archive).items()}))
    assert [character["true_name"] for character in copy.rows("characters")] == ["Tấm"]


def test_an_archive_that_was_zipped_again_inside_its_folder_still_opens(archive):
    files = {f"briarwood/{name}": content for name, content in unzipped(archive).items()}
    copy = imported(zipped(files | {"__MACOSX/briarwood/._manifest.json": b"\0"}))
    assert b"WEBP" in copy.client.get(copy.rows("characters")[0]["portrait_url"]).content


def test_a_recaps_links_and_a_characters_history_follow_the_new_ids(table):
    wolf, jack = table.npc(name="Wolf", audience="table"), table.character()
    table.narrator.act("deal-harm", target=jack, attacker=wolf)
    table.narrator.post("recaps/", number=1, title="On paper", body=f"[[npcs:{wolf}]] knocked.")
    copy = imported(export(table.narrator))
    (npc,), (recap,), (character,) = copy.rows("npcs"), copy.rows("recaps"), copy.rows("characters")
    assert recap["body"] == f"[[npcs:{npc['id']}]] knocked."
    history = table.narrator.get(f"characters/{jack}/history/")
    assert history["results"]
    assert (
        in_the_originals_ids(copy.get(f"characters/{character['id']}/history/"), copy.campaign, table.id)
        == history
    )
