import pytest
from django.conf import settings
from django.utils.datastructures import MultiValueDict

from catalog.forms.fields import DefinitionField
from catalog.library import site_library
from catalog.models import SECTIONS
from catalog.schema.moves import Move
from tests.entry_forms import controls_in


def field_for(schema, key="ours"):
    return DefinitionField(schema, site_library(), fixed={"key": key}, redraw_url="/")


@pytest.mark.parametrize("section", SECTIONS)
def test_every_shipped_entry_comes_back_from_its_form_unchanged(db, section):
    entries = getattr(site_library(), section).values()
    assert entries
    for entry in entries:
        field, definition = field_for(type(entry), entry.key), entry.model_dump(mode="json")
        html = field.widget.render("entry", definition)
        posted = MultiValueDict(controls_in(html))
        draft = field.widget.value_from_datadict(posted, {}, "entry")

        assert field.clean(draft) == entry
        assert not field.has_changed(definition, draft)
        assert "once these are done" not in html
        assert sum(map(len, dict(posted.lists()).values())) < settings.DATA_UPLOAD_MAX_NUMBER_FIELDS / 2


@pytest.mark.parametrize(
    ("posted", "path", "complaint"),
    [
        ({"name": " "}, "name", "Fill this in."),
        ({"name": "A\0"}, "name", "NUL"),
        ({"hearts": "many"}, "hearts", "Give a whole number."),
        ({"hearts": "21"}, "hearts", "less than or equal to 20"),
        ({"tags.0": "shiny"}, "tags.0", "is not a tag"),
        ({"needs": "flying"}, "", "nothing with the key flying"),
        ({"called_for": "on"}, "", "needs a roll"),
        ({"roll": "1", "roll.adds": "luck"}, "roll.adds", "It should be"),
        (
            {"uses.0": "1", "uses.0.label": "Go", "uses.0.effects.0": "stat"},
            "uses.0.effects.0.stat",
            "Fill this in.",
        ),
        ({"uses.0": "1", "uses.0.label": "Go", "uses.0.effects.0": "fly"}, "uses.0.effects.0", "fly"),
        (
            {"uses.0": "1", "uses.0.pick": "1", "uses.0.pick.question": "?"},
            "uses.0.pick",
            "Either add options",
        ),
        ({"uses.0": "1"} | {"uses.0.pick" + ".then" * depth: "1" for depth in range(900)}, "", "nested"),
    ],
)
def test_a_fault_is_told_beside_its_control(db, posted, path, complaint):
    widget = field_for(Move).widget
    given = {"name": "Ours", "kind": "custom", "origin": "house"} | posted
    draft = widget.value_from_datadict(
        MultiValueDict({f"entry.{k}": [v] for k, v in given.items()}), {}, "entry"
    )
    widget.shows_errors = True

    entry, errors = widget.judge(draft, "entry")

    assert entry is None
    assert any(
        at.startswith(f"entry.{path}".rstrip(".")) and complaint in text for at, text in errors.items()
    ), errors
    assert complaint in widget.render("entry", draft).split("data-preview")[0]
