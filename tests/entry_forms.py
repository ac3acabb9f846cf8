"""An entry's form as somebody works it: typing, pressing its buttons, and saving."""

import re
from html import unescape

from tests.prep import Forms, Page

ADD = "/admin/campaigns/homebrewentry/add/"


class EntryPage(Page):
    """Paths leave out the field's own name. Only what the page shows can be typed into or pressed."""

    def __init__(self, client, url):
        super().__init__(client, url)
        assert self.status == 200
        self.html = self.response.content.decode()
        self.redraw_url = unescape(re.search(r'data-redraw="([^"]+)"', self.html)[1])
        self.values = self.form.values

    def type(self, values):
        for path, value in values.items():
            name = f"entry.{path}"
            assert f'name="{name}"' in self.html, path
            if offered := re.search(rf'<select[^>]* name="{name}".*?</select>', self.html, re.S):
                assert f'value="{value}"' in offered[0], (path, value)
            self.values[name] = value
            if value is False:
                del self.values[name]
        return self

    def press(self, press, path, sort=""):
        assert f'data-path="entry.{path}" data-press="{press}"' in self.html, path
        self.html = self.redraw(_press=press, _path=f"entry.{path}", _sort=sort)["controls"]
        for name in [name for name in self.values if name.startswith("entry.")]:
            del self.values[name]
        self.values.update(controls_in(self.html))
        return self

    def add(self, path, sort="", /, **values):
        """Presses an Add button, and types into what it adds."""
        self.press("add", path, sort)
        places = [name for name in self.values if re.fullmatch(rf"entry\.{path}\.\d+", name)]
        at = f"{path}.{len(places) - 1}" if places else path
        return self.type({f"{at}.{name}": value for name, value in values.items()})

    def pick(self, path, *keys):
        for place, key in enumerate(keys):
            self.press("add", path).type({f"{path}.{place}": key})
        return self

    def redraw(self, **press):
        how = {"format": "multipart"} if hasattr(self.client, "default_format") else {}
        return self.client.post(self.redraw_url, self.values | press, **how).json()

    @property
    def preview(self):
        return " ".join(unescape(re.sub("<[^>]+>", " ", self.redraw()["preview"])).split())

    def save(self, **standing):
        after = self.submit(**standing)
        assert after.saved, re.findall(r'class="entry-error">[^<]+|errorlist.*', after.text)
        return after


def controls_in(html):
    return Forms(f'<form method="post">{html}</form>').found[0].values


def new(narrator, section, name, text=""):
    page = EntryPage(narrator.client, f"{ADD}?campaign={narrator.campaign}&section={section}")
    return page.type({"name": name, "text": text})


def change(narrator, section, key):
    """What “Change this for my campaign” leads to."""
    return EntryPage(narrator.client, f"{ADD}?campaign={narrator.campaign}&section={section}&key={key}")


def key_of(narrator, name):
    return next(row["key"] for row in narrator.rows("homebrew") if row["name"] == name)
