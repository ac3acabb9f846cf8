from types import SimpleNamespace
from uuid import UUID, uuid4

import pytest
from bs4 import BeautifulSoup
from hypothesis import given
from hypothesis import strategies as st

from campaigns.core.kinds import KINDS
from campaigns.core.models import Campaign
from campaigns.core.viewers import Viewer
from campaigns.journal.editing import _put_back
from campaigns.journal.links import LINKABLE, QUOTABLE, model_of, veiled
from campaigns.journal.markdown import escaped, to_plain
from tests.campaigns.stories.troupe import begin
from tests.cast import lay_table


def write(device, body, **fields):
    return f"notes/{device.post('notes/', **{'title': 'Rumours', 'body': body} | fields)['id']}/"


def html(device, note):
    return device.get(f"{note}page/")["html"]


@pytest.fixture
def witch(table):
    return table.npc(name="Baba Yaga", audience="narrator")


def test_every_linkable_kind_is_a_kind():
    assert LINKABLE.keys() <= {kind.name for kind in KINDS.values()}


def test_a_typed_name_is_stored_by_id_and_survives_a_rename(table, narrator, player):
    miller = table.npc(name="The Miller", audience="table")
    note = write(player, "Ask [[the miller]], [[The Miller|that liar]] or [[Nobody]].")
    narrator.patch(f"npcs/{miller}/", name="Hans <b>")

    assert player.get(note)["body"] == f"Ask [[npcs:{miller}]], [[npcs:{miller}|that liar]] or Nobody."
    link = f'<a class="mention" href="/c/{table.id}/lore/journal/npcs/{miller}">'
    assert html(player, note) == f"<p>Ask {link}Hans &lt;b&gt;</a>, {link}that liar</a> or Nobody.</p>\n"

    narrator.delete(f"npcs/{miller}/")
    assert html(player, note) == "<p>Ask Hans &lt;b&gt;, that liar or Nobody.</p>\n"


def test_heroines_cast_can_be_linked(db):
    host = begin(lay_table("heroine")).host
    (heroine,) = host.rows("heroines")
    write(host, f"[[{heroine['name']}]]")

    assert [link["name"] for link in host.get(f"heroines/{heroine['id']}/page/")["backlinks"]] == ["Rumours"]


def test_a_hidden_link_reads_just_as_typed_words_do_until_it_is_revealed(narrator, player, witch):
    note = write(narrator, "We met [[Baba Yaga]], [[Baba Yaga|a crone]] and `[[Baba Yaga|baba yaga]]`.")
    typed = write(narrator, "We met someone, a crone and `someone`.")

    assert player.get(note)["body"] == player.get(typed)["body"]
    assert html(player, note) == html(player, typed)
    assert witch not in str(player.get("linkable/"))

    narrator.patch(f"npcs/{witch}/", audience="table")
    assert ">Baba Yaga</a>" in html(player, note)


def test_a_hidden_id_reads_as_an_unknown_or_foreign_one_does(player, witch):
    foreign = lay_table().npc(audience="table")
    for id in (witch, uuid4(), foreign):
        assert player.post("markdown/", text=f"[[npcs:{id}]]") == {
            "html": "<p>Someone</p>\n",
            "links": [],
            "unknown": [],
        }


def test_a_quotation_is_its_fields_words_for_as_long_as_its_row_is_seen(narrator, player):
    asked = narrator.post("questions/", text="Who *stole* the <moon>?", audience="table")["id"]
    note = write(narrator, f"We wonder: [[questions:{asked}]]")
    assert html(player, note) == "<p>We wonder: Who *stole* the &lt;moon&gt;?</p>\n"

    narrator.patch(f"questions/{asked}/", audience="narrator")
    assert html(player, note) == "<p>We wonder: something</p>\n"
    player.patch(note, body="We all wonder: something")
    assert narrator.get(note)["body"] == f"We all wonder: [[questions:{asked}]]"


@pytest.mark.parametrize("sort", QUOTABLE)
def test_every_sort_of_quotation_reads_a_field_that_its_kind_shows_to_all_who_see_the_row(sort):
    kind, field = KINDS[model_of(sort)], QUOTABLE[sort][1]
    shown = {field: "Some words"}
    if kind.veils:
        kind.veils([shown], SimpleNamespace(narrates=False))

    assert field in kind.shape.model_fields
    assert shown == {field: "Some words"}
    assert veiled(f"[[{sort}:{uuid4()}]]", {}) == "Something"


