"""The theme and the antagonist's plan, which are the narrator's until they are revealed or the story ends."""

from uuid import UUID

from campaigns.chronicle.actions import action
from campaigns.chronicle.models import UndoBy
from campaigns.chronicle.pen import Pen, settles
from campaigns.core.library import library_of
from campaigns.core.models import Game, Seat
from campaigns.core.rows import Audience
from campaigns.stories.acting import ForSeat, acting_seat
from campaigns.stories.loading import story_in_play
from campaigns.stories.models import SecretKind, Story, StorySecret
from common.refusals import Conflict, Malformed
from common.shapes import Key, Line
from common.words import listed
from rules.heroine.values import Phase

NOUNS = {SecretKind.THEME.value: "the theme", SecretKind.PLAN.value: "the antagonist's plan"}


class ThemeInput(ForSeat):
    theme: Key
    """A key of the catalog's themes."""


class PlanInput(ForSeat):
    text: Line
    """Empty, to erase the plan."""


class SecretInput(ForSeat):
    secret: UUID


@action(game=Game.HEROINE, undo_by=UndoBy.NARRATOR)
def choose_theme(pen: Pen, data: ThemeInput) -> None:
    """Choose or change the story's theme, in secret."""
    story, narrator = _as_narrator(pen, data, "choose the theme")
    themes = library_of(pen.campaign).themes
    if data.theme not in themes:
        raise Malformed({"theme": f"Pick from {listed(themes, 'or')}"})
    keep_secret(pen, story, SecretKind.THEME, data.theme, by=narrator)


@action(game=Game.HEROINE, undo_by=UndoBy.NARRATOR)
def plot(pen: Pen, data: PlanInput) -> None:
    """Write, change or erase the antagonist's plan, in secret."""
    story, narrator = _as_narrator(pen, data, "write the antagonist's plan")
    keep_secret(pen, story, SecretKind.PLAN, data.text, by=narrator)


@action(game=Game.HEROINE, undo_by=UndoBy.NARRATOR)
def reveal_secret(pen: Pen, data: SecretInput) -> None:
    """Show the table the theme, or the antagonist's plan."""
    secret = pen.get(StorySecret, data.secret)
    _, narrator = _as_narrator(pen, data, "reveal a secret")
    if secret.audience == Audience.TABLE:
        raise Conflict("revealed_already", f"Everybody knows {NOUNS[secret.kind]} already.")
    pen.say(f"{narrator} reveals {NOUNS[secret.kind]}.")
    _reveal(pen, secret)


def keep_secret(pen: Pen, story: Story, kind: SecretKind, text: str, *, by: Seat | None = None) -> None:
    secret = pen.all(StorySecret).filter(story=story, kind=kind).first()
    if text == (secret.text if secret else ""):
        return
    if secret and not text:
        pen.say(f"{by or pen.actor} rubs out {NOUNS[kind]}.")
        secret.delete()
        return
    pen.say(f"{by or pen.actor} {'changes' if secret else 'decides on'} {NOUNS[kind]}.")
    if secret:
        secret.change(text=text)
    else:
        secret = pen.add(StorySecret, story=story, kind=kind, text=text, audience=Audience.NARRATOR)
    _say_it(pen, secret)


@settles
def secrets_come_out_at_the_end(pen: Pen) -> None:
    for story in pen.edited(Story, "phase"):
        if story.phase == Phase.ENDED:
            for secret in pen.all(StorySecret).filter(story=story, audience=Audience.NARRATOR):
                _reveal(pen, secret)


def _as_narrator(pen: Pen, data: ForSeat, deed: str) -> tuple[Story, Seat]:
    seat, story = acting_seat(pen, data), story_in_play(pen)
    if seat.id != story.narrator_id:
        raise Conflict("not_your_turn", f"Only the narrator can {deed}.")
    return story, seat


def _reveal(pen: Pen, secret: StorySecret) -> None:
    secret.change(audience=Audience.TABLE)
    _say_it(pen, secret)


def _say_it(pen: Pen, secret: StorySecret) -> None:
    theme = library_of(pen.campaign).themes.get(secret.text) if secret.kind == SecretKind.THEME else None
    pen.say(f"{NOUNS[secret.kind].capitalize()}: {theme.name if theme else secret.text}", about=secret)
