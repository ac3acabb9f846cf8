"""A Heroine session's chapters, in the voice of the tale but with only its turning points."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import groupby

from campaigns.core.library import library_of
from campaigns.journal.links import link_to
from campaigns.journal.markdown import escaped
from campaigns.recaps.sitting import Beat, Part, Setting, Sitting
from campaigns.recaps.words import naming, sentence_of
from campaigns.stories.models import (
    Appearance,
    Challenge,
    Chapter,
    CompanionMove,
    Passage,
    SecretKind,
    Story,
    StorySecret,
    Topic,
)
from campaigns.stories.tale.happenings import BREAK, retell
from campaigns.stories.tale.record import Happening, Record, record_of
from campaigns.stories.tale.telling import (
    BEGINNING,
    CLOSING,
    ENDING,
    Tale,
    chapter_heading,
    tale_of,
    voice_of,
)
from campaigns.stories.tale.voice import Voice
from rules.heroine.values import Phase

TURNING_POINTS = (Topic.SCENE, Topic.CHALLENGE, Topic.RESULT)
PROGRESS = ("phase", "way_in", "heroism", "success", "parts_told")


def chapters_of(sitting: Sitting) -> Iterator[Part | Beat]:
    played = {each.row for each in sitting.changes if each.model == "story"}
    stories = list(sitting.table.rows(Story).filter(id__in=played).order_by("position"))
    for story in stories:
        record = record_of(sitting.table, story)
        met = [
            record.companions[each.companion_id] for each in record.happenings if isinstance(each, Appearance)
        ]
        linked = naming(filter(None, [story.world, story.antagonist, *met, story.heroine]))
        for each in _story(sitting, record):
            yield each._replace(text=linked(each.text)) if isinstance(each, Beat) else each
        yield from _plan(sitting, story)
    if any(sitting.as_it_stood(story, sitting.last, PROGRESS).phase != Phase.ENDED for story in stories):
        yield Beat(sitting.last, "*To be continued…*", Setting.ALONE)


def _story(sitting: Sitting, record: Record) -> Iterator[Part | Beat]:
    """In plain words. The secrets are left out, since a copy of one could not be hidden again."""
    story, library, say = record.story, library_of(sitting.table.campaign), voice_of(record.story)
    so_far = [each for each in record.happenings if each.created_at_seq <= sitting.last]
    tale = _tale_at(sitting, record, sitting.last)
    before = _tale_at(sitting, record, sitting.first - 1) if story.created_at_seq < sitting.first else None
    begun = [each for each in record.chapters if each.created_at_seq <= sitting.last]
    earlier = [each for each in begun if each.created_at_seq < sitting.first]

    opened = begun[0].created_at_seq if begun else sitting.last + 1
    introduced = [each.created_at_seq for each in (story, *so_far) if each.created_at_seq < opened]
    if introduced[-1] in sitting:
        start = max(story.created_at_seq, sitting.first)
        yield Part(start, escaped(tale.title))
        yield from _apart(start, _untold(BEGINNING, tale, before))
    for chapter in begun[max(len(earlier) - 1, 0) :]:
        beats = list(_turning_points(sitting, record, say, chapter))
        heading = escaped(chapter_heading(chapter, library))
        if chapter not in earlier:
            yield Part(chapter.created_at_seq, heading)
        elif beats:
            yield Part(sitting.first, f"{heading}, continued")
        yield from beats
    if ending := _untold(ENDING, tale, before):
        own = (each for each in sitting.changes if each.row == story.id)
        resumed = sitting.as_it_stood(story, sitting.first - 1, PROGRESS).phase in CLOSING
        closing = next(each.seq for each in own if resumed or each.after.get("phase") in CLOSING)
        yield Part(closing, f"{ENDING}, continued" if _under(ENDING, before) else ENDING)
        yield from _apart(closing, ending)


def _tale_at(sitting: Sitting, record: Record, seq: int) -> Tale:
    story = sitting.as_it_stood(record.story, seq, PROGRESS)
    so_far = [each for each in record.happenings if each.created_at_seq <= seq]
    then = replace(record, story=story, happenings=so_far, secrets={})
    return tale_of(then, library_of(sitting.table.campaign))


def _under(heading: str, tale: Tale | None) -> list[str]:
    return next((part.paragraphs for part in tale.parts if part.heading == heading), []) if tale else []


def _untold(heading: str, tale: Tale, before: Tale | None) -> list[str]:
    """What an earlier recap has told is left to it."""
    paragraphs = _under(heading, tale)
    for told in _under(heading, before):
        paragraphs = [paragraph.replace(told, "", 1).strip() for paragraph in paragraphs]
    return list(filter(None, paragraphs))


def _plan(sitting: Sitting, story: Story) -> Iterator[Beat]:
    reveals = {each.row: each.seq for each in sitting.changes if "audience" in each.after}
    for plan in sitting.table.rows(StorySecret).filter(story=story, kind=SecretKind.PLAN):
        if plan.id in reveals:
            whose = f"{link_to(story.antagonist)}'s" if story.antagonist else "Her enemy's"
            yield Beat(
                reveals[plan.id], f"{whose} plan came out: “{sentence_of(plan, 'text')}”", Setting.ALONE
            )


def _turning_points(sitting: Sitting, record: Record, say: Voice, chapter: Chapter) -> Iterator[Beat]:
    own = [each for each in record.happenings if each.chapter_id == chapter.id]
    deeds = {each.created_at_seq for each in own if isinstance(each, Challenge | Appearance)}

    def matters(each: Happening) -> bool:
        if isinstance(each, Passage):
            featured = each.verb == "feature-the-antagonist"
            return featured or each.topic in TURNING_POINTS or each.created_at_seq in deeds
        return not isinstance(each, CompanionMove)

    def memories_before(each: Happening) -> int:
        return sum(seq < each.created_at_seq for seq, _ in sitting.memories)

    typed = {each.topic for each in own if isinstance(each, Passage)}
    if chapter.created_at_seq in sitting and Topic.SCENE not in typed:
        yield Beat(chapter.created_at_seq, say("scene", chapter.template))
    tonight = [each for each in own if each.created_at_seq in sitting and matters(each)]
    for _, group in groupby(tonight, memories_before):
        run = list(group)
        words = " ".join(retell(record, say, run, among=own))
        yield Beat(run[0].created_at_seq, words.replace(BREAK, " ").strip())


def _apart(seq: int, paragraphs: Iterable[str]) -> Iterator[Beat]:
    return (Beat(seq, paragraph, Setting.ALONE) for paragraph in paragraphs)
