import re

from tests.campaigns.stories.troupe import begin
from tests.cast import lay_table, problem
from tests.pictures import plain
from tests.schemes import named, ready_adversary


def contents(book):
    return {part["title"]: [page["title"] for page in part["pages"]] for part in book["parts"]}


def page(book, title):
    return next(page for part in book["parts"] for page in part["pages"] if page["title"] == title)


def text(page):
    return re.sub("<[^>]*>", "", "".join(passage["html"] for passage in page["passages"]))


def test_a_midsummer_book_has_its_cast_chapters_and_appendices(table, narrator, player):
    jack, imp = table.character(true_name="Jack"), table.npc(name="Imp", audience="table")
    player.act("set-portrait", character=jack, picture=plain())
    narrator.post("items/", character=jack, name="Beans")
    narrator.post("debts/", debtor=jack, creditor=imp, deed="Guess a name", worth=1)
    narrator.post("recaps/", number=2, body="They rested.")
    narrator.post("recaps/", number=1, title="Market day", body="[[Beans]]!", played_on="2020-03-01")
    player.post("notes/", title="Rumours", body="None.")
    ready_adversary(narrator)

    book = narrator.get("book/")
    assert book == player.get("book/")
    assert contents(book) == {
        "The cast": ["Jack"],
        "Friends and foes": ["Imp"],
        "The sessions": ["Market day", "Session 2"],
        "The journal": ["Rumours"],
        "Debts": ["Debts"],
    }
    assert page(book, "Jack")["picture_url"] == player.row("characters", jack)["portrait_url"]
    assert "From Jack to Imp: Guess a name" in text(page(book, "Debts"))
    first = page(book, "Market day")
    assert (first["label"], first["played_at"][:10]) == ("Session 1", "2020-03-01")
    assert f'href="#page-{jack}">Beans' in first["passages"][0]["html"]
    assert page(book, "Session 2")["played_at"] is None
    assert contents(narrator.get("book/?edition=narrator"))["Adversaries"] == ["The Witch"]
    assert problem(player.send("get", "book/?edition=narrator"))[0] == 403
    assert problem(player.send("get", "book/?edition=deluxe"))[0] == 400


def test_a_heroine_book_has_each_tale_whole(db):
    troupe = begin(lay_table("heroine"))
    troupe.reach_the_aftermath()
    tale = troupe.ben.get(f"stories/{troupe.story['id']}/tale/")
    book = troupe.ben.get("book/")
    assert contents(book) == {"The cast": ["Wren"], "The tales": [tale["title"]]}
    told = page(book, tale["title"])
    assert [each["heading"] for each in told["passages"][:-1]] == [part["heading"] for part in tale["parts"]]
    assert tale["parts"][0]["paragraphs"][0] in text(told)
    assert "To be continued" in text(told)


def test_an_adversarys_sheet_is_the_narrators(table, narrator, player):
    witch = ready_adversary(narrator)
    sheet = narrator.get(f"adversaries/{witch}/sheet/")
    assert [passage["heading"] for passage in sheet["passages"]] == [
        *("The wicked plan", "Crows", "The cage", "Cast", "Stakes", "The crumbs", "The oven")
    ]
    for words in ("Old Soot", "Bribe a crow", "9 o'clock: The oven 9 (waits for The crumbs)"):
        assert words in text(sheet)
    assert problem(player.send("get", f"adversaries/{witch}/sheet/"))[0] == 404

    oven = named(narrator, "clocks", "The oven")["id"]
    narrator.patch(f"clocks/{oven}/", audience="table", hour=3)
    (clock,) = page(narrator.get("book/"), "Clocks")["passages"]
    assert clock["clock"] == {"hour": 3, "events": [3]}


def test_graphql_has_the_book_the_sheet_and_the_vault(table, narrator, player):
    witch = ready_adversary(narrator)
    fields = f"""book(edition: NARRATOR) {{ parts {{ title }} }} vaultUrl(edition: NARRATOR)
        adversarySheet(adversary: "{witch}") {{ title }}"""
    query = f'{{ campaign(id: "{table.id}") {{ {fields} }} }}'
    found = narrator.graphql(query)["data"]["campaign"]
    assert found["book"]["parts"][-1] == {"title": "Adversaries"}
    assert found["adversarySheet"] == {"title": "The Witch"}
    assert narrator.client.get(found["vaultUrl"])["Content-Type"] == "application/zip"
    assert "Only the narrator" in player.graphql(query)["errors"][0]["message"]
