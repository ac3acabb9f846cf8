"""Start a story, take a step in it, and ask what may be done next."""

from collections.abc import Mapping
from dataclasses import dataclass

from common.refusals import Conflict
from rules.heroine.deeds import DEEDS, Deed
from rules.heroine.deeds.table import STARTING_POINTS
from rules.heroine.draft import PILE, Draft
from rules.heroine.events import AfflictionEnded, Event
from rules.heroine.values import (
    DRAMA_POINTS,
    FEWEST_PLAYERS,
    MOST_PLAYERS,
    Actor,
    Phase,
    Player,
    SeatId,
    Story,
)


def start(
    names: Mapping[SeatId, str], heroine_player: SeatId | None = None, narrator: SeatId | None = None
) -> Story:
    """Given youngest first. Unless they choose, the youngest is the heroine and the oldest narrates."""
    if not FEWEST_PLAYERS <= len(names) <= MOST_PLAYERS:
        code = "too_few_players" if len(names) < FEWEST_PLAYERS else "too_many_players"
        raise Conflict(code, f"A story needs {FEWEST_PLAYERS} to {MOST_PLAYERS} players.")
    heroine_player = heroine_player or next(seat for seat in names if seat != narrator)
    narrator = narrator or next(seat for seat in reversed(list(names)) if seat != heroine_player)
    if heroine_player not in names or narrator not in names:
        raise Conflict("not_in_story", "The heroine's player and the narrator must be among the players.")
    if heroine_player == narrator:
        raise Conflict("two_roles", "One player cannot be both the heroine and the narrator.")
    players = tuple(Player(seat, name) for seat, name in names.items())
    draft = Draft(Story(players, heroine_player, narrator, pile=DRAMA_POINTS), narrator)
    for player in draft.story.companion_players:
        draft.move(STARTING_POINTS, PILE, player.seat)
    return draft.story


def step(story: Story, actor: Actor, deed: Deed) -> tuple[Story, list[Event]]:
    """The story after the deed, and what followed from it. A deed against the rules raises `Conflict`."""
    check_turn(story, actor, type(deed))
    deed.check(story, actor)
    draft = Draft(story, actor)
    deed.do(draft)
    for index, affliction in story.in_force.items():
        if index not in draft.story.in_force:
            draft.note(AfflictionEnded(index, affliction))
    return draft.story, draft.events


def check_turn(story: Story, actor: Actor, kind: type[Deed]) -> None:
    role = story.role(actor)
    if story.phase is Phase.ENDED:
        raise Conflict("story_ended", "This story has ended.")
    if role is None:
        raise Conflict("not_in_story", "You are not playing in this story.")
    if role not in kind.who.roles:
        raise Conflict("not_your_turn", f"Only {kind.who.words} can {kind.doing}.")
    if story.phase not in kind.when.phases:
        raise Conflict("not_now", f"You can {kind.doing} only {kind.when.words}.")
    if story.owed and not kind.despite_a_tie:
        earner = story.player(story.owed.seat).name
        raise Conflict("tie_pending", f"First {earner} must pick whose drama point to take.")
    kind.check_turn(story, actor)


@dataclass(frozen=True)
class Opening:
    """Whether one kind of deed is open to somebody, and if not, why."""

    kind: type[Deed]
    ways: tuple[Deed, ...] = ()
    """Each form of it that `step` would accept, such as whom one may injure."""
    barred: tuple[tuple[Deed, Conflict], ...] = ()
    """The other forms, when it is the actor's turn, such as a Challenge move that she has worn out."""
    refusal: Conflict | None = None

    @property
    def open(self) -> bool:
        return self.refusal is None


def opening(story: Story, actor: Actor, kind: type[Deed]) -> Opening:
    try:
        check_turn(story, actor, kind)
    except Conflict as refusal:
        return Opening(kind, refusal=refusal.with_traceback(None))
    ways, barred = [], []
    for deed in kind.ways(story):
        try:
            deed.check(story, actor)
        except Conflict as refusal:
            barred.append((deed, refusal.with_traceback(None)))
        else:
            ways.append(deed)
    return Opening(kind, tuple(ways), tuple(barred), refusal=None if ways else barred[0][1])


def openings(story: Story, actor: Actor) -> dict[str, Opening]:
    """Every kind of deed, by its verb. It asks the very checks that `step` does."""
    return {kind.verb: opening(story, actor, kind) for kind in DEEDS}


def waiting_for(story: Story) -> list[SeatId]:
    """The players without whom the story cannot go on."""
    if story.owed:
        return [story.owed.seat]
    match story.phase:
        case Phase.ENDED:
            return []
        case Phase.CHALLENGE:
            return [player.seat for player in story.yet_to_move] or [story.heroine_player]
        case Phase.CONCLUSION if story.heroism and story.success and story.teller:
            return [story.teller]
        case Phase.CONCLUSION:
            done = {story.heroine_player: story.heroism and story.teller, story.narrator: story.success}
            return [seat for seat, has_spoken in done.items() if not has_spoken]
        case _:
            return [story.narrator]