def test_a_preview_links_typed_names_and_gives_the_words_of_each_link(table, narrator, player, witch):
    miller = table.npc(name="The Miller", audience="table")
    asked = narrator.post("questions/", text="Why?", audience="table")["id"]
    preview = player.post("markdown/", text=f"[[the miller]] [[Baba Yaga]] [[questions:{asked}]]")

    assert preview["html"].endswith(">The Miller</a> Baba Yaga Why?</p>\n")
    assert preview["unknown"] == ["Baba Yaga"]
    assert {link["id"]: link["name"] for link in preview["links"]} == {miller: "The Miller", asked: "Why?"}


def test_a_stand_in_that_opens_a_sentence_has_a_capital():
    text = "@ met @. @ left, with\t@.\n- **@** stayed"

    assert veiled(text.replace("@", f"[[npcs:{uuid4()}]]"), {}) == (
        "Someone met someone. Someone left, with\tsomeone.\n- **Someone** stayed"
    )


@pytest.mark.parametrize(
    "guess", ["[[Baba Yaga]]", "[[baba-yaga]]", "[[[[Baba Yaga]]]]", "[[Baba [[Yaga]]]]"]
)
def test_a_guess_at_a_secret_name_is_never_confirmed(narrator, player, witch, guess):
    def after_an_edit(guess):
        note = write(player, f"Is it {guess}?")
        narrator.patch(note, body=f"{narrator.get(note)['body']} Ask [[Baba Yaga|a crone]].")
        assert narrator.get(note)["body"].endswith(f"? Ask [[npcs:{witch}|a crone]].")
        return player.get(note)["body"]

    right, wrong = after_an_edit(guess), after_an_edit(guess.replace("aba", "obo"))
    assert (
        right
        == wrong.replace("obo", "aba")
        == f"Is it {guess.replace('[', '').replace(']', '')}? Ask a crone."
    )


def test_a_name_links_whatever_its_case_accents_and_punctuation(table, narrator, player, witch):
    boy = table.npc(name="Momotarō", audience="table")
    note = write(narrator, "[[momotaro]] met [[Baba-Yaga!|a crone]], [[baba yaga\\|her]].")

    assert narrator.get(note)["body"] == f"[[npcs:{boy}]] met [[npcs:{witch}|a crone]], [[npcs:{witch}|her]]."
    assert player.get(note)["body"] == f"[[npcs:{boy}]] met a crone, her."


def test_a_link_that_leads_nowhere_is_only_its_words_and_its_writer_is_told(table, narrator, player, witch):
    tam, _, _ = (table.npc(name=name, audience="table") for name in ("Tấm", "Tám", "???"))
    text = "[[Baba Yoga|a crone]], [[Tam]], [[!]] and [[tấm]]"

    assert narrator.post("markdown/", text=text)["unknown"] == ["Baba Yoga", "Tam", "!"]
    assert player.get(write(narrator, text))["body"] == f"a crone, Tam, ! and [[npcs:{tam}]]"


@pytest.mark.parametrize(
    ("written", "edited"),
    [
        ("I saw @ at the bridge.", "I saw someone steal a pie, and later I saw @ at the bridge."),
        ("I saw @ at the bridge.", "I saw @ at the bridge, and later I saw someone steal a pie."),
        (
            "Late on that cold night I saw @ run.",
            "Late on that cold night I saw someone eat, and I saw @ run.",
        ),
        ("I saw @ at the bridge.", "I saw someone steal a pie. There was someone at the bridge."),
        ("I saw @ fly.\nI saw someone swim.", "I saw someone swim.\nI saw @ fly."),
        ("I saw @ fly.\nI saw someone swim.", "I saw someone swim."),
        ("I saw @ fly.\nI saw % swim.", "I saw % swim.\nI saw @ fly."),
        ("- @\n- %\n- someone", "Suspects:\n- @\n- %\n- someone\n- the cat"),
        ("We met @.", "We met a troll. It ate someone."),
        ("Then @ stole it.", "Then @ took it."),
        ("We saw @'s hat.", "We all saw @'s red hat."),
    ],
)
def test_a_hidden_link_stays_with_its_own_words_or_else_leaves_the_text(
    table, narrator, player, witch, written, edited
):
    imp = table.npc(name="Imp", audience="narrator")

    def linked(text):
        return text.replace("@", f"[[npcs:{witch}]]").replace("%", f"[[npcs:{imp}]]")

    note, sent = write(narrator, linked(written)), veiled(linked(edited), {})
    assert player.patch(note, body=sent)["body"] == sent
    assert narrator.get(note)["body"] == linked(edited) + ("" if "@" in edited else f"\n\n[[npcs:{witch}|]]")


