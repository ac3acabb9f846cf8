"""Midsummer's people."""

from collections.abc import Iterator, Sequence

from campaigns.book.pages import (
    Page,
    Part,
    Passage,
    as_written,
    blocks,
    bullets,
    by_name,
    fact,
    grouped,
    in_order,
    marked,
    phrase,
    who,
)
from campaigns.book.shapes import PartKind
from campaigns.characters.models import Character, Item, KnownMove, Nature, Npc
from campaigns.core.library import library_for
from campaigns.core.viewers import Viewer
from campaigns.diary.models import Relationship
from campaigns.journal.markdown import escaped
from catalog.schema.base import Size, Stat
from rules.dice import signed


def cast_of(viewer: Viewer) -> Iterator[Part]:
    items = in_order(viewer, Item)
    ties = in_order(viewer, Relationship, "from_character", "from_npc", "to_character", "to_npc")
    yield Part("The cast", PartKind.CAST, list(_characters(viewer, items, ties)))
    yield Part("Friends and foes", PartKind.CAST, list(_npcs(viewer, items, ties)))


def _characters(viewer: Viewer, items: list[Item], ties: list[Relationship]) -> Iterator[Page]:
    library = library_for(viewer)
    known = grouped(in_order(viewer, KnownMove), "character")
    held, tied = grouped(items, "character"), grouped(ties, "from_character")
    for pc in in_order(viewer, Character, "seat"):
        keys = dict.fromkeys(move.key for move in known[pc.id])
        moves = ", ".join(escaped(library.moves[key].name) for key in keys if key in library.moves)
        stats = (
            f"{(pc.renown if stat is Stat.POPULARITY else stat).title()}\N{NO-BREAK SPACE}{signed(value)}"
            for stat, value in pc.stats.items()
        )
        about = blocks(
            as_written(pc.description),
            fact("Among mundanes", as_written(pc.mundane_life)),
            fact("Past lives", as_written(pc.past_lives)),
            fact("Deeds", as_written(pc.deeds)),
            fact("Stats", ", ".join(stats)),
            fact("Moves", moves),
            _belongings(held[pc.id]),
            _ties(tied[pc.id]),
        )
        yield Page(
            pc,
            pc.true_name,
            [Passage(about)],
            label=library.storybooks[pc.storybook].name,
            aside=phrase(
                pc.alias and f"known as {pc.alias}",
                f"played by {pc.seat.name}" if pc.seat else "",
                "died" if pc.dead else "retired" if pc.retired else "",
            ),
            emblem=pc.storybook,
            holds=held[pc.id],
        )


def _npcs(viewer: Viewer, items: list[Item], ties: list[Relationship]) -> Iterator[Page]:
    held, tied = grouped(items, "npc"), grouped(ties, "from_npc")
    for npc in by_name(in_order(viewer, Npc, "follows", "true_love")):
        about = blocks(
            fact("Goal", as_written(npc.goal)),
            fact("Follows", who(npc.follows) if npc.follows else ""),
            fact("True Love", who(npc.true_love) if npc.true_love else ""),
            _belongings(held[npc.id]),
            _ties(tied[npc.id]),
        )
        alone = npc.size == Size.INDIVIDUAL
        yield Page(
            npc,
            npc.name,
            [Passage(about)],
            aside=phrase(
                Nature(npc.nature).value,
                "" if alone else npc.size.replace("-", " "),
                npc.need and f"driven by {npc.need}",
            ),
            emblem="npc" if alone else "band",
            holds=held[npc.id],
        )


def _belongings(items: Sequence[Item]) -> str:
    def told(item: Item) -> str:
        # A catalog item's description is its rules, which the sheet has.
        story = "" if item.key else escaped(item.description)
        return f"{escaped(item.name)} ({story})" if story else escaped(item.name)

    return fact("Carries", ", ".join(map(told, items)))


def _ties(ties: Sequence[Relationship]) -> str:
    return bullets(
        marked(
            f"{escaped(str(tie.ends[0]))} {escaped(tie.label)} {who(tie.ends[1])}"
            f"{', and the other way round' if tie.mutual else ''}",
            tie,
        )
        for tie in ties
    )
