from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from typing import Annotated
from uuid import UUID

from pydantic import Field

from campaigns.characters.models import Character, Item, Npc
from campaigns.chronicle.actions import Previewable, action
from campaigns.chronicle.pen import Pen
from campaigns.core.rows import Audience, change_each, fetch
from campaigns.rolls.blows import Hurt, Wounds
from campaigns.rolls.candidates import candidates
from campaigns.rolls.circumstances import Circumstances, check_weapon, resume
from campaigns.rolls.experience import take_improvement
from campaigns.rolls.models import Roll
from campaigns.rolls.picks import ask_pick, follow_with, is_possible, on_offer
from campaigns.rolls.playing import apply, play_against
from campaigns.table.models import Prompt, PromptKind
from campaigns.table.prompts import check_picks, find_open
from catalog.schema import items as catalog
from catalog.schema.effects import Effect, Whom
from catalog.schema.moves import Result
from catalog.schema.picks import Among, Pick, Picker
from common.refusals import Conflict, Malformed
from common.shapes import LINE_LENGTH, NAME_LENGTH, Count, Flag, Key, Line
from common.words import listed


class AnswerInput(Previewable):
    prompt: UUID
    picks: Annotated[list[Key], Field(max_length=20)] = []
    """Option keys. A preview takes however many have been picked so far."""
    detail: Line = ""
    """A few words, where the prompt `asks` for them."""
    weapon: UUID | None = None
    """Another of the roller's weapons."""
    unarmed: Flag = False
    harm_dealt: Count | None = None
    """To the target, in place of what the rules work out."""
    harm_taken: Count | None = None
    """By the roller, in place of what the rules work out."""


Answerer = Callable[[Pen, Prompt, AnswerInput], None]
ANSWERERS: dict[str, Answerer] = {}
STORY_TIE = "story-tie"
"""Filed apart from its kind, since a tie is a choice that comes of no move."""


@action()
def answer(pen: Pen, data: AnswerInput) -> Wounds:
    """Make a prompt's picks. The narrator may answer for anybody, or in a Heroine story, the host."""
    prompt = find_open(pen, data.prompt)
    if prompt.kind == PromptKind.ROLL:
        raise Conflict("roll_owed", f"This one is answered by rolling {prompt.title}.")
    check_picks(prompt, data.picks, so_far=data.preview)
    prompt.change(answered=True, picks=data.picks)
    if answerer := ANSWERERS.get(STORY_TIE if prompt.story_id else prompt.kind):
        answerer(pen, prompt, data)
        return Wounds(wounds=[])
    pick, at = resume(prompt)
    at = _with_changes(pen, at, data)
    if at.outcome:
        change_each(pen.all(Roll).filter(id=at.outcome.id, face_down=True), face_down=False)
    if pick.among:
        return Wounds(wounds=_pick_among(pen, pick, at, data.picks))
    return Wounds(wounds=_pick_options(pen, prompt, pick, at, data.picks))


def answers(kind: str) -> Callable[[Answerer], Answerer]:
    """Declares what answering does, for a kind of prompt that is not a move's pick."""
    return lambda answerer: ANSWERERS.setdefault(kind, answerer)


@answers(PromptKind.NAME)
def _name_the_item(pen: Pen, prompt: Prompt, data: AnswerInput) -> None:
    item = fetch(Item, UUID(prompt.plan["item"]))
    if len(data.detail) > NAME_LENGTH:
        raise Malformed({"detail": f"A name may have at most {NAME_LENGTH} characters"})
    if not item.deleted and item.character_id == prompt.character_id:
        item.change(name=data.detail or item.name)
    pen.say(f"{prompt.character} names it: ", item, ".")


def _pick_among(pen: Pen, pick: Pick, at: Circumstances, keys: list[str]) -> list[Hurt]:
    found = {each.key: each for each in candidates(pen, pick, at)}
    if any(key not in found for key in keys):
        # Somebody else has taken it, say, or an undo has. Ask again, with what is left.
        pen.say(f"What was picked for {at.actor}'s {at.title} is no longer there.")
        ask_pick(pen, pick, at)
        return []
    wounds = []
    for key in keys:
        value = found[key].value
        if isinstance(value, catalog.Item):
            at = at.with_means(catalog_item=key)
        if isinstance(value, Character | Npc) and at.target is None and any(map(_needs_target, pick.effects)):
            play_against(pen, Result(effects=pick.effects), replace(at, target=value))
        else:
            wounds += apply(pen, pick.effects, replace(at, picked=value))
    if not pen.entry.lines:
        secret = pick.among is Among.CONDITIONS and at.target_is_secret
        labels = "something" if secret else listed(f"“{found[key].label}”" for key in keys)
        pen.say(f"{at.actor} picks {labels} for {at.title}.")
    if pick.then:
        wanted = f"{listed(found[key].label for key in keys)}. " if at.means.catalog_item else ""
        ask_pick(
            pen, pick.then.model_copy(update={"question": f"{wanted}{pick.then.question}"[:LINE_LENGTH]}), at
        )
    return wounds


def _pick_options(pen: Pen, prompt: Prompt, pick: Pick, at: Circumstances, keys: list[str]) -> list[Hurt]:
    by_key = {option.key: option for option in pick.options}
    picked = [by_key[key] for key in keys]
    for option in picked:
        if not is_possible(option, at) and len(on_offer(pen, pick, at)) >= prompt.pick:
            raise Conflict("option_gone", f"“{option.label}” is no longer possible. Pick another.")
    labels = listed(f"“{by_key[key].label}”{f' x{n}' if n > 1 else ''}" for key, n in Counter(keys).items())
    if prompt.kind == PromptKind.NARRATOR_MOVE:
        pen.say(f"Your move after {at.actor}'s miss: {labels}.", audience=Audience.NARRATOR)
    elif prompt.kind == PromptKind.IMPROVEMENT and picked:
        take_improvement(pen, at.actor, picked[0])
        pen.say(f"{at.actor} improves: {picked[0].label}.")
    else:
        chooser = {"player": at.actor, "target": at.target or "The narrator", "narrator": "The narrator"}[
            pick.by
        ]
        pen.say(chooser, f" picks {labels}{' twice' if pick.every_option else ''} for {at.title}.")

    options = [*(pick.options if pick.every_option else ()), *picked]
    batch = [*pick.effects, *(effect for option in options for effect in option.effects)]
    wounds = apply(pen, batch, at)
    # A trade of blows can be told without a foe, but what was picked for its own sake must land on somebody.
    aimless = tuple(filter(_needs_target, batch)) if at.target is None and not pick.effects else ()
    if aimless and pick.by is Picker.PLAYER:
        ask_pick(
            pen, Pick(question="Against whom?", among=Among.OTHERS, effects=aimless), at.shaped_by(batch)
        )
    for following in (*(option.pick for option in options), pick.then):
        if following:
            follow_with(pen, following, at.shaped_by(batch))
    return wounds


def _needs_target(effect: Effect) -> bool:
    return getattr(effect, "to", None) is Whom.TARGET


def _with_changes(pen: Pen, at: Circumstances, data: AnswerInput) -> Circumstances:
    means = at.means.model_copy(update={"detail": data.detail or at.means.detail})
    if data.weapon or data.unarmed:
        pen.must_play(at.actor.seat_id, at.actor)
        if data.weapon:
            check_weapon(pen, at.actor, data.weapon)
        means = means.model_copy(update={"weapon": data.weapon, "unarmed": data.unarmed})
    return replace(at, means=means, harm_dealt=data.harm_dealt, harm_taken=data.harm_taken)
