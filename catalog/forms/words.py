"""What the forms call things. A field that is not here goes by its name, and its docstring is its hint."""

from pydantic import BaseModel

from catalog.forms.controls import Control, Group, Maybe, Several, Slot
from catalog.forms.schemas import group_for

# By "Schema.field" or by "field": a label, and perhaps after a bar, a hint.
FIELDS = {
    "key": "Short name|Made from the name if left empty. Changing it in play can confuse whatever uses it.",
    "text": "Description",
    "origin": "Where it comes from",
    "origin_note": "Which part is not the book's|",
    "effects": "What the app does",
    "pick": "A choice to make",
    "asks": "Ask for a few words|Such as “What do you call it?” The answer names whatever is made.",
    "lasts": "How long it lasts",
    "to": "Who",
    "not_while": "Not while they have this condition|",
    "only_while": "Only while they have this condition|",
    "limits": "Limits",
    "Move.text": "When does it apply?|Speak to the player: “When you knock at the witch's door…”",
    "Move.kind": "Sort of move|A basic move is everybody's.",
    "Move.roll": "The roll",
    "Move.uses": "Buttons with no dice|For what a player does, or claims, in one tap.",
    "Move.triggers": "What happens by itself",
    "Move.swaps": "Another stat for a move",
    "Move.grants": "Gives access to",
    "Move.tags": "Counts as a weapon or armor|",
    "Move.hearts": "Most hearts",
    "Move.extra_harm": "Extra harm",
    "Move.avoids": "Avoids serious harm from",
    "Move.roams": "Can be anywhere",
    "Move.needs": "Needs access to",
    "Move.with_tag": "Needs an item tagged",
    "Move.optional": "Only with this campaign option|",
    "Move.replaces": "Takes the place of|While that option is on.",
    "Move.called_for": "The game calls for it",
    "Roll.adds": "Add to the dice|With several, the best counts. Wealth is that of the offer.",
    "Roll.subtracts": "Subtract the stat instead",
    "Roll.takes_boons": "Boons can be spent on it",
    "Roll.while_stunned": "Can be rolled while stunned",
    "Roll.target_answers": "Another PC may answer first",
    "Roll.strong": "On 10 or more",
    "Roll.weak": "On 7 to 9",
    "Roll.miss": "On 6 or less",
    "Roll.advanced": "On 12 or more, once advanced",
    "Roll.advanced_by_leave": "Advanced only by the narrator's leave|",
    "Roll.narrator_may": "Ideas for the narrator on a miss|",
    "Result.text": "What the player is told",
    "Use.label": "On the button",
    "Use.claim": "Pays once a scene|For a reward that the player claims.",
    "Trigger.move": "After a roll of|Left empty, any move.",
    "Trigger.bands": "After these results|Left empty, any result.",
    "Limit.per": "Once for each",
    "Limit.each": "Counted apart for each",
    "Option.label": "Option",
    "Option.text": "More about it",
    "Option.pick": "A further choice|",
    "Pick.by": "Who chooses",
    "Pick.count": "How many",
    "Pick.repeats": "The same one may be picked twice",
    "Pick.among": "Or choose among|In place of options of your own.",
    "Pick.wealth": "Only items worth|",
    "Pick.kinds": "Only these kinds of condition|",
    "Pick.passing": "No condition that came with a move|",
    "Pick.effects": "Whatever is picked, the app does|",
    "Pick.then": "The next choice",
    "Pick.lasts": "If nobody chooses, it lapses with the|",
    "Boons.amount": "How many|2 gives two, and -1 takes one away.",
    "Harm.fixed": "Exactly this much|Armor is no help. Left empty, it is by the weapon in hand.",
    "Harm.weapon": "As a weapon rated",
    "Harm.leaving": "All but this many hearts|",
    "Harm.less": "Take off",
    "Heal.amount": "Hearts|Left empty, all of them.",
    "Heal.at_least": "Only up to",
    "GainItem.key": "From the catalog",
    "GainItem.name": "Or a new one called",
    "GainItem.makers_only": "Works only for its maker",
    "GainItem.ask_name": "The player names it",
    "Item.move": "Its move",
    "Item.wealth": "Wealth|0 is a trinket and 3 a fabulous treasure.",
    "Item.wishes": "Wishes|Without this, the tag “wishes” means three greater ones.",
    "Storybook.starting_items": "Items to start with|A new character picks from these.",
    "Storybook.true_names": "True Names to suggest",
    "Storybook.aliases": "Aliases to suggest",
    "Storybook.descriptions": "Descriptions to suggest",
    "Storybook.mundane_lives": "Mundane lives to suggest",
    "RealmBook.true_names": "True Names to suggest",
    "NarratorMove.part": "What the app does",
    "ChapterTemplate.characters": "Characters",
    "ReadyCompanion.reason": "Why they like the heroine|",
    "ReadyCompanion.trouble": "Their trouble",
    "ReadyChoice.name": "The question",
    "Suggestion.name": "The idea|In the words that a tap should fill in.",
    "Suggestion.kind": "What it is an idea for",
    "Suggestion.text": "More about it|For a world, its first glimpse.",
}

