"""Keeping open prompts true while the table changes around them."""

from campaigns.characters.awaited import resend_the_waiting
from campaigns.characters.models import Character, Condition, Item, KnownMove, Npc
from campaigns.chronicle.pen import Pen, settles_last
from campaigns.core.models import Campaign
from campaigns.core.rows import Tracked
from campaigns.rolls.candidates import candidates
from campaigns.rolls.circumstances import resume
from campaigns.rolls.picks import picker_of, prompt_fields
from campaigns.table.models import Prompt, PromptKind
from campaigns.table.prompts import address, open_prompts

# The fields whose change can alter what may be picked, or by whom.
TELLING: dict[type[Tracked], set[str]] = {
    Campaign: {"may_advance", "barred_storybooks", "bargain"},
    Character: {"deleted", "dead", "retired", "seat_id", "storybook", "true_name"},
    Npc: {"deleted", "audience", "hearts", "name"},
    Item: {"deleted", "character_id", "npc_id", "name", "wealth", "tags", "signature"},
    Condition: {"deleted", "name", "kind", "detail"},
    KnownMove: {"deleted"},
}


def options_may_have_changed(pen: Pen) -> bool:
    edits = pen.draft.edits.values()
    return any(not TELLING.get(type(edit.row), set()).isdisjoint(edit.after) for edit in edits)


@settles_last
def keep_prompts_true(pen: Pen) -> None:
    for prompt in open_prompts(pen).filter(story=None) if options_may_have_changed(pen) else ():
        if _is_moot(pen, prompt):
            prompt.change(lapsed=True)
        elif prompt.kind == PromptKind.CHOICE:
            _refresh(pen, prompt)
    resend_the_waiting(pen)


def _is_moot(pen: Pen, prompt: Prompt) -> bool:
    """Nothing more befalls a PC who has retired, or whose sheet has been put away."""
    edit = pen.draft.edits.get(prompt.id)
    lost_its_target = edit and edit.before and edit.before.get("target_character_id")
    return bool(lost_its_target) or any(
        pc and pc.retired for pc in (prompt.character, prompt.target_character)
    )


def _refresh(pen: Pen, prompt: Prompt) -> None:
    """What has gone cannot be picked, and a prompt with nothing left to pick is not owed."""
    pick, at = resume(prompt)
    if (picker := picker_of(pick, at)) != prompt.confidant_id:
        prompt.change(**address(pen, picker))
    if pick.among:
        offered = {option["key"] for option in prompt.options}
        left = [each for each in candidates(pen, pick, at) if each.key in offered]
        prompt.change(**prompt_fields(pick, at, left) if left else {"lapsed": True})
