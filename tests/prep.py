"""An admin page as a browser holds it: what the HTML says, posted back with changes."""

from dataclasses import dataclass, field
from html import unescape
from html.parser import HTMLParser
from urllib.parse import urljoin


@dataclass
class Form:
    action: str
    id: str
    values: dict = field(default_factory=dict)


class Forms(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.found, self.form, self.select, self.textarea = [], None, None, None
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        given = dict(attributes)
        name = given.get("name")
        if tag == "form" and given.get("method", "").lower() == "post":
            self.form = Form(given.get("action") or "", given.get("id", ""))
            self.found.append(self.form)
        elif tag == "option" and self.select:
            self.choose(given)
        elif self.form is None or not name or "disabled" in given or "__prefix__" in name:
            return
        elif tag == "input" and given.get("type") in ("checkbox", "radio"):
            if "checked" in given:
                self.form.values.setdefault(name, []).append(given.get("value") or "on")
        elif tag == "input" and given.get("type") not in ("submit", "file"):
            self.form.values.setdefault(name, []).append(given.get("value") or "")
        elif tag == "select":
            self.select, self.form.values[name] = given, []
        elif tag == "textarea":
            self.textarea, self.form.values[name] = name, [""]

    def choose(self, option):
        chosen, value = self.form.values[self.select["name"]], option.get("value") or ""
        if "multiple" in self.select:
            chosen += [value] if "selected" in option else []
        elif "selected" in option or not chosen:
            chosen[:] = [value]

    def handle_data(self, text):
        if self.textarea:
            self.form.values[self.textarea][0] += text.removeprefix("\n").replace("\n", "\r\n")

    def handle_endtag(self, tag):
        if tag == "form":
            self.form = None
        elif tag in ("select", "textarea"):
            self.select = self.textarea = None


class Page:
    def __init__(self, client, url, response=None):
        self.client = client
        self.response = client.get(url, follow=True) if response is None else response
        self.saved = bool(self.response.redirect_chain)
        """Whether the form that led here was accepted."""
        self.url = urljoin(url, self.response.redirect_chain[-1][0]) if self.saved else url
        self.status = self.response.status_code
        html = self.response.content.decode(errors="replace")
        self.text, self.forms = unescape(html), Forms(html).found

    @property
    def form(self):
        """The page's own, as against the menu's and those of its Undo buttons."""
        own = [form for form in self.forms if not form.action.startswith(("/admin/logout/", "/admin/undo/"))]
        return own[0] if own else self.forms[-1]

    def submit(self, form=None, /, **changes):
        """True and False tick and clear a box. Gives the page that the browser ends on."""
        form = form or self.form
        given = form.values | {name: "on" if value is True else value for name, value in changes.items()}
        data = {name: value for name, value in given.items() if value is not False}
        url = urljoin(self.url, form.action)
        referer = urljoin("http://testserver", self.url)
        reply = self.client.post(url, data, follow=True, HTTP_REFERER=referer, **_as_a_form(self.client))
        return Page(self.client, url, reply)

    def undo(self):
        return self.submit(next(form for form in self.forms if form.action.startswith("/admin/undo/")))


def _as_a_form(client):
    return {"format": "multipart"} if hasattr(client, "default_format") else {}