# What an "Add" button adds, where the field's name without its last letter will not do.
ONE = {
    "roll": "a roll",
    "miss": "a result for 6 or less",
    "advanced": "a result for 12 or more",
    "pick": "a choice",
    "then": "a choice to follow",
    "uses": "a button",
    "triggers": "something that happens by itself",
    "swaps": "another stat for a move",
    "grants": "access to a move",
    "narrator_may": "an idea for the narrator",
    "wishes": "wishes",
    "part": "something for the app to do",
}

# Always in view. A schema that is not here shows all but ALWAYS_FOLDED.
IN_VIEW = {
    "Move": ("name", "text", "roll", "uses", "triggers", "tags"),
    "Roll": ("adds", "strong", "weak", "miss"),
    "Use": ("label", "text", "effects"),
    "Trigger": ("when", "text", "effects"),
    "Pick": ("question", "by", "count", "options", "among"),
    "Option": ("label", "effects"),
    "Harm": ("to", "fixed"),
    "GainItem": ("key", "name", "wealth", "tags"),
    "Condition": ("name", "to", "lasts"),
    "Suggestion": ("name", "text", "gentle", "kind"),
    "ReadyCompanion": ("name", "gentle", "look", "talent", "flaw", "reason", "trouble"),
    "ReadyAntagonist": ("name", "gentle", "look", "plan"),
    "ReadyChoice": ("name", "gentle", "options"),
    "Item": ("name", "text", "wealth", "tags", "move"),
}
ALWAYS_FOLDED = ("key", "origin", "origin_note", "kind")

# By "field.value" or by "value".
VALUES = {
    "book": "The rulebook",
    "inferred": "Follows from the rulebook",
    "house": "Our own",
    "self": "The character",
    "target": "Their target",
    "target-or-self": "Their target, or else themselves",
    "picked": "Whoever was picked",
    "by.player": "The player",
    "by.narrator": "The narrator",
    "lasts.forever": "For good",
    "per.forever": "Lifetime",
    "each.target": "Target",
    "each.detail": "Thing named",
    "bands.miss": "6 or less",
    "bands.weak": "7 to 9",
    "bands.strong": "10 or more",
    "bands.advanced": "12 or more, advanced",
    "when.taken": "When the move is taken",
    "when.session-starts": "When a session starts",
    "when.rolled": "After the character rolls",
    "when.harm-dealt": "After they deal harm",
    "when.instead-of-experience": "In place of marking experience",
    "when.bargain-broken": "When a bargain with them is broken",
    "when.flashback-ends": "When their flashback ends",
    "when.someone-falls": "When somebody else in their scene falls",
    "among.own-items": "Their own items",
    "among.target-items": "Their target's items",
    "among.pcs": "The PCs",
    "among.other-pcs": "The other PCs",
    "among.people": "Everybody known",
    "among.others": "Everybody else",
    "type.boons": "Gain or lose boons",
    "type.take-boon": "Take a boon from a PC",
    "type.experience": "Mark experience",
    "type.edge": "Bonus to the next roll",
    "type.harm": "Deal harm",
    "type.avoid-harm": "Avoid serious harm",
    "type.as-band": "Strike as a band",
    "type.lasting": "Make conditions last",
    "type.rouse": "End a stun",
    "type.death": "End the character's tale",
    "type.condition": "Give a condition",
    "type.lift": "Lift a condition",
    "type.leave": "Leave the scene",
    "type.arrive": "Enter the scene",
    "type.item": "Gain an item",
    "type.discard": "Lose the item picked",
    "type.take": "Take the item picked",
    "type.wishes": "Set an item's wishes",
    "type.wealth": "Gain wealth for the session",
    "type.bargain": "Force a bargain",
    "type.debt": "Owe a deed",
    "type.follower": "Gain a follower",
    "type.true-love": "Find True Love",
    "type.flashback": "Start a flashback",
    "type.stat": "Raise a stat",
    "type.learn": "Learn the move picked",
    "type.advance": "Advance the move picked",
    "type.apprentice": "Take an apprentice",
    "type.roll": "Call for a roll",
    "type.bar": "Bar a move",
}

