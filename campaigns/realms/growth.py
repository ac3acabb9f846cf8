"""A realm's experience, and the improvements that it earns."""

from uuid import UUID

from campaigns.characters.models import Character
from campaigns.characters.people import active_characters, own_character
from campaigns.chronicle.actions import action
from campaigns.chronicle.pen import Pen, settles_last
from campaigns.core.library import library_of
from campaigns.core.models import Game
from campaigns.core.rows import fetch
from campaigns.realms.asking import ask_about, book_of, option, prompts_about, realm_of
from campaigns.realms.models import Realm, RealmImprovement
from campaigns.realms.picks import ask_for_picks
from campaigns.rolls.answers import AnswerInput, answers
from campaigns.rolls.circumstances import Circumstances
from campaigns.rolls.playing import after_a_move, apply, take_effect
from campaigns.table.models import Prompt, PromptKind
from campaigns.table.prompts import still_open
from catalog.schema import effects
from catalog.schema.realm_books import BookImprovement
from common.refusals import Conflict
from common.shapes import Input
from rules.midsummer.sheets import mark_experience


class Visitor(Input):
    character: UUID


@action(game=Game.MIDSUMMER)
def mark_realm_experience(pen: Pen, data: Visitor) -> Realm:
    """Mark the experience of the realm that a character is in. Its moves do this by themselves."""
    character = own_character(pen, data.character)
    if character.realm_id is None:
        raise Conflict("not_in_a_realm", f"{character} is in the mundane world, which never improves.")
    realm = fetch(Realm, character.realm_id)
    _mark(pen, realm, character)
    return realm


@after_a_move
def _mark_for_a_realm_move(pen: Pen, at: Circumstances) -> None:
    # The sheet is from before the move, which may have taken them home since.
    sheet = at.actors_sheet(pen)
    if sheet.realm and at.means.rewards and any(move.key == at.move for move in sheet.of_the_realm):
        _mark(pen, fetch(Realm, sheet.realm), at.actor)


@take_effect.register
def _realm_experience(effect: effects.RealmExperience, pen: Pen, at: Circumstances) -> None:
    if at.actor.realm_id and at.means.rewards:
        _mark(pen, fetch(Realm, at.actor.realm_id), at.actor)


def _mark(pen: Pen, realm: Realm, character: Character) -> None:
    experience, earned = mark_experience(realm.experience, 1)
    realm.change(experience=experience)
    if not earned:
        pen.say(f"{character} marks experience for {realm}.")
    elif _offer(pen, realm, character):
        pen.say(f"{character} marks the fifth experience for {realm}, and picks how it improves!")
    else:
        pen.say(f"{character} marks the fifth experience for {realm}, which has no improvements left.")


def _offer(pen: Pen, realm: Realm, character: Character) -> bool:
    if left := _left(pen, realm):
        ask_about(
            pen,
            realm,
            character.seat_id,
            PromptKind.REALM_IMPROVEMENT,
            {"improvements": [each.model_dump(mode="json") for each in left]},
            character=character,
            question=f"How does {realm} improve?",
            options=[_as_option(pen, realm, each, character) for each in left],
        )
    return bool(left)


def _left(pen: Pen, realm: Realm) -> list[BookImprovement]:
    taken = set(pen.all(RealmImprovement).filter(realm=realm).values_list("key", flat=True))
    return [each for each in book_of(pen, realm).improvements if each.key not in taken]


def _as_option(pen: Pen, realm: Realm, improvement: BookImprovement, pc: Character | None) -> dict[str, str]:
    whose = f"For {pc} alone." if improvement.personal else "For everybody."
    key = realm.swaps.get(improvement.unlocks, improvement.unlocks)
    move = library_of(pen.campaign).without_secrets.moves.get(key)
    return option(
        improvement.key, improvement.label, f"{whose} Unlocks {move.name}. {move.text}" if move else whose
    )


def _on_offer(prompt: Prompt) -> list[BookImprovement]:
    return [BookImprovement.model_validate(each) for each in prompt.plan["improvements"]]


def refresh_offers(pen: Pen, realm: Realm) -> None:
    """Several may be owed at once, and each improvement can be taken only once."""
    taken = set(pen.all(RealmImprovement).filter(realm=realm).values_list("key", flat=True))
    for prompt in still_open(prompts_about(pen, realm, PromptKind.REALM_IMPROVEMENT)):
        left = [each for each in _on_offer(prompt) if each.key not in taken]
        prompt.change(
            options=[_as_option(pen, realm, each, prompt.character) for each in left], lapsed=not left
        )


@answers(PromptKind.REALM_IMPROVEMENT)
def _improve(pen: Pen, prompt: Prompt, data: AnswerInput) -> None:
    if not data.picks:
        return
    realm, character = realm_of(prompt), prompt.character
    assert character is not None
    [improvement] = [each for each in _on_offer(prompt) if each.key in data.picks]
    if pen.all(RealmImprovement).filter(realm=realm, key=improvement.key).exists():
        raise Conflict("option_gone", f"“{improvement.label}” has been taken already. Pick another.")
    pen.add(
        RealmImprovement,
        realm=realm,
        key=improvement.key,
        name=improvement.label,
        character=character,
        personal=improvement.personal,
        unlocks=improvement.unlocks or "",
    )
    realm.change(times_improved=realm.times_improved + 1)
    whom = f"{character} alone" if improvement.personal else "everybody"
    pen.say(f"{realm} improves, for {whom}: {improvement.label}.")
    for pc in [character] if improvement.personal else active_characters(pen):
        apply(pen, improvement.effects, Circumstances(pc, str(realm)))
    if improvement.discovers:
        ask_for_picks(pen, realm, character.seat_id, improvement.discovers, 1)
    refresh_offers(pen, realm)


@settles_last
def pass_on_improvements(pen: Pen) -> None:
    """It is the group's, so it does not go with a PC who retires or is put away before picking it."""
    for prompt in pen.edited(Prompt, "lapsed", "deleted"):
        gone = prompt.lapsed or prompt.deleted
        if prompt.kind == PromptKind.REALM_IMPROVEMENT and gone and not prompt.answered:
            realm, before = realm_of(prompt), pen.draft.edits[prompt.id].before
            just_lost = before is not None and ("lapsed" in before or not prompt.lapsed)
            if just_lost and not realm.deleted and (heir := active_characters(pen).first()):
                _offer(pen, realm, heir)
