"""A story waits between sessions, and goes on when anybody plays."""

from django.utils import timezone

from campaigns.chronicle.pen import Pen, settles
from campaigns.core.models import Game
from campaigns.stories.loading import running_story
from campaigns.stories.models import Story
from campaigns.table.models import Session, SessionStatus
from campaigns.table.sessions import latest_session
from rules.heroine.values import Phase


def ensure_session(pen: Pen) -> Session:
    last = latest_session(pen)
    if last and last.status == SessionStatus.PLAYING:
        return last
    if last:
        pen.rely_on(last, "status")
    return pen.add(Session, number=last.number + 1 if last else 1, started_at=timezone.now())


@settles
def tell_of_stopping_and_going_on(pen: Pen) -> None:
    if pen.campaign.game != Game.HEROINE:
        return
    for session in pen.edited(Session, "status"):
        story = running_story(pen)
        if story and session.status == SessionStatus.ENDED and pen.entry.verb == "end-session":
            pen.say(f"The story waits {_place(story)}.")
        elif (
            session.status == SessionStatus.PLAYING
            and session.number > 1
            and pen.entry.verb != "start-session"
        ):
            pen.say(f"{session} begins.")


def _place(story: Story) -> str:
    places = {
        Phase.INTRODUCTION: "at its beginning",
        Phase.BETWEEN: f"after chapter {story.chapter}",
        Phase.CONCLUSION: "for its ending",
    }
    return places.get(Phase(story.phase), f"in chapter {story.chapter}")
