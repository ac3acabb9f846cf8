"""The tale's parts, from its first line to its last."""

from collections.abc import Iterable, Iterator
from uuid import UUID

from campaigns.core.library import library_of
from campaigns.core.viewers import Viewer
from campaigns.stories.models import Appearance, Chapter, Passage, SecretKind, Story, Topic
from campaigns.stories.tale.happenings import BREAK, in_their_words, retell
from campaigns.stories.tale.record import Happening, Record, record_of
from campaigns.stories.tale.titles import default_titles
from campaigns.stories.tale.voice import Voice, ending, introduced, mentions, quoted, sentence, within
from catalog.schema.library import Library
from common.shapes import Shape
from common.words import listed, stopped
from rules.heroine.values import Part, Phase

AGES = "eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen"
IN_WORDS = dict(enumerate(AGES.split(), start=8))
BEGINNING, ENDING = "How it began", "How it ended"
CLOSING = (Phase.CONCLUSION, Phase.ENDED)


class TalePart(Shape):
    heading: str
    paragraphs: list[str]


class Tale(Shape):
    story: UUID
    title: str
    finished: bool
    """If not, it is the tale so far."""
    parts: list[TalePart]
    tellers: str
    """Who made it up, as a sentence."""


def get_tale(viewer: Viewer, id: UUID) -> Tale:
    """A story as a short tale: the players' own words, with ours wherever they typed none."""
    return tale_of(record_of(viewer, viewer.get(Story, id)), library_of(viewer.campaign))


def tale_of(record: Record, library: Library) -> Tale:
    story, say = record.story, voice_of(record.story)

    opening, closing, by_chapter = _sorted_out(record)
    parts = [_part(BEGINNING, _introduction(record, say, opening))]
    for chapter in record.chapters:
        lines = _chapter(record, say, chapter, by_chapter[chapter.id])
        parts.append(_part(chapter_heading(chapter, library), lines))
    if story.phase in CLOSING:
        parts.append(_part(ENDING, _conclusion(record, say, closing, library)))
    befriended = [each.seat_id for each in record.happenings if isinstance(each, Appearance)]
    tellers = dict.fromkeys(
        [*record.players, *befriended, *(chapter.narrator_id for chapter in record.chapters)]
    )
    return Tale(
        story=story.id,
        title=story.title or default_titles([story])[story.id],
        finished=story.phase == Phase.ENDED,
        parts=[part for part in parts if part.paragraphs],
        tellers=stopped(f"Told by {listed(record.seats[seat].name for seat in tellers)}"),
    )


def voice_of(story: Story) -> Voice:
    world = within(story.world.name) if story.world else "the Other World"
    foe = within(story.antagonist.name) if story.antagonist else "her enemy"
    return Voice(str(story.id), {"she": story.heroine, "world": world, "foe": foe})


def chapter_heading(chapter: Chapter, library: Library) -> str:
    template = library.chapter_templates.get(chapter.template)
    title = chapter.title or (template.name if template else "")
    return f"{chapter}: {title}" if title else str(chapter)


def _part(heading: str, lines: Iterable[str]) -> TalePart:
    paragraphs = (each.strip() for each in " ".join(filter(None, lines)).split(BREAK))
    return TalePart(heading=heading, paragraphs=[each for each in paragraphs if each])


def _sorted_out(record: Record) -> tuple[list[Happening], list[Passage], dict[UUID, list[Happening]]]:
    opening: list[Happening] = []
    closing: list[Passage] = []
    by_chapter: dict[UUID, list[Happening]] = {chapter.id: [] for chapter in record.chapters}
    latest = opening
    for each in record.happenings:
        if isinstance(each, Passage) and (each.phase in CLOSING or each.topic in list(Part)):
            closing.append(each)
        else:
            latest = by_chapter[each.chapter_id] if each.chapter_id else latest
            latest.append(each)
    return opening, closing, by_chapter


