from datetime import timedelta
from uuid import UUID

from django.core.files.storage import default_storage
from django.db import connection

from campaigns.bin import erasing
from campaigns.characters.portrait_files import portrait_folder
from campaigns.chronicle.models import Job
from campaigns.search.store import has_documents
from tests.campaigns.bin.waiting import days_pass
from tests.campaigns.stories.troupe import begin
from tests.cast import lay_table, problem
from tests.ledger import everything, living_rows
from tests.pictures import plain


def sweep():
    for campaign in erasing.overdue():
        erasing.erase_campaign(campaign.id)


def test_a_deleted_campaign_is_gone_by_every_outlet_until_its_host_restores_it(table, narrator, player):
    table.open_scene()
    narrator.act("end-session")
    code = narrator.post("invites/")["code"]
    phone, claim = table.claim(player.seat)
    before, restoring = living_rows(), f"/deleted-campaigns/{table.id}/restore/"
    assert problem(player.send("delete", "")) == (403, "not_yours")
    assert problem(narrator.send("post", restoring)) == (409, "not_deleted")

    narrator.delete("")
    for device in (narrator, player):
        for method, path in (("get", "state/"), ("get", "export/"), ("post", "actions/start-session/")):
            assert problem(device.send(method, path)) == (404, "campaign_deleted")
        assert device.get("/campaigns/")["results"] == []
        assert device.graphql("{ campaigns { id } }")["data"]["campaigns"] == []
    assert problem(table.outsider.send("get", "state/")) == (404, "not_found")
    assert problem(table.outsider.send("post", "/join/", {"code": code})) == (404, "no_such_invite")
    assert phone.send("get", f"/join/claims/{claim['id']}/").status_code == 404
    assert narrator.client.get(f"/admin/chronicle/?campaign={table.id}").status_code != 200
    table.run_jobs()
    assert set(Job.objects.values_list("status", "attempts")) == {("pending", 0)}

    days_pass(29)
    sweep()
    assert [each["days_left"] for each in narrator.get("/deleted-campaigns/")["results"]] == [1]
    assert player.get("/deleted-campaigns/")["results"] == []
    assert problem(player.send("post", restoring)) == (403, "not_yours")
    assert problem(table.outsider.send("post", restoring)) == (404, "not_found")
    narrator.post(restoring)
    assert living_rows() == before
    assert player.latest_entry()["text"] == "Narrator restores Briarwood, and the tale goes on."


def test_graphql_deletes_lists_and_restores(table, narrator):
    assert narrator.graphql(f'mutation {{ deleteCampaign(campaign: "{table.id}") }}')["data"]
    listed = narrator.graphql("{ deletedCampaigns { name daysLeft } }")["data"]["deletedCampaigns"]
    assert listed == [{"name": "Briarwood", "daysLeft": 30}]
    assert narrator.graphql(f'mutation {{ restoreCampaign(campaign: "{table.id}") }}')["data"]
    assert narrator.get("")["name"] == "Briarwood"


def test_after_thirty_days_nothing_is_left_of_it_and_all_of_its_neighbour(table):
    table.character()
    days_pass(30)
    before = everything()
    played, told = lay_table(), begin(lay_table("heroine")).table
    played.open_scene()
    played.narrator.act("end-session")
    played.run_jobs()
    for doomed in (played, told):
        handout = {"title": "Map", "picture": plain()}
        assert (
            doomed.narrator.send("post", "handouts/", handout, **{"Idempotency-Key": "k"}).status_code == 201
        )
        doomed.narrator.delete("")
    days_pass(30)
    assert problem(told.narrator.send("post", f"/deleted-campaigns/{told.id}/restore/")) == (404, "too_late")

    sweep()
    connection.check_constraints()
    days_pass(-30)
    assert everything() == before
    for doomed in (played, told):
        assert not default_storage.exists(portrait_folder(doomed.id))
    assert [has_documents(each) for each in map(UUID, (table.id, played.id, told.id))] == [True, False, False]


def test_a_replaced_portrait_is_kept_only_if_an_undo_could_bring_it_back(table, player, other):
    jack, draft = table.character(), other.act("save-draft")["result"]["id"]
    for colour in ("red", "green"):
        entry = player.act("set-portrait", character=jack, picture=plain(colour))["entry"]
    for colour in ("blue", "white"):
        other.act("set-portrait", draft=draft, picture=plain(colour))

    def left_after(age):
        erasing.erase_stray_pictures(table.id, older_than=age)
        return len(default_storage.listdir(portrait_folder(table.id))[1])

    assert (left_after(erasing.SETTLED), left_after(timedelta())) == (4, 3)
    player.act("undo", entry=entry)
    assert player.send("get", f"characters/{jack}/portrait.webp").status_code == 200
    assert other.send("get", f"drafts/{draft}/portrait.webp").status_code == 200
