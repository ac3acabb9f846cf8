"""All the cards of one adversary: read from the rows or the page, checked together, and saved in order."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any, TypeVar
from uuid import UUID, uuid4

from django.db.models import QuerySet

from campaigns.adversaries.admin.cards import AdversaryCard, Card, CastCard, StakeCard
from campaigns.adversaries.admin.clock_cards import LINKS, ClockCard, mark_loop
from campaigns.adversaries.admin.method_cards import MethodCard
from campaigns.adversaries.lacks import FEWEST_METHODS
from campaigns.adversaries.models import Adversary, CastMember, Clock, ClockEvent, Method, Stake
from campaigns.chronicle.pen import Pen
from campaigns.core.rows import Audience, id_in_use
from campaigns.prep.forms import seen_by
from campaigns.prep.requests import PrepRequest, narrator_of
from common.refusals import Refusal

CardT = TypeVar("CardT", bound=Card)
MOST_LINES = 4


class CardRefused(Exception):
    """One of the cards now shows why."""


class Dossier:
    def __init__(self, request: PrepRequest, adversary: Adversary | None) -> None:
        self.request, self.viewer = request, narrator_of(request)
        self.data = request.POST if request.method == "POST" else None
        self.owners: dict[str, str] = {}
        """By a card's key, the key of the method that it is part of."""
        row = adversary or Adversary(campaign=self.viewer.campaign)
        self.head = AdversaryCard(request, row, "adversary", self.data)

        def own(model: Any) -> QuerySet[Any]:
            return self.viewer.rows(model).filter(adversary=row.id).order_by("position")

        self.methods = self._cards(MethodCard, own(Method).select_related("move", "campaign"), FEWEST_METHODS)
        self.stakes = self._cards(StakeCard, own(Stake), 1)
        self.cast = self._cards(CastCard, own(CastMember), 1)
        self.clocks = self._cards(ClockCard, own(Clock).prefetch_related("events"), 1)
        others = self.viewer.rows(Clock).exclude(adversary=row.id).select_related("adversary")
        self.other_clocks = {
            str(clock.id): f"{clock} ({clock.adversary})" if clock.adversary else str(clock)
            for clock in others.order_by("position")
        }
        for card in self.clocks:
            card.offer(self._clock_names(self.clocks))

    # Reading

    def _cards(self, kind: type[CardT], rows: QuerySet[Any], to_start: int) -> list[CardT]:
        """A row that was made while the page was open has no part in the post, and stays as it is."""
        posted = _keys(self.data.getlist(kind.kind)) if self.data else []
        cards = {}
        for row in rows:
            key = str(row.id)
            cards[key] = kind(self.request, row, key, self.data if key in posted else None)
            self.owners[key] = str(getattr(row, "method_id", None) or "")
        for key in posted:
            if key not in cards and self.data:
                cards[key] = self._new(kind, key, self.data)
                self.owners[key] = self.data.get(f"{key}-method", "")
        if self.data is None:
            return [*cards.values(), *(self._new(kind, str(uuid4())) for _ in range(to_start - len(cards)))]
        return list(cards.values())

    def _new(self, kind: type[CardT], key: str, data: Any = None) -> CardT:
        row = kind._meta.model(campaign=self.viewer.campaign)
        if data is not None and not id_in_use(UUID(key)):
            row.id = UUID(key)
        card = kind(self.request, row, key, data)
        if key in seen_by(self.request):
            card.lost = key
        return card

    def _clock_names(self, cards: list[ClockCard]) -> dict[str, str]:
        return {card.key: card.title or "A clock with no name" for card in cards} | self.other_clocks

    @property
    def cards(self) -> list[Card]:
        return [self.head, *self.stakes, *self.methods, *self.cast, *self.clocks]

    def parts_of(self, method: str) -> dict[str, list[Card]]:
        """With no key, the adversary's own, and any whose method is no longer there."""
        there = {card.key for card in self.methods}

        def owner(card: Card) -> str:
            return key if (key := self.owners.get(card.key, "")) in there else ""

        return {
            "cast": [card for card in self.cast if owner(card) == method],
            "clocks": [card for card in self.clocks if owner(card) == method],
        }

    def spares(self) -> dict[str, Card]:
        """One of each kind, for the page to copy."""
        kinds: list[type[Card]] = [StakeCard, CastCard, MethodCard, ClockCard]
        return {kind.kind: self._new(kind, "__key__") for kind in kinds}

    # Checking

    def is_dropped(self, card: Card) -> bool:
        """Whether it is to go, or was never filled in. Then nothing on it can be an error."""
        owner = self.owners.get(card.key)
        if card.removed or any(method.key == owner and method.removed for method in self.methods):
            return True
        if card is self.head or not card.is_bound or not (card.blank or card.lost_untouched()):
            return False
        parts = [part for parts in self.parts_of(card.key).values() for part in parts]
        return all(self.is_dropped(part) for part in parts)

    def _kept(self, cards: list[CardT]) -> list[CardT]:
        return [card for card in cards if card.is_bound and card not in self.dropped]

    def is_valid(self) -> bool:
        self.dropped = [card for card in self.cards if self.is_dropped(card)]
        for card in self.dropped:
            card.excuse()
        for card in self._kept(self.cards):
            card.full_clean()
        clocks = self._kept(self.clocks)
        on_the_page = [card.instance.id for card in self.clocks if card.is_bound]
        names = self._clock_names([card for card in self.clocks if card not in self.dropped])
        mark_loop(clocks, self.viewer.rows(ClockEvent).exclude(clock__in=on_the_page), names)
        return not self.problems()

    def problems(self) -> list[dict[str, str]]:
        """Each once, with the id of its place on the page."""
        found: dict[str, str] = {}
        for card in self.cards:
            for name, errors in card.errors.items():
                field = card[name] if name in card.fields else None
                where = f"{field.label}: " if field and name not in LINKS else ""
                for error in errors:
                    found.setdefault(f"{where}{error}", field.auto_id if field else f"card-{card.key}")
        return [{"text": text, "place": place} for text, place in found.items()]

    # Saving

    def save(self, pen: Pen) -> bool:
        """If an action refuses, its card shows why, and the caller must roll the write back."""
        try:
            self._save(pen)
        except CardRefused:
            return False
        self._sum_up(pen)
        return True

    def _save(self, pen: Pen) -> None:
        with _refusals_on(self.head):
            self.head.save_to(pen)
        adversary = self.head.instance
        owned: list[MethodCard | StakeCard] = [*self._kept(self.stakes), *self._kept(self.methods)]
        for card in owned:
            with _refusals_on(card):
                card.save_to(pen, adversary=adversary)
        methods = {card.key: card.instance for card in self.methods}
        parts: list[CastCard | ClockCard] = [*self._kept(self.cast), *self._kept(self.clocks)]
        for part in parts:
            with _refusals_on(part):
                part.save_to(pen, adversary=adversary, method=methods.get(self.owners[part.key]))
        for dropped in self.dropped:
            dropped.tear_up(pen)
        clocks = {str(clock.id): clock for clock in pen.rows(Clock)}
        clocks |= {card.key: card.instance for card in self._kept(self.clocks)}
        for clock in self._kept(self.clocks):
            with _refusals_on(clock):
                clock.save_events(pen, clocks)

    def _sum_up(self, pen: Pen) -> None:
        """A line for every event and name would bury the game in the narrator's chronicle."""
        lines, adversary = pen.entry.lines, self.head.instance
        open_lines = [line for line in lines if line["audience"] != Audience.NARRATOR]
        if len(lines) - len(open_lines) > MOST_LINES:
            lines[:] = open_lines
            deed = "draws up" if self.head.is_new else "works on"
            pen.say(f"{pen.actor} {deed} the sheet of ", adversary, ".", about=adversary)


@contextmanager
def _refusals_on(card: Card) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        card.refuse(refusal)
        raise CardRefused from refusal


def _keys(posted: list[str]) -> list[str]:
    keys = []
    for key in posted:
        with suppress(ValueError):
            keys.append(str(UUID(key)))
    return keys
