def last_played(device):
    return device.get("/campaigns/")["results"][0]["last_played"]


def test_home_says_when_the_table_last_played_and_not_when_a_secret_was_written(table, narrator, player):
    before = last_played(player)
    table.npc(name="The Witch", audience="narrator")
    assert last_played(player) == before
    narrator.act("remember", text="The bridge is out.")
    assert last_played(player) == player.get("state/")["entries"][0]["at"] != before
