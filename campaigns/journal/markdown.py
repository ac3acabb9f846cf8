"""The one place where Markdown is rendered. Raw HTML is text, and the only pictures are handouts."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from django.utils.html import format_html
from markdown_it import MarkdownIt
from markdown_it.rules_core import StateCore
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

from campaigns.characters.portrait_files import portrait_url
from campaigns.core.rows import Audience
from campaigns.core.viewers import Viewer
from campaigns.journal.links import LINK, QUOTABLE, Targets, target_of, targets_in, veiled, words_for
from campaigns.journal.models import Handout

# A page's own title and its sections come above a text's headings.
HEADINGS_ABOVE = 2
# A table would end its cell at a link's bar, so that is parsed as a character that no text uses.
BAR = "\ufdd0"
PARSED_LINK = re.compile(LINK.pattern.replace(r"\|", BAR))
BOX = re.compile(r"\[(?P<tick>[ xX])\](?= |$)")


def to_html(texts: Sequence[str], viewer: Viewer) -> list[str]:
    """Stored texts as this viewer may read them. Give them all at once, so that queries stay flat."""
    return [_MARKDOWN.renderer.render(tokens, _MARKDOWN.options, {}) for tokens in _parsed(texts, viewer)]


def to_plain(texts: Sequence[str], viewer: Viewer) -> list[str]:
    """The same with no markup, and with names for links."""
    return ["".join(_words(tokens)).strip() for tokens in _parsed(texts, viewer)]


def escaped(words: str) -> str:
    """Somebody's words, to be set within a line of Markdown and read just as they were typed."""
    marked = re.sub(r"[\\`*_\[\]<>~|&]|^[#+=-]", r"\\\g<0>", " ".join(words.split()))
    return re.sub(r"^(\d+)([.)])", r"\1\\\2", marked)


def _parsed(texts: Sequence[str], viewer: Viewer) -> Iterator[list[Token]]:
    targets = targets_in(texts, viewer)
    for text in texts:
        # Veiled first, since a link within code is never parsed as one.
        source = LINK.sub(lambda link: link[0].replace("|", BAR), veiled(text, targets))
        tokens = _MARKDOWN.parse(source, {"targets": targets})
        for token in tokens:
            for code in token.children or [token]:
                if code.type in ("code_inline", "code_block", "fence"):
                    code.content = PARSED_LINK.sub(lambda link: _face(link, targets), code.content)
            # A table's alignment is an inline style, which the content security policy forbids.
            token.attrs.pop("style", None)
        _nest_headings(tokens)
        yield tokens


def _nest_headings(tokens: Sequence[Token]) -> None:
    """No level is skipped, whichever the writer began with, since a screen reader finds its way by them."""
    above: list[str] = []
    for token in tokens:
        if token.type == "heading_open":
            above = [*(tag for tag in above if tag < token.tag), token.tag]
        if token.type in ("heading_open", "heading_close"):
            token.tag = f"h{min(len(above) + HEADINGS_ABOVE, 6)}"


def _words(tokens: Sequence[Token]) -> Iterator[str]:
    for token in tokens:
        if token.children is not None:
            yield from _words(token.children)
            yield "\n"
        else:
            yield "\n" if token.type.endswith("break") else token.content


def _face(link: re.Match[str], targets: Targets) -> str:
    row = target_of(link, targets)
    return ((link["label"] or words_for(link["kind"], row)) if row else link[0]).replace(BAR, "|")


def _read_link(state: StateInline, silent: bool) -> bool:
    link = PARSED_LINK.match(state.src, state.pos, state.posMax)
    row = target_of(link, state.env["targets"]) if link else None
    if link is None or row is None:
        return False
    if not silent:
        token = state.push("mention", "", 0)
        token.content = _face(link, state.env["targets"])
        token.meta = {"row": row, "kind": link["kind"]}
    state.pos = link.end()
    return True


def _show_link(renderer: Any, tokens: Sequence[Token], index: int, *_: Any) -> str:
    token = tokens[index]
    row, kind, face = token.meta["row"], token.meta["kind"], token.content
    if row.deleted or kind in QUOTABLE:
        return format_html("{}", face)
    if isinstance(row, Handout):
        picture = '<img src="{}" alt="{}" width="{}" height="{}">'
        face = format_html(picture, portrait_url(row, kind), face, row.width, row.height)
    look = "mention" if row.audience == Audience.TABLE else "mention secret"
    address = f"/c/{row.campaign_id}/lore/journal/{kind}/{row.id}"
    return format_html('<a class="{}" href="{}">{}</a>', look, address, face)


def _read_boxes(state: StateCore) -> None:
    for item, words in zip(state.tokens, state.tokens[2:], strict=False):
        if item.type == "list_item_open" and words.children and (box := BOX.match(words.content)):
            first = words.children[0]
            if first.type == "text" and first.content.startswith(box[0]):
                first.content = first.content.removeprefix(box[0])
                words.children.insert(0, Token("box", "", 0, meta={"ticked": box["tick"] != " "}))


def _show_box(renderer: Any, tokens: Sequence[Token], index: int, *_: Any) -> str:
    look, name = ("task-box ticked", "Done") if tokens[index].meta["ticked"] else ("task-box", "To do")
    return format_html('<span class="{}" role="img" aria-label="{}"></span>', look, name)


_MARKDOWN = MarkdownIt("js-default", {"html": False, "breaks": True, "maxNesting": 20}).disable("image")
_MARKDOWN.inline.ruler.before("link", "mention", _read_link)
_MARKDOWN.add_render_rule("mention", _show_link)
_MARKDOWN.core.ruler.push("boxes", _read_boxes)
_MARKDOWN.add_render_rule("box", _show_box)
