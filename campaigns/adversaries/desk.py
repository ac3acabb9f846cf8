"""What the Desk shows besides rows: the checklist for the next session, and makings for a quick NPC."""

from collections.abc import Iterator, Sequence
from random import Random

from campaigns.adversaries.lacks import lacks_of
from campaigns.adversaries.models import (
    AT_LARGE,
    Adversary,
    AdversaryKind,
    AdversaryStatus,
    CastMember,
    Clock,
)
from campaigns.characters.models import Character, Npc
from campaigns.core.library import library_of
from campaigns.core.models import Game, Role, Seat
from campaigns.core.viewers import Viewer
from common.shapes import Shape
from common.words import listed
from rules.midsummer.clocks import MIDNIGHT
from rules.midsummer.npcs import NPC_KINDS, NpcKind, fairytale_names, mundane_names

ENOUGH_ADVERSARIES = 2
SUGGESTIONS = 20


class Chore(Shape):
    key: str
    text: str
    done: bool


class Desk(Shape):
    checklist: list[Chore]
    """For before a session."""
    fairytale_names: list[str]
    """None that anybody in the campaign has had."""
    mundane_names: list[str]
    npc_kinds: list[NpcKind]
    """The figures of bands and monsters, to make an NPC with."""


def get_desk(viewer: Viewer) -> Desk:
    """For the narrator: the checklist for the next session, names to suggest, and bands and monsters."""
    viewer.must_be_playing(Game.MIDSUMMER)
    viewer.must_narrate("sit at the Desk")
    campaign = viewer.campaign
    taken = [
        *Npc._base_manager.filter(campaign=campaign).values_list("name", flat=True),
        *viewer.rows(Character).values_list("true_name", flat=True),
        *viewer.rows(Adversary).values_list("fairytale", flat=True),
        *viewer.rows(CastMember).values_list("name", flat=True),
    ]
    # The suggestions hold still until one is used.
    chance = Random(f"{campaign.id} {len(taken)}")
    true_names = (name for book in library_of(campaign).storybooks.values() for name in book.true_names)
    return Desk(
        checklist=list(chores(viewer)),
        fairytale_names=fairytale_names(true_names, taken, chance, SUGGESTIONS),
        mundane_names=mundane_names(chance, SUGGESTIONS),
        npc_kinds=list(NPC_KINDS),
    )


def chores(viewer: Viewer) -> Iterator[Chore]:
    adversaries = list(viewer.rows(Adversary).order_by("position"))
    at_large = [each for each in adversaries if each.status in AT_LARGE]
    drafts = [each for each, lacks in zip(at_large, lacks_of(at_large), strict=True) if lacks]
    ready = len(at_large) - len(drafts)
    tally = f"You have {ready or 'none'}."
    yield Chore(
        key="adversaries", text=f"Have two adversaries ready. {tally}", done=ready >= ENOUGH_ADVERSARIES
    )

    pcs = [pc for pc in viewer.rows(Character) if pc.active]
    played, seated = {pc.true_name.casefold() for pc in pcs}, {pc.seat_id for pc in pcs}
    seats = viewer.rows(Seat).filter(role=Role.PLAYER, away=False).order_by("position")
    struck = viewer.rows(Clock).filter(hour=MIDNIGHT, method=None, adversary__status__in=AT_LARGE)
    undone: dict[tuple[str, str], Sequence[object]] = {
        ("drafts", "Finish the draft of {}."): drafts,
        ("thwarted", "Roll over, keep as an NPC or set aside: {}."): [
            each for each in adversaries if each.status == AdversaryStatus.THWARTED
        ],
        ("midnights", "Midnight has struck on {}. Decide what follows."): list(struck.order_by("position")),
        ("namesakes", "A player is {} now, so your adversary needs another name."): [
            each
            for each in at_large
            if each.kind == AdversaryKind.FAIRYTALE and str(each).casefold() in played
        ],
        ("characters", "Make a character with {}."): [seat for seat in seats if seat.id not in seated],
    }
    for (key, text), rows in undone.items():
        if rows:
            yield Chore(key=key, text=text.format(listed(map(str, rows))), done=False)
