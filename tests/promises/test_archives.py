"""Export then import gives the same campaign as its exporter sees it, and no model is forgotten."""

import json

from django.apps import apps
from django.db import transaction

from campaigns.archive.contents import ID, NOT_EXPORTED, exported, name_of
from campaigns.core.kinds import KINDS
from campaigns.core.models import Campaign, Seat
from fablekeep.demo import demo_invites
from tests.archives import export, imported, in_the_originals_ids, rows_in, unzipped
from tests.cast import Device
from tests.factories import UserFactory
from tests.promises import test_secrets
from tests.promises.examples import prepare

secrets, passed_on = test_secrets.secrets, test_secrets.passed_on

# With the demos and the table full of secrets, these leave a row of every model. Add one for a new model.
EXAMPLES = (
    *("force_bargain", "create_boundary", "pause", "answer_choice", "pick_side"),
    *("end_flashback", "plan_next_session", "create_ground_rule", "create_handout"),
    *("start_highlighting", "answer__with_a_new_move", "spend_boons", "create_recap"),
    *("answer__a_realm_improvement", "start_vote", "describe_world", "use_move", "end_session"),
)
# What comes of who sits where, which an import changes.
SEATING = ("seats", "invites", "claims", "displays")


def pages(device, path):
    page = device.get(f"{path}/?limit=100")
    rows = page["results"]
    while page["next"]:
        page = device.client.get(page["next"]).json()
        rows += page["results"]
    return rows


def as_seen(device, seq):
    """Through the API, which shares no code with the export."""
    kinds = [kind for kind in KINDS.values() if kind.model.objects.filter(campaign=device.campaign).exists()]
    seen = {kind.name: pages(device, kind.name) for kind in kinds if kind.name not in SEATING}
    seen["seats"] = [(seat["id"], seat["name"]) for seat in pages(device, "seats")]
    seen["chronicle"] = [
        (entry["id"], entry["seq"], entry["at"], entry["actor"], entry["lines"], entry["undone"])
        for entry in pages(device, "chronicle")
        if entry["seq"] <= seq
    ]
    return json.loads(json.dumps(seen))


def round_trip(device, *, same_role=True):
    """Gives the names of the models that had rows."""
    archive = export(device)
    copy, files = imported(archive), unzipped(archive)
    again, manifest = unzipped(export(copy)), json.loads(files["manifest.json"])
    assert set(ID.findall(str(files))).isdisjoint(ID.findall(str(again)))
    for model in manifest["rows"].keys() - {"seat"}:
        before, after = (
            rows_in(files, model),
            in_the_originals_ids(rows_in(again, model), copy.campaign, device.campaign),
        )
        assert [row for row in after if row.get("seq", 0) <= manifest["seq"]] == before, model
    assert {name: again[name] for name in manifest["pictures"]} == {
        name: content for name, content in files.items() if name.endswith(".webp")
    }
    if same_role:
        seen = in_the_originals_ids(as_seen(copy, manifest["seq"]), copy.campaign, device.campaign)
        for kind, rows in as_seen(device, manifest["seq"]).items():
            assert seen.get(kind, []) == rows, kind
    return set(manifest["rows"])


def narrators():
    demo_invites()
    for campaign in list(Campaign.objects.all()):
        yield narrator_of(campaign.id)
    for name in EXAMPLES:
        with transaction.atomic():
            call = prepare(name)
            call.make()
            call.table.run_jobs()
            yield narrator_of(call.table.id)
            transaction.set_rollback(True)


def narrator_of(campaign):
    seats = Seat.objects.filter(campaign=campaign).exclude(user=None)
    return Device(seats.order_by("role", "-host")[0].user, str(campaign))


def test_every_model_is_exported_or_listed_as_not():
    models = apps.get_app_config("campaigns").get_models()
    assert {name_of(model) for model in models} == exported().keys() | NOT_EXPORTED.keys()


def test_every_kind_of_row_of_both_games_comes_back_the_same(table, secrets):
    tried = set().union(*(round_trip(device, same_role=sees_all(device)) for device in narrators()))
    assert exported().keys() - tried == set()


def sees_all(device):
    return Seat.objects.get(campaign=device.campaign, user=device.user).role == "narrator"


def test_a_table_full_of_secrets_comes_back_as_a_player_sees_it(table, secrets):
    assert {"note", "npc", "entry"} <= round_trip(table.player)


def test_an_export_holds_its_exporters_secrets_and_no_others_and_no_credential(table, secrets):
    for role in ("narrator", "player", "other"):
        check_secrets(table, secrets, role)


def check_secrets(table, secrets, role):
    device = getattr(table, role)
    inside = b"".join(unzipped(export(device)).values()).decode(errors="replace")
    doors = [row for kind in ("invites", "claims", "displays") for row in table.narrator.rows(kind)]
    credentials = {row[name] for row in doors for name in ("id", "code", "url") if name in row}
    own = {marker for marker, keepers in secrets.keepers.items() if role in keepers} - credentials
    assert {marker for marker in (*secrets.keepers, *credentials) if marker in inside} == own
    assert "user_id" not in inside
    assert table.player.user.username not in inside


def test_a_heroine_host_who_does_not_narrate_takes_the_story_but_not_its_secrets(passed_on):
    troupe, secrets = passed_on
    copy = imported(export(troupe.host))
    assert [story["phase"] for story in copy.rows("stories")] == [troupe.host.rows("stories")[0]["phase"]]
    assert copy.rows("story-secrets") == []
    everything = str(unzipped(export(copy)))
    assert [marker for marker in secrets.keepers if marker in everything] == []


def test_an_outsider_gets_no_export(table):
    assert Device(UserFactory(), table.id).send("get", "export/").status_code == 404
