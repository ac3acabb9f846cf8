"""Finding a story's rows, and reading the engine's value from them."""

from collections import defaultdict
from dataclasses import dataclass
from uuid import UUID

from campaigns.chronicle.pen import Pen
from campaigns.core.models import Seat
from campaigns.stories.models import (
    Affliction,
    Challenge,
    Chapter,
    CompanionMove,
    CompanionMoveKind,
    Side,
    Story,
    StoryPlayer,
)
from common.refusals import Conflict
from rules.heroine import challenges, values
from rules.heroine.values import Phase


@dataclass(frozen=True)
class Loaded:
    """The engine's value, beside the rows that its players and its indexes stand for."""

    value: values.Story
    players: dict[UUID, StoryPlayer]
    chapters: list[Chapter]
    afflictions: list[Affliction]


def running_story(pen: Pen) -> Story | None:
    return pen.all(Story).exclude(phase=Phase.ENDED).first()


def story_in_play(pen: Pen) -> Story:
    if story := running_story(pen):
        return story
    if pen.all(Story).exists():
        raise Conflict("story_ended", "This story has ended. The host can start another.")
    raise Conflict("no_story", "No story is being told. The host can start one.")


def current_chapter(pen: Pen, story: Story) -> Chapter | None:
    """The latest to have begun, until the conclusion."""
    if story.phase in (Phase.CONCLUSION, Phase.ENDED):
        return None
    return pen.all(Chapter).filter(story=story, number=story.chapter).first()


def player_of(pen: Pen, story: Story, seat: Seat) -> StoryPlayer:
    for player in pen.all(StoryPlayer).filter(story=story, seat=seat):
        return player
    raise Conflict("not_in_story", f"{seat} is not playing in this story.")


def load(story: Story) -> Loaded:
    players = list(StoryPlayer.objects.filter(story=story).select_related("seat").order_by("order"))
    chapters = list(Chapter.objects.filter(story=story).order_by("number"))
    afflictions = list(Affliction.objects.filter(story=story).order_by("position"))
    value = values.Story(
        players=tuple(map(_player, players)),
        heroine_player=story.heroine_player_id,
        narrator=story.narrator_id,
        pile=story.pile,
        phase=Phase(story.phase),
        chapters=_chapters(story, chapters),
        afflictions=_afflictions(story, afflictions, chapters),
        owed=values.Gain(story.owed_to_id, story.owed) if story.owed_to_id else None,
        heroism=values.Heroism(story.heroism) if story.heroism else None,
        success=values.Success(story.success) if story.success else None,
        concluder=story.concluder_id,
        parts_told=story.parts_told,
    )
    return Loaded(value, {player.seat_id: player for player in players}, chapters, afflictions)


def _player(player: StoryPlayer) -> values.Player:
    has_companion = player.companion_id is not None
    return values.Player(player.seat_id, player.seat.name, player.points, has_companion, player.away)


def _chapters(story: Story, chapters: list[Chapter]) -> tuple[values.Chapter, ...]:
    moves: dict[tuple[UUID, str], list[CompanionMove]] = defaultdict(list)
    for move in CompanionMove.objects.filter(story=story).order_by("position"):
        moves[move.chapter_id, move.move].append(move)
    faced = {
        row.chapter_id: challenges.Challenge(challenges.ChallengeMove(row.move), row.total)
        for row in Challenge.objects.filter(story=story)
    }

    def seats(chapter: Chapter, kind: CompanionMoveKind) -> tuple[UUID, ...]:
        return tuple(move.seat_id for move in moves[chapter.id, kind])

    return tuple(
        values.Chapter(
            featured=chapter.featured,
            helpers=seats(chapter, CompanionMoveKind.HELP),
            troubles=tuple(
                values.Trouble(move.seat_id, move.total)
                for move in moves[chapter.id, CompanionMoveKind.TROUBLE]
                if move.total
            ),
            challenge=faced.get(chapter.id),
            ways_out=seats(chapter, CompanionMoveKind.WAY_OUT),
            would_narrate=seats(chapter, CompanionMoveKind.NARRATE),
        )
        for chapter in chapters
    )


def _afflictions(
    story: Story, rows: list[Affliction], chapters: list[Chapter]
) -> tuple[values.Affliction, ...]:
    numbers = {chapter.id: chapter.number for chapter in chapters}
    sides = defaultdict(list)
    for side in Side.objects.filter(affliction__story=story).order_by("position"):
        sides[side.affliction_id].append(values.Side(side.seat_id, side.side_id))
    return tuple(
        values.Affliction(
            values.AfflictionKind(row.kind),
            numbers[row.chapter_id],
            row.seat_id,
            row.from_seat_id,
            tuple(sides[row.id]),
        )
        for row in rows
    )