def _on(happenings: Iterable[Happening], topic: str) -> list[str]:
    return [in_their_words(each) for each in happenings if isinstance(each, Passage) and each.topic == topic]


def _introduction(record: Record, say: Voice, happenings: list[Happening]) -> Iterator[str]:
    story, heroine = record.story, record.story.heroine
    yield say("again" if record.earlier else "once", age=IN_WORDS[heroine.age])
    for about, words in ("look", heroine.look), ("home", heroine.home):
        if words:
            yield say(about, words=ending(words))
    if heroine.struggle:
        yield say("struggle", words=quoted(heroine.struggle))
    yield from _on(happenings, Topic.HOME)
    yield BREAK

    has_left = story.phase != Phase.INTRODUCTION or bool(story.way_in)
    yield from _on(happenings, Topic.EVERYDAY_CONFLICT) or [say("everyday") if has_left else ""]
    yield from _on(happenings, Topic.WAY_IN) or [say("way-in", story.way_in) if has_left else ""]
    if has_left:
        yield BREAK
        yield from _arrival(record, say, " ".join(_on(happenings, Topic.WAY_IN)))
    yield from _on(happenings, Topic.FIRST_GLIMPSE)
    if has_left and story.antagonist:
        yield introduced(say("antagonist"), story.antagonist.look)
    if plan := record.secrets.get(SecretKind.PLAN):
        yield say("plan", words=ending(plan))
    yield BREAK
    told = (Topic.HOME, Topic.EVERYDAY_CONFLICT, Topic.WAY_IN, Topic.FIRST_GLIMPSE)
    yield from retell(record, say, [each for each in happenings if getattr(each, "topic", "") not in told])


def _arrival(record: Record, say: Voice, typed: str) -> Iterator[str]:
    world = record.story.world
    if world is None:
        yield "" if typed else say("no world")
    elif any(story.world_id == world.id for story in record.earlier):
        yield say("known world")
    else:
        yield "" if mentions(typed, world.name) else say("world")
        yield sentence(world.description)


def _chapter(record: Record, say: Voice, chapter: Chapter, happenings: list[Happening]) -> Iterator[str]:
    if chapter.number > 1 and record.chapters[chapter.number - 2].narrator_id != chapter.narrator_id:
        yield say("new voice", teller=record.seats[chapter.narrator_id])
    scenes = [each for each in happenings if isinstance(each, Passage) and each.topic == Topic.SCENE]
    yield in_their_words(scenes[0]) if scenes else say("scene", chapter.template)
    typed = [each for each in happenings if isinstance(each, Passage)]
    foe = record.story.antagonist
    if chapter.featured and not any(
        each.verb == "feature-the-antagonist" or (foe and mentions(each.text, foe.name)) for each in typed
    ):
        yield say("featured")
    yield from retell(record, say, [each for each in happenings if each not in scenes[:1]])


def _conclusion(record: Record, say: Voice, passages: list[Passage], library: Library) -> Iterator[str]:
    story = record.story
    yield from (in_their_words(each) for each in passages if each.topic not in list(Part))
    if story.heroism and story.success:
        at_odds = (story.heroism == "immature") != (story.success == "unsuccessful")
        heroism, success = say("heroism", story.heroism), say("success", story.success)
        yield f"{heroism}, {'but' if at_odds else 'and'} {success}"
    ours = {
        Part.OTHER_WORLD: "other-world",
        Part.WAY_HOME: "magic follows" if story.concluder_id == story.narrator_id else "magic stays",
        Part.LAST_CONFLICT: "last-conflict",
    }
    for number, (part, about) in enumerate(ours.items()):
        yield from _on(passages, part) or [say(about) if number < story.parts_told else ""]
        yield "" if part is Part.OTHER_WORLD else BREAK
    if story.phase == Phase.ENDED and (theme := library.themes.get(record.secrets.get(SecretKind.THEME, ""))):
        yield say("theme", words=stopped(theme.name.lower()))
