import json

from tests.live.phone import Phone


def test_a_display_hears_every_action_until_its_link_is_revoked(table):
    link, tv = table.narrator.post("displays/"), Phone(table.server)
    path = f"/display/{link['code']}/stream/"
    with tv.http.stream("GET", tv.url(path), timeout=10) as response:
        lines = response.iter_lines()
        events = (json.loads(line.removeprefix("data:"))["seq"] for line in lines if line.startswith("data:"))
        assert next(events) == table.narrator.get("state/")["seq"]
        seq = table.narrator.act("remember", text="One")["seq"]
        assert next(events) == seq
        table.narrator.succeed("DELETE", f"displays/{link['id']}/")
        assert list(events) == []
    assert tv.send("GET", path).json()["code"] == "no_such_display"
