from django.db import connection

from accounts.models import User
from tests.archives import readable
from tests.campaigns.stories.troupe import begin
from tests.cast import Device, lay_table, problem
from tests.factories import PASSWORD, UserFactory
from tests.ledger import everything
from tests.pictures import plain

DELETION = "/me/deletion/"


def leave(device, **body):
    device.post(DELETION, password=PASSWORD, **body)


def take_seat(host, seat):
    phone = Device(campaign=host.campaign)
    phone.seat = phone.post("/join/", code=host.post("invites/", seat=seat)["code"])["id"]
    return phone


def seats(device):
    return {seat["name"]: (seat["role"], seat["host"], seat["claimed"]) for seat in device.rows("seats")}


def test_the_seat_and_its_history_stay_but_nothing_private_passes_on(table, narrator, player):
    jack = table.character(true_name="Jack")
    note = {"title": "erased-title", "body": "erased-body", "audience": "me"}
    kept = player.send("post", "notes/", note, **{"Idempotency-Key": "k"}).json()["id"]
    player.patch(f"notes/{kept}/", body="erased-again")
    player.delete(f"notes/{player.post('notes/', **note)['id']}/")
    player.post("handouts/", title="erased-map", picture=plain(), audience="me")
    narrator.act("save-draft", seat=player.seat, true_name="erased-name")
    whisper = player.post("notes/", title="hidden-whisper", audience="narrator")["id"]
    shared = player.post("notes/", title="hidden-title", body="hidden-draft", audience="me")["id"]
    player.patch(f"notes/{shared}/", title="Plans", body="Tidied up", audience="table")
    told = table.other.get("chronicle/")["results"]
    assert player.get(DELETION)["tables"][0]["private"] == 3

    leave(player)
    assert "erased-" not in str(everything())
    with connection.cursor() as cursor:
        cursor.execute("SELECT tokens FROM search_documents")
        assert "again" not in str(cursor.fetchall())
    assert table.other.get("chronicle/")["results"][1:] == told
    assert narrator.row("notes", whisper)["title"] == "hidden-whisper"

    heir = take_seat(narrator, player.seat)
    heir.patch(f"characters/{jack}/", alias="The second")
    assert [each["body"] for each in heir.rows("notes")] == ["Tidied up"]
    assert heir.rows("drafts") == heir.rows("handouts") == heir.get("deleted/")["results"] == []
    entries = [entry["id"] for entry in heir.rows("chronicle")]
    paths = ["state/", "export/", "search/?q=hidden", f"notes/{shared}/versions/"]
    paths += [f"chronicle/{id}/" for id in entries]
    assert "hidden-" not in "".join(readable(heir.send("get", path)) for path in paths)
    for id in entries:
        heir.send("post", "actions/undo/", {"entry": id, "together": True})
    assert [each["body"] for each in heir.rows("notes")] == ["Tidied up"]


def test_every_way_in_ends_and_the_name_is_free(table, narrator, player):
    laptop, program = Device(player.user, table.id), Device(campaign=table.id)
    bearer = {"Authorization": f"Bearer {player.post('/tokens/')['token']}"}
    link = player.post("/me/device-links/")["code"]
    before = everything()
    assert player.send("post", DELETION, {"password": "a guess"}).json()["errors"].keys() == {"password"}
    assert problem(player.send("post", DELETION, {"password": PASSWORD, "heirs": [table.id]}))[0] == 400
    assert everything() == before
    assert laptop.get("/me/")["account"]
    freed = narrator.act("free-seat", seat=player.seat)["entry"]

    leave(player)
    credentials = {"username": player.user.username, "password": PASSWORD}
    assert player.get("/me/")["account"] is laptop.get("/me/")["account"] is None
    assert program.send("get", "/campaigns/", **bearer).status_code == 401
    assert program.send("post", "/sign-in/", credentials).status_code == 401
    assert program.send("post", "/sign-in/link/", {"code": link}).status_code == 404
    assert not User.objects.filter(username=player.user.username).exists()
    assert narrator.refused("undo", entry=freed)["code"] == "account_deleted"


def test_the_host_chooses_who_takes_over_and_a_table_with_nobody_else_ends(table, narrator, other):
    table.npc(name="Wolf", audience="narrator")
    joined = next(
        entry["id"] for entry in other.rows("chronicle") if entry["text"] == "Other joins the table."
    )
    alone = narrator.post("/campaigns/", name="Solitude")["id"]
    shared, solitary = narrator.get(DELETION)["tables"]
    assert [heir["name"] for heir in shared["heirs"]] == ["Player", "Other"]
    assert (shared["hands_on_hosting"], shared["hands_on_narrating"], solitary["ends"]) == (True, True, True)

    leave(narrator, heirs=[other.seat])
    assert seats(other) == {
        "Narrator": ("player", False, False),
        "Player": ("player", False, True),
        "Other": ("narrator", True, True),
    }
    assert [npc["name"] for npc in other.rows("npcs")] == ["Wolf"]
    assert take_seat(other, narrator.seat).rows("npcs") == []
    assert other.refused("undo", entry=joined, together=True)["code"] == "undo_conflict"
    assert {str(row["id"]) for row in everything()["Campaign"] if row["deleted"]} == {alone}


def test_a_deleted_campaign_comes_back_with_a_narrator(table, narrator, player):
    narrator.act("hand-over-campaign", seat=player.seat)
    narrator.delete("")
    leave(player)
    narrator.post(f"/deleted-campaigns/{table.id}/restore/")
    assert seats(narrator)["Narrator"] == ("narrator", True, True)
    assert seats(narrator)["Player"] == ("player", False, False)


def test_a_heroine_story_goes_on_without_its_narrator_and_its_host(db):
    troupe = begin(lay_table("heroine"))
    troupe.narrator.act("plot", text="A plan")
    leave(troupe.narrator)
    assert "A plan" in str(troupe.host.rows("story-secrets"))
    leave(troupe.host, heirs=[troupe.ben.seat])
    assert "A plan" in str(troupe.ben.rows("story-secrets"))
    assert take_seat(troupe.ben, troupe.host.seat).rows("story-secrets") == []


def test_the_last_administrator_stays(db):
    first = Device(UserFactory(is_staff=True, is_superuser=True))
    assert (
        "only administrator"
        in first.graphql("{ accountDeletion { refusal } }")["data"]["accountDeletion"]["refusal"]
    )
    assert problem(first.send("post", DELETION, {"password": PASSWORD})) == (409, "last_administrator")
    UserFactory(is_staff=True, is_superuser=True)
    assert first.graphql(f'mutation {{ deleteAccount(password: "{PASSWORD}") }}') == {
        "data": {"deleteAccount": True}
    }
    assert User.objects.filter(is_superuser=True).count() == 1


def test_a_guest_needs_no_password_and_stops_asking_for_a_seat(table, narrator):
    phone, _ = table.claim(table.player.seat)
    phone.post(DELETION)
    assert narrator.get("state/")["rows"]["claims"] == []
