from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property

from catalog.schema.base import Entry
from catalog.schema.heroine import (
    ChapterTemplate,
    ReadyAntagonist,
    ReadyChoice,
    ReadyCompanion,
    Suggestion,
    Theme,
    WayIn,
)
from catalog.schema.items import Item
from catalog.schema.moves import Move, MoveKind, NarratorMove
from catalog.schema.narrating import MethodCategory, Principle
from catalog.schema.realm_books import RealmBook
from catalog.schema.references import named_by
from catalog.schema.storybooks import Storybook


@dataclass(frozen=True)
class Library:
    """Every entry that a table plays by, under its key. Retired ones stay, so that old sheets still work."""

    moves: Mapping[str, Move]
    items: Mapping[str, Item]
    storybooks: Mapping[str, Storybook]
    narrator_moves: Mapping[str, NarratorMove]
    realm_books: Mapping[str, RealmBook]
    method_categories: Mapping[str, MethodCategory]
    principles: Mapping[str, Principle]
    chapter_templates: Mapping[str, ChapterTemplate]
    ways_in: Mapping[str, WayIn]
    themes: Mapping[str, Theme]
    ready_companions: Mapping[str, ReadyCompanion]
    ready_antagonists: Mapping[str, ReadyAntagonist]
    ready_choices: Mapping[str, ReadyChoice]
    suggestions: Mapping[str, Suggestion]
    retired: frozenset[tuple[type[Entry], str]] = frozenset()
    options: frozenset[str] = frozenset()
    """The campaign options that are on."""
    for_everyone: frozenset[str] = frozenset()
    """The keys of the campaign's own moves that every character has."""
    secret: frozenset[str] = frozenset()
    """The keys of the campaign's own moves that only the narrator may read."""

    @cached_property
    def without_secrets(self) -> "Library":
        if not self.secret:
            return self
        moves = {key: move for key, move in self.moves.items() if key not in self.secret}
        return replace(self, moves=moves, secret=frozenset())

    def with_options(self, options: frozenset[str]) -> "Library":
        standing_in = {
            move.replaces: move.model_copy(
                update={"key": move.replaces, "kind": MoveKind.BASIC, "replaces": None}
            )
            for move in self.moves.values()
            if move.replaces and move.optional in options and not self.is_retired(move)
        }
        return replace(self, moves={**self.moves, **standing_in}, options=options)

    def is_retired(self, entry: Entry) -> bool:
        return (type(entry), entry.key) in self.retired

    @cached_property
    def common_moves(self) -> tuple[Move, ...]:
        """Those that nobody has to take: the basic moves, and the optional ones that are in play."""
        return tuple(
            move
            for move in self.moves.values()
            if (
                move.kind is MoveKind.BASIC
                or move.key in self.for_everyone
                or (move.optional in self.options and not move.replaces)
            )
            and not self.is_retired(move)
        )

    def loose_ends(self, entry: Entry) -> Iterator[str]:
        """The keys that an entry mentions and this library lacks."""
        for section, key in named_by(entry):
            own = isinstance(entry, Move) and (section, key) == ("moves", entry.key)
            if not own and key not in getattr(self, section):
                yield key
