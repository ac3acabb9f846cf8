"""Heroine's people, places and stories."""

from collections.abc import Iterator

from campaigns.book.pages import Page, Part, Passage, as_written, blocks, fact, in_order, phrase, who
from campaigns.book.shapes import PartKind
from campaigns.core.library import library_for
from campaigns.core.rows import Audience
from campaigns.core.viewers import Viewer
from campaigns.journal.markdown import escaped
from campaigns.stories.models import Antagonist, Companion, Heroine, SecretKind, Story, StorySecret, World
from campaigns.stories.tale.telling import get_tale
from campaigns.stories.tale.titles import default_titles


def troupe_of(viewer: Viewer) -> Part:
    return Part("The cast", PartKind.CAST, list(_people(viewer)))


def tales_of(viewer: Viewer) -> Part:
    stories = in_order(viewer, Story, "heroine", "antagonist", "world")
    pages = [_tale(viewer, story, number) for number, story in enumerate(stories, start=1)]
    return Part("The tales", PartKind.TALES, pages)


def worlds_of(viewer: Viewer) -> Part:
    pages = [Page(each, each.name, [Passage(escaped(each.description))]) for each in in_order(viewer, World)]
    return Part("Other Worlds", PartKind.APPENDIX, pages)


def secrets_of(viewer: Viewer) -> Part:
    """Those that are out are in their tales."""
    secrets = [each for each in in_order(viewer, StorySecret, "story") if each.audience != Audience.TABLE]
    stories = list(dict.fromkeys(each.story for each in secrets))
    titles, themes = default_titles(stories), library_for(viewer).themes

    def told(secret: StorySecret) -> str:
        if secret.kind == SecretKind.PLAN:
            return fact("The antagonist's plan", escaped(secret.text))
        return fact("Theme", escaped(themes[secret.text].name if secret.text in themes else secret.text))

    passages = [
        Passage(
            blocks(*(told(each) for each in secrets if each.story_id == story.id)),
            story.title or titles[story.id],
        )
        for story in stories
    ]
    return Part("Secrets", PartKind.APPENDIX, [Page("secrets", "Secrets", passages)] if passages else [])


def _people(viewer: Viewer) -> Iterator[Page]:
    for she in in_order(viewer, Heroine, "seat"):
        about = blocks(
            escaped(she.look), fact("Home", escaped(she.home)), fact("Struggle", escaped(she.struggle))
        )
        aside = phrase(f"aged {she.age}", _played_by(she))
        yield Page(she, she.name, [Passage(about)], label="Heroine", aside=aside, emblem="heroine")
    for friend in in_order(viewer, Companion, "seat"):
        about = blocks(
            escaped(friend.look),
            fact("Talent", escaped(friend.talent)),
            fact("Flaw", escaped(friend.flaw)),
            fact("Why they like her", escaped(friend.reason)),
            fact("Trouble", escaped(friend.trouble)),
        )
        aside = _played_by(friend)
        yield Page(friend, friend.name, [Passage(about)], label="Companion", aside=aside, emblem="companion")
    for foe in in_order(viewer, Antagonist):
        yield Page(foe, foe.name, [Passage(escaped(foe.look))], label="Antagonist", emblem="adversary")


def _played_by(person: Heroine | Companion) -> str:
    return f"played by {person.seat.name}" if person.seat else ""


def _tale(viewer: Viewer, story: Story, number: int) -> Page:
    tale = get_tale(viewer, story.id)
    passages = [Passage(blocks(*map(as_written, part.paragraphs)), part.heading) for part in tale.parts]
    named = phrase(*(who(row) for row in (story.heroine, story.antagonist, story.world) if row))
    last = Passage(blocks("*The End*" if tale.finished else "*To be continued…*", named))
    return Page(story, tale.title, [*passages, last], label=f"Tale {number}", aside=tale.tellers)
