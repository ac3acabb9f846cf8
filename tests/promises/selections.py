"""GraphQL queries made from the schema itself, so that a new type or edge is covered unasked."""

from graphql import get_named_type, is_object_type

from campaigns.adversaries.models import Adversary
from campaigns.journal.models import Note
from campaigns.stories.models import Story
from campaigns.timeline.names import SUBJECTS
from fablekeep.graphql.schema import schema

SCHEMA = schema._schema
CAMPAIGN = SCHEMA.type_map["Campaign"]


def selection(kind, depth):
    """Every field, and every edge down to that depth."""
    kind = get_named_type(kind)
    if not is_object_type(kind):
        return ""
    fields = [
        f"{name} {selection(field.type, depth - 1)}"
        for name, field in kind.fields.items()
        if depth > 1 or not is_object_type(get_named_type(field.type))
    ]
    return f"{{ {' '.join(fields) or '__typename'} }}"


def campaign_queries(id):
    """One for each of a campaign's fields. Every kind is among them, so together they follow every edge."""
    arguments = {"tale": [f'(story: "{story.id}")' for story in Story.objects.filter(campaign=id)]}
    arguments["search"] = ['(q: "ogres")']
    first_note = Note.objects.filter(campaign=id).order_by("position")[:1]
    arguments["page"] = [f'(kind: "notes", id: "{note.id}")' for note in first_note]
    arguments["noteVersions"] = [f'(note: "{note.id}")' for note in first_note]
    arguments["history"] = [
        f'(kind: "{kind}", id: "{row.id}")'
        for kind, model in SUBJECTS.items()
        for row in model.objects.filter(campaign=id).order_by("position")[:1]
    ]
    first_adversary = Adversary.objects.filter(campaign=id).order_by("position")[:1]
    arguments["adversarySheet"] = [f'(adversary: "{each.id}")' for each in first_adversary]
    return [
        f'{{ campaign(id: "{id}") {{ {name}{given} {selection(field.type, depth=3)} }} }}'
        for name, field in CAMPAIGN.fields.items()
        for given in arguments.get(name, [""])
    ]