def test_a_link_with_its_own_words_fits_in_a_table(table, narrator, player, witch):
    table.npc(name="Nanny Gruff", audience="table")
    rows = "| [[Nanny Gruff|the goat]] | owes 5 |\n| [[Baba Yaga|a crone]] | `[[Nanny Gruff|her]]` |"
    note = write(narrator, f"| who | what |\n|-|-|\n{rows}")

    for device, links in (narrator, ["the goat", "a crone"]), (player, ["the goat"]):
        page = BeautifulSoup(html(device, note), "html.parser")
        assert [cell.text for cell in page("td")] == ["the goat", "owes 5", "a crone", "her"]
        assert [link.text for link in page("a")] == links


def test_a_list_may_have_boxes_to_tick(player):
    page = BeautifulSoup(
        html(player, write(player, "- [ ] oil\n- [x] **card**\n- \\[ ] no\n\n[ ] no")), "html.parser"
    )

    assert [(box["aria-label"], box.parent.text) for box in page("span")] == [
        ("To do", " oil"),
        ("Done", " card"),
    ]


@pytest.mark.parametrize(
    ("edit", "stored"),
    [
        ("We met someone by the well.", "We met {}]] by the well."),
        ("Later, we met someone by the mill!", "Later, we met {}]] by the mill!"),
        ("We met someone by the well. Tell someone.", "We met {}]] by the well. Tell someone."),
        ("Nothing happened.", "Nothing happened.\n\n{}|]]"),
        ("", "\n\n{}|]]"),
    ],
)
def test_an_edit_keeps_the_links_that_its_writer_cannot_see(narrator, player, witch, edit, stored):
    note = write(narrator, "We met [[Baba Yaga]] by the well.")

    assert player.patch(note, body=edit, was={"body": "We met someone by the well."})["body"] == edit
    assert narrator.get(note)["body"] == stored.format(f"[[npcs:{witch}")

    player.patch(note, body="Again.")
    assert len(narrator.get(f"npcs/{witch}/page/")["backlinks"]) == 1
    assert narrator.patch(note, body="Gone.")["body"] == "Gone."


def test_a_long_note_keeps_its_hidden_links_in_place(narrator, player, witch):
    lines = "".join(f"Line {number} of the tale.\n" for number in range(500))
    note = write(narrator, f"{lines}Then [[Baba Yaga]] came.\n{lines}")
    player.patch(note, body=f"First. {player.get(note)['body']} Last.")

    assert narrator.get(note)["body"] == f"First. {lines}Then [[npcs:{witch}]] came.\n{lines} Last."


WORDS = ["someone", "a", " ", "\n\n", "."]
LINKS = [f"[[{kind}:{uuid4()}{label}]]" for kind in ("npcs", "handouts") for label in ("", "|", "|a crone")]


@given(st.lists(st.sampled_from(WORDS + LINKS)), st.lists(st.sampled_from(WORDS)))
def test_a_writer_always_reads_back_just_what_they_sent(old, sent):
    assert veiled(_put_back("".join(sent), "".join(old), {}), {}) == "".join(sent)


def test_backlinks_come_only_from_notes_that_you_can_read(table, narrator, player):
    jack = table.character(true_name="Jack")
    write(narrator, "[[Jack]] is doomed.", title="Plots", audience="narrator")
    write(player, "[[Jack]] is brave.", title="Deeds")

    def sources(device):
        return [link["name"] for link in device.get(f"characters/{jack}/page/")["backlinks"]]

    assert (sources(narrator), sources(player)) == (["Deeds", "Plots"], ["Deeds"])


@pytest.mark.parametrize(
    "text", ["<script>alert(1)</script>", "<img src=x onerror=alert(1)>", "[a](javascript:alert(1))"]
)
def test_markup_of_any_other_kind_stays_text(player, text):
    assert html(player, write(player, text)) == f"<p>{text.replace('<', '&lt;').replace('>', '&gt;')}</p>\n"


def test_headings_skip_no_level(player):
    page = BeautifulSoup(html(player, write(player, "## A\n#### B\n### C\n# D")), "html.parser")

    assert [heading.name for heading in page.find_all()] == ["h3", "h4", "h4", "h3"]


def test_markdown_is_rendered_and_fetches_no_picture_from_elsewhere(player):
    page = html(player, write(player, "# Clues\n- **bold** ![a](https://example.com/a.png)"))

    assert "<h3>Clues</h3>" in page
    assert "<strong>bold</strong>" in page
    assert "<img" not in page


@pytest.mark.parametrize(
    "words", ["# *a* _b_ `c`", "1. [x](y) &amp; <b>", "- ~~z~~ \\", f"[[npcs:{UUID(int=1)}]]"]
)
def test_escaped_words_are_read_as_they_were_typed(table, words):
    assert to_plain([escaped(words)], Viewer(Campaign.objects.get(id=table.id), None)) == [words]
