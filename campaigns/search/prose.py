"""The words of Markdown, whose links hold no names and read differently to each viewer."""

import re
from collections import defaultdict
from html import unescape
from uuid import UUID

from campaigns.journal.links import LINK, LINKABLE, QUOTABLE, model_of, stand_in
from campaigns.search.words import words_of

MARKUP = re.compile(r"[*_~`\\]")
READS = {kind: (kind, linkable.named_by) for kind, linkable in LINKABLE.items()} | QUOTABLE
"""For each sort of link, the kind and the column whose words it is read as."""

Readings = dict[tuple[str, UUID], str]


def readings_of_links(campaign_id: UUID, text: str) -> Readings:
    """Of all that the text links to, be it secret or deleted."""
    ids = defaultdict(set)
    for link in LINK.finditer(text):
        ids[link["kind"]].add(link["id"])
    return {
        (sort, id): words
        for sort in ids
        for id, campaign, words in model_of(sort)
        ._base_manager.filter(id__in=ids[sort])
        .values_list("id", "campaign", READS[sort][1])
        if campaign == campaign_id
    }


def possible_words(text: str, links: Readings) -> list[str]:
    """Stand-ins are among them. Were one not found as a typed word is, that would betray a hidden link."""

    def seen(link: re.Match[str]) -> str:
        return link["label"] or links.get((link["kind"], UUID(link["id"])), "")

    def unseen(link: re.Match[str]) -> str:
        return link["label"] or stand_in(link["kind"])

    readings = {LINK.sub(seen, text), LINK.sub(unseen, text)}
    readings |= {MARKUP.sub("", unescape(reading)) for reading in readings}
    return words_of(" ".join(readings))
