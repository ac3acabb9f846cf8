"""A note for each page of the book, its pictures, and an index."""

from collections.abc import Callable, Iterator, Mapping
from typing import IO, Any
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

import yaml
from django.utils import timezone

from campaigns.book.gathering import gather
from campaigns.book.shapes import Book, BookPage, BookPart
from campaigns.characters.models import Character, Portrayed
from campaigns.characters.portrait_files import read_portrait
from campaigns.core.viewers import Viewer
from campaigns.journal.models import Handout
from campaigns.vault.markup import Obsidian, Target, line, wikilink
from campaigns.vault.names import Names, link_words
from common.refusals import Missing

INDEX = "Index"
PICTURES = "Pictures"
PORTRAIT_WIDTH = 200


def write_vault(
    viewer: Viewer, file: IO[bytes], progress: Callable[[int, int], None] = lambda done, total: None
) -> None:
    """All that the viewer may see. Call inside `snapshot`. `progress` is told how many pages of how many."""
    book = gather(viewer)
    pages = [(part, page) for part in book.parts for page in part.pages]
    names = Names()
    names.claim(INDEX)
    notes = {page.id: names.claim(_full_title(page)) for _, page in pages}
    with ZipFile(file, "w", ZIP_DEFLATED) as vault:
        pictures = dict(_copy_pictures(viewer, notes, vault))
        targets = {id: Target(note, pictures.get(id)) for id, note in notes.items()}
        markup = Obsidian(targets)
        for done, (part, page) in enumerate(pages, start=1):
            vault.writestr(f"{_folder(part)}{notes[page.id]}.md", _note(page, targets[page.id], markup))
            progress(done, len(pages))
        vault.writestr(f"{INDEX}.md", _index(book, notes, viewer))


def _copy_pictures(viewer: Viewer, notes: Mapping[str, str], vault: ZipFile) -> Iterator[tuple[str, str]]:
    portrayed: list[Portrayed] = [*viewer.rows(Character), *viewer.rows(Handout)]
    for row in portrayed:
        try:
            picture = read_portrait(row)
        except Missing:
            continue
        name = f"{notes[str(row.id)]}.webp"
        vault.writestr(f"{PICTURES}/{name}", picture, ZIP_STORED)
        yield str(row.id), name


def _folder(part: BookPart) -> str:
    """A page that lists many things is a part by itself."""
    return "" if part.pages[0].id == part.pages[0].kind else f"{part.title}/"


def _full_title(page: BookPage) -> str:
    return f"{page.label} - {page.title}" if page.kind == "recaps" and page.label else page.title


def _note(page: BookPage, target: Target, markup: Obsidian) -> str:
    title = link_words(_full_title(page))
    properties = {
        "kind": page.kind,
        "aliases": [title] if title != target.note else None,
        "played": page.played_at.date() if page.played_at else None,
        "secret": page.secret or None,
    }
    body = [f"# {line(_full_title(page))}"]
    if about := " · ".join(filter(None, ("" if page.kind == "recaps" else page.label, page.aside))):
        body.append(f"*{line(about)}*")
    if target.picture:
        body.append(f"![[{target.picture}{'' if page.picture_size else f'|{PORTRAIT_WIDTH}'}]]")
    for passage in page.passages:
        body.append(passage.heading and f"## {line(passage.heading)}")
        body.append(passage.aside and f"*{line(passage.aside)}*")
        body.append(markup.convert(passage.html).strip())
    return _file(properties, body)


def _index(book: Book, notes: Mapping[str, str], viewer: Viewer) -> str:
    body = [f"# {line(book.title)}", f"*{line(book.tellers)}*"]
    if viewer.narrates:
        body.append("> [!warning] This vault holds the narrator's secrets.")
    for part in book.parts:
        links = (wikilink(notes[page.id], _full_title(page)) for page in part.pages)
        body += [f"## {part.title}", "\n".join(f"- {link}" for link in links)]
    body += [
        "## What is left out",
        "\n".join(f"- {each}" for each in book.left_out),
        "This vault is for reading, and cannot be imported. To move the campaign, export it.",
    ]
    return _file({"kind": "index", "game": book.game.label, "exported": timezone.localdate()}, body)


def _file(properties: dict[str, Any], body: list[str]) -> str:
    given = {name: value for name, value in properties.items() if value is not None}
    front = yaml.safe_dump(given, allow_unicode=True, sort_keys=False, width=1000)
    return f"---\n{front}---\n\n" + "\n\n".join(filter(None, body)) + "\n"
