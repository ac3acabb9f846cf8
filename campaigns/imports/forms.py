from base64 import b64encode
from typing import Any

from django import forms

from campaigns.imports.npcs import NPCS
from catalog.exchange.files import MOST_BYTES, Encoding, FileToImport
from catalog.exchange.items import ITEMS
from catalog.exchange.sheets import likeliest
from common.refusals import TooLarge
from common.shapes import parse

ANY = "any"
WHATS = {
    ANY: "Tell from the file",
    "pack": "A pack, in YAML or JSON",
    "items": "Items, in CSV or xlsx",
    "npcs": "NPCs, in CSV or xlsx",
}
LAYOUTS = {"npcs": NPCS, "items": ITEMS}
ENCODINGS = [
    ("", "Unicode or Western"),
    *((each.value, f"{each.name.replace('_', ' ').title()} ({each.value})") for each in list(Encoding)[1:]),
]


class ImportForm(forms.Form):
    """The preview sends the file back with it, so that nothing waits on the server between the steps."""

    what = forms.ChoiceField(label="What it holds", widget=forms.RadioSelect)
    upload = forms.FileField(
        label="File",
        required=False,
        allow_empty_file=True,
        widget=forms.FileInput({"accept": ".yaml,.yml,.json,.csv,.tsv,.txt,.xlsx", "required": True}),
    )
    encoding = forms.ChoiceField(label="Encoding", choices=ENCODINGS, required=False)
    file = forms.CharField(required=False)
    file_name = forms.CharField(required=False)
    previewed = forms.CharField(required=False)
    """A digest of the preview that was agreed to."""

    def __init__(self, *args: Any, whats: list[str], **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.label_suffix = ""
        self.fields["what"].choices = [(what, WHATS[what]) for what in (ANY, *whats)]  # type: ignore[attr-defined]
        self.layouts = {what: LAYOUTS[what] for what in LAYOUTS if what in whats}

    def clean(self) -> dict[str, Any]:
        data = self.cleaned_data
        if upload := data.get("upload"):
            if upload.size > MOST_BYTES:
                raise forms.ValidationError({"upload": TooLarge(MOST_BYTES, "A file to import").detail})
            data.update(file=b64encode(upload.read()).decode(), file_name=upload.name, previewed="")
        if not data.get("file"):
            raise forms.ValidationError({"upload": "This file is empty." if upload else "Choose a file."})
        return data

    def given(self) -> dict[str, Any]:
        return {"file": self.cleaned_data["file"], "encoding": self.cleaned_data["encoding"] or None}

    def holds(self) -> str:
        """What was said, or else a pack by its ending and a spreadsheet by its headings."""
        if self.cleaned_data["what"] != ANY:
            return str(self.cleaned_data["what"])
        if not self.layouts or self.cleaned_data["file_name"].lower().endswith((".yaml", ".yml", ".json")):
            return "pack"
        return likeliest(parse(FileToImport, self.given()).upload(), self.layouts)
