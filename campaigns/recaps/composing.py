"""A recap's words, as Markdown."""

from collections.abc import Iterable, Iterator
from itertools import groupby, pairwise

from campaigns.core.models import Game
from campaigns.journal.markdown import escaped
from campaigns.recaps.chapters import chapters_of
from campaigns.recaps.loose_ends import loose_ends
from campaigns.recaps.scenes import scenes_of
from campaigns.recaps.sitting import Beat, Part, Setting, Sitting
from common.shapes import TEXT_LENGTH

UNWRITTEN = "The table met, and what passed there was not written down."
CUT_SHORT = "\n\n*There is more in the chronicle.*"


def compose(sitting: Sitting) -> str:
    if sitting.table.campaign.game == Game.MIDSUMMER:
        told, closing = scenes_of(sitting), list(loose_ends(sitting))
    else:
        told, closing = chapters_of(sitting), []
    body = "\n\n".join([*(list(_blocks(sitting, told)) or [UNWRITTEN]), *closing])
    # A longer one could not be saved again after an edit.
    if len(body) > TEXT_LENGTH:
        return body[: body.rindex(" ", 0, TEXT_LENGTH - len(CUT_SHORT))] + CUT_SHORT
    return body


def _blocks(sitting: Sitting, told: Iterable[Part | Beat]) -> Iterator[str]:
    parts = [Part(0, "")]
    beats = [Beat(seq, escaped(text), Setting.REMEMBERED) for seq, text in sitting.memories]
    for each in told:
        if isinstance(each, Part):
            parts.append(each)
        elif each.text:
            beats.append(each)
    beats.sort(key=lambda beat: beat.seq)

    passed: list[str] = []
    for part, following in pairwise([*parts, Part(sitting.last + 1, "")]):
        own = [beat for beat in beats if part.seq <= beat.seq < following.seq]
        if own or part.opening:
            yield from _in_passing(passed)
            passed = []
            yield from filter(None, (part.heading and f"## {part.heading}", part.opening))
            yield from _paragraphs(own)
        elif part.heading:
            passed.append(part.heading)
    yield from _in_passing(passed)


def _in_passing(headings: list[str]) -> Iterator[str]:
    """A heading with nothing under it would look like a fault."""
    if headings:
        yield f"*Along the way: {'; '.join(headings)}*"


def _paragraphs(beats: list[Beat]) -> Iterator[str]:
    for setting, run in groupby(beats, lambda beat: beat.setting):
        texts = [beat.text for beat in run]
        if setting is Setting.RUN_ON:
            yield " ".join(texts)
        else:
            yield from (f"> {text}" if setting is Setting.REMEMBERED else text for text in texts)
