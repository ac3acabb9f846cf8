"""Each thing that happened, as a sentence or two."""

from collections.abc import Iterator, Sequence
from uuid import UUID

from campaigns.stories.models import (
    Affliction,
    Appearance,
    Challenge,
    Choice,
    CompanionMove,
    CompanionMoveKind,
    Passage,
    Topic,
)
from campaigns.stories.tale.record import Happening, Record
from campaigns.stories.tale.voice import Voice, introduced, mentions, predicate, quoted, sentence
from common.words import stopped
from rules.heroine.values import Trouble

BREAK = "\n"
LONG_PASSAGE = 240


def retell(
    record: Record, say: Voice, happenings: Sequence[Happening], among: Sequence[Happening] = ()
) -> Iterator[str]:
    """Words typed with a move take the place of ours, if they say whose move it was.

    To tell only some of a chapter, give all of it as `among`.
    """
    passages = [each for each in among or happenings if isinstance(each, Passage)]
    typed = {passage.created_at_seq: passage.text for passage in passages}
    topics = {passage.topic for passage in passages}
    for each in happenings:
        words = typed.get(each.created_at_seq, "")
        match each:
            case Passage():
                yield BREAK if each.topic == Topic.CHALLENGE else ""
                yield in_their_words(each)
            case Appearance() if not mentions(words, _name(record, each.companion_id)):
                yield from _entrance(record, say, each)
            case CompanionMove() if not mentions(words, _name(record, each.companion_id)):
                yield _move(record, say, each)
            case Challenge():
                if Topic.CHALLENGE not in topics:
                    yield BREAK + say("challenge")
                if not (Topic.RESULT in topics or mentions(words, _name(record, None), "she")):
                    yield say(_outcome(each))
            case Affliction():
                yield _affliction(record, say, each)
            case Choice() if each.id in record.chosen:
                about = "question" if each.text else "choice"
                yield say(about, question=sentence(each.text), words=quoted(record.chosen[each.id]))


def in_their_words(passage: Passage) -> str:
    text = sentence(passage.text)
    stands_alone = len(text) > LONG_PASSAGE or text.startswith(("“", '"'))
    return f"{BREAK}{text}{BREAK}" if stands_alone else text


def _name(record: Record, companion: UUID | None) -> str:
    return record.companions[companion].name if companion else record.story.heroine.name


def _entrance(record: Record, say: Voice, appearance: Appearance) -> Iterator[str]:
    companion = record.companions[appearance.companion_id]
    if companion.id in record.old_friends:
        yield stopped(say("meets again", who=companion))
        return
    yield introduced(say("meets", who=companion), companion.look)
    traits = {"talent": companion.talent, "flaw": companion.flaw}
    if told := [each.rstrip(".") for each in map(predicate, traits.values()) if each]:
        yield say("traits", who=companion, words=stopped(", but ".join(told)))
    for about, words in traits.items():
        if words and not predicate(words):
            yield say(about, who=companion, words=quoted(words))


def _move(record: Record, say: Voice, move: CompanionMove) -> str:
    if move.move == CompanionMoveKind.NARRATE:
        return ""
    about = move.move
    if move.total is not None:
        about = "bad trouble" if Trouble(move.seat_id, move.total).hinders else "small trouble"
    return say(about, who=_name(record, move.companion_id))


def _outcome(challenge: Challenge) -> str:
    return " and ".join(name for name in ("successful", "heroic") if getattr(challenge, name)) or "neither"


def _affliction(record: Record, say: Voice, affliction: Affliction) -> str:
    who, other = _name(record, affliction.companion_id), _name(record, affliction.from_companion_id)
    if not affliction.text:
        return say(affliction.kind, who=who, other=other)
    if affliction.from_seat_id is None and (told := predicate(affliction.text, past=True)):
        return stopped(f"For a while after that, {who} {told}")
    return say(f"worded {affliction.kind}", who=who, other=other, words=quoted(affliction.text))
