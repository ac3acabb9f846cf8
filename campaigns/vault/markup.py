"""The book's HTML as Obsidian's Markdown. It is written afresh, so nobody's text arrives as markup."""

import re
from collections.abc import Mapping
from typing import Any, NamedTuple
from urllib.parse import quote

from bs4 import Tag
from markdownify import ATX, MarkdownConverter

from campaigns.book.binding import ANCHOR
from campaigns.journal.markdown import HEADINGS_ABOVE
from campaigns.vault.names import link_words

MARKUP = re.compile(
    r"""[\\`*_\[\]<>~|&#$%^=@]  # Markdown's own, then Obsidian's tags, sums, comments, blocks and highlights
    | :(?=//|:) | (?<=www)\.    # an address, which would become a link, or a plugin's field
    | !$                        # before a link, it would embed the page
    | \A\(                      # after a link, it would give it another address
    | ^[+-]""",
    re.VERBOSE | re.MULTILINE | re.IGNORECASE,
)
NUMBERED = re.compile(r"^(\d+)([.)])", re.MULTILINE)
OUTWARD = ("http://", "https://", "mailto:")


class Target(NamedTuple):
    note: str
    picture: str | None


def literal(text: str) -> str:
    return NUMBERED.sub(r"\1\\\2", MARKUP.sub(r"\\\g<0>", text))


def line(text: str) -> str:
    return literal(" ".join(text.split()))


def wikilink(note: str, words: str, bar: str = "|") -> str:
    words = link_words(words)
    return f"[[{note}]]" if words in (note, "") else f"[[{note}{bar}{words}]]"


class Obsidian(MarkdownConverter):
    def __init__(self, targets: Mapping[str, Target]) -> None:
        super().__init__(heading_style=ATX, bullets="-")
        self.targets = targets

    def escape(self, text: str, parent_tags: Any = None) -> str:
        return literal(text)

    def convert_a(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        address, picture = str(el.get("href", "")), el.find("img")
        words = str(picture["alt"]) if isinstance(picture, Tag) else el.get_text()
        if el.has_attr("class") and (target := self.targets.get(address.removeprefix(ANCHOR))):
            if picture and target.picture:
                return f"![[{target.picture}]]"
            return wikilink(target.note, words, r"\|" if parent_tags & {"td", "th"} else "|")
        # Any other address would be taken for a note that is missing, or for a command to Obsidian.
        if address.lower().startswith(OUTWARD):
            return f"[{line(words)}]({quote(address, safe=':/?#@&=+%,;~')})"
        return line(words)

    def convert_span(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        looks = el.get_attribute_list("class")
        return ("[x]" if "ticked" in looks else "[ ]") if "task-box" in looks else text

    def convert_br(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        # The text that follows starts with a newline of its own.
        return "  "

    def convert_code(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        if "pre" in parent_tags:
            return text
        if parent_tags & {"td", "th"} and "|" in text:
            return line(text)
        fence, gap = _fence(text, 1), " " * ("`" in text)
        return f"{fence}{gap}{text}{gap}{fence}"

    def convert_pre(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        """With no language, since Obsidian and its plugins run some."""
        fence = _fence(text, 3)
        return f"\n\n{fence}\n{text.rstrip()}\n{fence}\n\n"

    def convert_hN(self, n: int, el: Tag, text: str, parent_tags: set[str]) -> str:
        return f"\n\n{'#' * max(n - HEADINGS_ABOVE, 2)} {' '.join(text.split())}\n\n"


def _fence(code: str, shortest: int) -> str:
    return "`" * max([shortest, *(len(run) + 1 for run in re.findall("`+", code))])
