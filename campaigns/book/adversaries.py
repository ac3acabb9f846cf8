"""An adversary's sheet, and the clocks that are on none."""

from collections.abc import Iterator
from dataclasses import dataclass
from uuid import UUID

from campaigns.adversaries.models import (
    Adversary,
    AdversaryKind,
    AdversaryStatus,
    CastMember,
    Clock,
    ClockEvent,
    Method,
    Stake,
)
from campaigns.book.appendices import listing, question
from campaigns.book.pages import (
    Page,
    Part,
    Passage,
    as_written,
    blocks,
    bullets,
    fact,
    grouped,
    in_order,
    phrase,
    who,
)
from campaigns.book.shapes import BookClock, PartKind
from campaigns.characters.models import Npc
from campaigns.core.library import library_for
from campaigns.core.rows import Audience
from campaigns.core.viewers import Viewer
from campaigns.homebrew.moves import in_brief
from campaigns.journal.markdown import escaped
from catalog.schema.moves import Move
from common.words import counted
from rules.midsummer.clocks import oclock

BANDS = {"strong": "10+", "weak": "7 to 9", "miss": "6 or less"}


@dataclass
class Schemes:
    """The prep that a viewer may see, by whose it is."""

    viewer: Viewer
    methods: dict[UUID | None, list[Method]]
    cast: dict[UUID | None, list[CastMember]]
    stakes: dict[UUID | None, list[Stake]]
    clocks: list[Clock]
    events: dict[UUID | None, list[ClockEvent]]


def schemes_of(viewer: Viewer) -> Schemes:
    return Schemes(
        viewer,
        methods=grouped(in_order(viewer, Method, "move"), "adversary"),
        cast=grouped(in_order(viewer, CastMember, "npc"), "adversary"),
        stakes=grouped(in_order(viewer, Stake), "adversary"),
        clocks=in_order(viewer, Clock),
        events=grouped(viewer.rows(ClockEvent).order_by("hour"), "clock"),
    )


def adversaries_of(viewer: Viewer) -> Iterator[Part]:
    schemes, adversaries = schemes_of(viewer), in_order(viewer, Adversary, "npc")
    known = {each.id for each in adversaries}
    loose = [_clock(schemes, clock) for clock in schemes.clocks if clock.adversary_id not in known]
    yield listing("clocks", "Clocks", loose)
    yield Part("Adversaries", PartKind.APPENDIX, [sheet(schemes, each) for each in adversaries])


def sheet(schemes: Schemes, adversary: Adversary) -> Page:
    cast = schemes.cast[adversary.id]
    played = fact("Played as", _fighter(adversary.npc)) if adversary.npc else ""
    passages = [
        Passage(blocks(as_written(adversary.wicked_plan), played), "The wicked plan"),
        *(_method(schemes, method, cast) for method in schemes.methods[adversary.id]),
        Passage(bullets(_member(each) for each in cast if each.method_id is None), "Cast"),
        Passage(bullets(map(question, schemes.stakes[adversary.id])), "Stakes"),
        *(_clock(schemes, clock) for clock in schemes.clocks if clock.adversary_id == adversary.id),
        Passage(as_written(adversary.notes), "Notes"),
    ]
    aside = phrase(
        AdversaryKind(adversary.kind).label,
        adversary.alias and f"known as {adversary.alias}",
        adversary.need and f"driven by {adversary.need}",
        AdversaryStatus(adversary.status).label.lower(),
    )
    return Page(adversary, adversary.fairytale, passages, aside=aside, emblem="adversary")


def _method(schemes: Schemes, method: Method, cast: list[CastMember]) -> Passage:
    category = library_for(schemes.viewer).method_categories.get(method.category)
    kind = category.type_of(method.type) if category else None
    text = blocks(
        fact("Impulse", escaped(method.impulse)),
        as_written(method.description),
        bullets(_member(each) for each in cast if each.method_id == method.id),
        _custom_move(method.move.value) if method.move else "",
        fact("Moves", "; ".join(escaped(move.name) for move in category.moves)) if category else "",
    )
    aside = phrase(
        "Method", category.name if category else "", kind.name if kind else "", "thwarted" * method.thwarted
    )
    return Passage(text, method.name, aside, stands_alone=True)


def _custom_move(move: Move) -> str:
    brief = in_brief(move)
    name = f"{move.name} (roll {brief['stat'].title()})" if brief["stat"] else move.name
    results = (fact(label, escaped(brief[band])) for band, label in BANDS.items() if brief[band])
    return blocks(fact(name, escaped(move.text)) or escaped(name), bullets(results))


def _member(member: CastMember) -> str:
    if member.npc is None:
        name = escaped(member.name)
    elif member.npc.name == member.name:
        name = _fighter(member.npc)
    else:
        name = f"{escaped(member.name)}, as {_fighter(member.npc)}"
    return f"{name}: {escaped(member.note)}" if member.note else name


def _fighter(npc: Npc) -> str:
    weapon = f"{'magical ' * npc.weapon_magical}weapon {npc.weapon}"
    armor = f"{'magical ' * npc.armor_magical}armor {npc.armor}"
    return f"{who(npc)} ({npc.hearts} of {counted(npc.max_hearts, 'heart')}, {weapon}, {armor})"


def _clock(schemes: Schemes, clock: Clock) -> Passage:
    # The table is not told of links between clocks, or of whose a clock is.
    names = {each.id: escaped(each.name) for each in schemes.clocks} if schemes.viewer.narrates else {}
    method = next((each for each in schemes.methods[clock.adversary_id] if each.id == clock.method_id), None)

    def told(event: ClockEvent) -> str:
        notes = phrase(
            "has happened" * event.fired,
            f"waits for {names[event.waits_for_id]}" if event.waits_for_id in names else "",
            f"moves {names[event.advances_id]} on {counted(event.advances_by, 'hour')}"
            if event.advances_id in names
            else "",
        )
        return fact(oclock(event.hour).capitalize(), escaped(event.text)) + (f" *({notes})*" if notes else "")

    events = schemes.events[clock.id]
    aside = phrase(
        f"Clock of {method.name}" if method else "Clock",
        f"at {oclock(clock.hour)}",
        "revealed" * (schemes.viewer.narrates and clock.audience == Audience.TABLE),
    )
    face = BookClock(hour=clock.hour, events=[event.hour for event in events])
    return Passage(bullets(map(told, events)), clock.name, aside, face, stands_alone=True)
