import re
import unicodedata
from pathlib import PurePosixPath, PureWindowsPath

import yaml
from bs4 import BeautifulSoup
from markdown_it import MarkdownIt

from tests.archives import unzipped
from tests.pictures import plain

AWKWARD = [
    *("Wolf", "wolf", "WOLF", "Wolf (2)", "Index", "Debts", "Tấm", unicodedata.normalize("NFD", "Tấm")),
    *("CON", "nul.txt", "com1. x", "../../up", ".hidden", "the end...", "???", "Map.webp", "Wolf.md"),
    *('a/b\\c:d*e?"f"', "#1 ^2 [[Nowhere]] | <b>x</b>", "100%% `sure` $1$", "狼" * 120),
]
TYPED = (
    "<img src=x> <!-- c --> [[Nowhere]] ![[Nowhere]] #tag %%hush%% ==loud== $x$ ^block "
    "https://example.com www.example.com a@example.com &amp; [^1]"
)
WIKILINK = re.compile(r"(?<!\\)\[\[(.*?)(?:\\?\|.*?)?\]\]")


def vault(device):
    response = device.send("get", "vault/")
    assert (response.status_code, response["Content-Type"]) == (200, "application/zip")
    return unzipped(response.getvalue())


def split(note):
    _, front, body = note.decode().split("---\n", 2)
    return yaml.safe_load(front), body


def test_every_name_makes_a_file_and_every_link_finds_its_own(table, narrator):
    npcs = [table.npc(name=name, goal=f"Goal {number}.") for number, name in enumerate(AWKWARD)]
    picture = narrator.post("handouts/", title="Map", picture=plain())["id"]
    links = " ".join(f"[[npcs:{id}]]" for id in npcs)
    narrator.post("notes/", title="All", body=f"{links} [[handouts:{picture}]]")
    files = vault(narrator)

    paths = [PurePosixPath(name) for name in files]
    assert len({unicodedata.normalize("NFC", path.name).casefold() for path in paths}) == len(paths)
    for path in paths:
        assert len(path.parts) <= 2
        assert len(path.name.encode()) < 255
        assert not PureWindowsPath(path).is_reserved()
        assert not re.search(r'[\\:*?"<>|#^\[\]]|^[. ]|[. ]$', path.stem)

    def resolved(link):
        (path,) = (
            path for path in paths if path.name.casefold() in (link.casefold(), f"{link}.md".casefold())
        )
        return files[str(path)]

    for name in (name for name in files if name.endswith(".md")):
        properties, _ = split(files[name])
        assert not re.search(r"\[\[|<", str(properties))
        assert all(map(resolved, WIKILINK.findall(files[name].decode())))
    *people, shown = map(resolved, WIKILINK.findall(files["The journal/All.md"].decode()))
    assert [re.search(rb"Goal (\d+)", note)[1] for note in people] == [b"%d" % n for n in range(len(npcs))]
    assert b"WEBP" in shown
    assert len(WIKILINK.findall(files["Index.md"].decode())) == len(npcs) + 2


def test_what_people_typed_stays_text(table, narrator):
    table.npc(name="Imp", goal=f"{TYPED}\n# Not a heading\n1. Nor a list\n---")
    narrator.post("recaps/", number=1, body=re.sub(r"[\[&]", r"\\\g<0>", TYPED))
    files = vault(narrator)
    for name in ("Friends and foes/Imp.md", "The sessions/Session 1.md"):
        _, body = split(files[name])
        read = BeautifulSoup(MarkdownIt("commonmark").render(body), "html.parser")
        assert TYPED in read.get_text()
        assert {tag.name for tag in read.find_all()} <= {"h1", "p", "em", "strong", "br"}
        assert len(read.find_all("h1")) == 1
        assert not re.search(r"\[\[|%%|==|(?<!\\)(#tag|[$^@<]|://)|www\.", body)


def test_a_notes_markdown_is_kept_but_nothing_in_it_runs(table, narrator):
    table.npc(name="Imp")
    body = [
        "## Plan\n\n**Run**![[Imp|him]](x)\nand *hide*",
        "- one\n  - two",
        "> [!danger] said",
        "| who | what |\n|-|-|\n| [[Imp]] | |\n| [[Imp|he]] | owes 5 |",
        "- [ ] oil\n- [x] card",
        "[site](https://example.com/a) [note](Nowhere.md) [app](obsidian://open)",
        "````dataviewjs\n```\n<b>\n````",
    ]
    narrator.post("notes/", title="Plans", body="\n\n".join(body))
    assert split(vault(narrator)["The journal/Plans.md"])[1].strip().split("\n\n") == [
        "# Plans",
        "## Plan",
        "**Run**\\![[Imp|him]]\\(x)  \nand *hide*",
        "- one\n  - two",
        "> \\[!danger\\] said",
        "| who | what |\n| --- | --- |\n| [[Imp]] |  |\n| [[Imp\\|he]] | owes 5 |",
        "- [ ] oil\n- [x] card",
        "[site](https://example.com/a) note app",
        "````\n```\n<b>\n````",
    ]


def test_a_vault_is_its_readers_own_and_says_what_it_leaves_out(table, player):
    jack = table.character(true_name="Jack")
    player.act("set-portrait", character=jack, picture=plain())
    player.post("notes/", title="Mine", audience="me")
    files = vault(player)
    assert set(files) == {"Index.md", "The cast/Jack.md", "Pictures/Jack.webp", "The journal/Mine.md"}
    assert b"![[Jack.webp|200]]" in files["The cast/Jack.md"]
    assert split(files["The journal/Mine.md"])[0] == {"kind": "notes", "secret": True}
    assert b"- Other people's private notes.\n- The narrator's secrets." in files["Index.md"]
