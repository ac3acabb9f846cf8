"""The story in the middle of one step, and the only code that moves a drama point."""

from dataclasses import dataclass, field, replace
from typing import Any

from rules.heroine.events import Event, GainFellShort, PointsMoved, TieArose
from rules.heroine.values import HOST, Actor, Gain, SeatId, Story

PILE = None


@dataclass
class Draft:
    story: Story
    actor: Actor
    events: list[Event] = field(default_factory=list)

    @property
    def seat(self) -> SeatId:
        """The actor of a deed that only a player can do."""
        assert self.actor is not HOST
        return self.actor

    def note(self, event: Event) -> None:
        self.events.append(event)

    def change(self, **fields: Any) -> None:
        self.story = replace(self.story, **fields)

    def change_chapter(self, **fields: Any) -> None:
        *earlier, chapter = self.story.chapters
        self.change(chapters=(*earlier, replace(chapter, **fields)))

    def change_player(self, seat: SeatId, **fields: Any) -> None:
        players = self.story.players
        self.change(players=tuple(replace(each, **fields) if each.seat == seat else each for each in players))

    def move(self, points: int, giver: SeatId | None, taker: SeatId | None) -> None:
        if not points:
            return
        for holder, change in (giver, -points), (taker, points):
            if holder is None:
                self.change(pile=self.story.pile + change)
            else:
                self.change_player(holder, points=self.story.player(holder).points + change)
        self.note(PointsMoved(points, giver, taker))

    def pay(self, seat: SeatId, points: int) -> None:
        self.move(points, seat, PILE)

    def earn(self, seat: SeatId, points: int) -> None:
        """From the pile while it lasts, then one at a time from whoever is richest, stopping at a tie."""
        from_pile = min(points, self.story.pile)
        self.move(from_pile, PILE, seat)
        for owed in range(points - from_pile, 0, -1):
            match self.story.richest(seat):
                case []:
                    self.note(GainFellShort(seat, by=owed))
                    return
                case [richest]:
                    self.move(1, richest, seat)
                case tied:
                    self.change(owed=Gain(seat, owed))
                    self.note(TieArose(seat, tuple(tied), owed))
                    return