# The schemas' complaints that speak of fields by their names.
COMPLAINTS = {
    "Field required": "Fill this in",
    "Give either options or among": "Either add options, or say what to choose among, but not both",
    "they need among": "say what to choose among",
    "Tuple should have at least 1 item after validation, not 0": "Add at least one",
    "Tuple should have at least 2 items after validation, not 0": "Write at least two",
    "Tuple should have at least 2 items after validation, not 1": "Write at least two",
    "String should match pattern '^[a-z0-9]+(-[a-z0-9]+)*$'": "Use small letters, digits and hyphens",
    ", unable to parse string as an integer": "",
    "Input should be a valid integer": "Give a whole number",
    "Input should be": "It should be",
    "a key of its own": "a short name of its own",
}


def label_and_hint(model: type[BaseModel], slot: Slot) -> tuple[str, str]:
    words = FIELDS.get(f"{model.__name__}.{slot.name}") or FIELDS.get(slot.name) or plain(slot.name)
    label, bar, hint = words.partition("|")
    return label, hint if bar else slot.about


def value_label(name: str, value: object) -> str:
    return VALUES.get(f"{name}.{value}") or VALUES.get(str(value)) or plain(value)


def one_of(name: str) -> str:
    noun = name.replace("_", " ").removesuffix("s")
    return ONE.get(name) or f"{'an' if noun[0] in 'aeiou' else 'a'} {noun}"


def plain(value: object) -> str:
    return (
        str(value) if isinstance(value, int) else str(value).replace("_", " ").replace("-", " ").capitalize()
    )


def is_folded(model: type[BaseModel], slot: Slot, value: object) -> bool:
    """Whatever has been set comes out into view, so that nothing acts unseen."""
    if in_view := IN_VIEW.get(model.__name__):
        if slot.name in in_view:
            return False
    elif slot.name not in ALWAYS_FOLDED:
        return False
    return slot.name in ALWAYS_FOLDED or value in (slot.default, None, "")


def complaint(text: str) -> str:
    for theirs, ours in COMPLAINTS.items():
        text = text.replace(theirs, ours)
    return f"{text.rstrip('.')}."


def trail(model: type[BaseModel], path: str) -> str:
    """The way to a control in the form's own words, to put before a complaint."""
    control: Control = group_for(model)
    labels: list[str] = []
    for step in filter(None, path.split(".")):
        if isinstance(control, Maybe):
            control = control.inner
        if isinstance(control, Several) and step.isdigit():
            labels[-1] += f" {int(step) + 1}"
            control = control.each
        elif isinstance(control, Group) and (
            slot := next((s for s in control.slots if s.name == step), None)
        ):
            labels.append(label_and_hint(control.model, slot)[0])
            control = slot.control
        else:
            labels.append(plain(step))
    return f"{', '.join(labels)}: " if labels else ""
