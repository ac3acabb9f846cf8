"""No admin URL shows or changes a campaign but for its narrator. New pages are covered as they appear."""

import re
from uuid import UUID, uuid4

import pytest
from django.contrib import admin
from django.db import models, transaction

from campaigns.chronicle.actions import ACTIONS
from campaigns.chronicle.models import Change, Entry
from campaigns.chronicle.pen import writing
from campaigns.prep.inlines import Narrated
from tests.cast import Device, lay_table
from tests.factories import UserFactory
from tests.ledger import MODELS, TRACKED
from tests.prep import Page
from tests.promises.admin_urls import admin_urls, administered, rows_of
from tests.promises.examples import EXAMPLES, Call, verb_of
from tests.stories import start_story

MARKER = "hush-hush"
SITES_OWN = ("/admin/catalog/", "/admin/accounts/", "/admin/auth/")
WORDS = ("name", "title", "true_name", "text", "label", "question")
AN_ID = re.compile(r"[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}")


def furnish(table):
    """Plays the actions' examples that give the table a row of a model which the admin has."""

    def lacking():
        return {model for model in administered() if not rows_of(model, table.id).filter(deleted=False)}

    def likeliest_first(name):
        action = ACTIONS[verb_of(name)]
        makes_one = action.kind and action.kind.model in administered() and action.method == "post"
        return not makes_one, not any(model._meta.model_name in name for model in administered()), name

    table.character()
    for name in sorted(EXAMPLES, key=likeliest_first):
        action, before = ACTIONS[verb_of(name)], lacking()
        if not before:
            return
        if action.game != "heroine":
            with transaction.atomic():
                Call(table, action, *EXAMPLES[name](table)).send()
                transaction.set_rollback(not lacking() < before)
    assert lacking() == set()


def furnished(game):
    table = lay_table(game)
    if game == "heroine":
        start_story(table, world={"name": "Underhill"}, antagonist={"name": "The Moth King"}).introduce()
        table.narrator.act("plot", text="To eat the moon")
        goose = {"key": "goose", "name": "Cannot stop honking", "origin": "house", "kind": "injury"}
        table.narrator.act("put-homebrew", section="suggestions", definition=goose)
        assert all(rows_of(model, table.id) for model in administered(game) - administered())
    else:
        furnish(table)
    return table


def urls_of(table, game):
    """The site's own pages are the same in both games, and so are walked in one."""
    urls = admin_urls(table.id, most=1)
    return [url for url in urls if game == "midsummer" or not url.startswith(SITES_OWN)]


def mark(table):
    with writing(UUID(table.id), "mark") as pen:
        pen.say(MARKER)
        for model in TRACKED:
            texts = [
                field.name
                for field in model._meta.fields
                if isinstance(field, models.TextField)
                or (isinstance(field, models.CharField) and field.name in WORDS)
            ]
            for number, row in enumerate(rows_of(model, table.id)):
                row.change(**dict.fromkeys(texts, f"{MARKER}-{number}"))


def everything_of(table):
    return [list(rows_of(model, table.id).order_by("pk").values()) for model in (*TRACKED, Entry, Change)]


def ids_of(table):
    return {str(row.pk) for model in (*TRACKED, Entry) for row in rows_of(model, table.id)}


@pytest.fixture
def game():
    return "midsummer"


@pytest.fixture
def first(db, game):
    table = furnished(game)
    mark(table)
    return table


def stranger(role, first, game):
    if role == "player":
        return first.player
    if role == "second narrator":
        return furnished(game).narrator
    device = first.other if role == "administrator who plays" else Device(UserFactory())
    if role == "player who narrates elsewhere":
        device = first.player
        device.post("/campaigns/", name="Elsewhere", game=game)
    else:
        device.user.is_staff = device.user.is_superuser = True
        device.user.save()
    return device


def posts_to(url, first):
    """What the narrator's own page would send there, with and without the campaign's id, and each action."""
    yield {"post": "yes", "_restore": 1, "together": 1}
    if not url.startswith(SITES_OWN):
        page = Page(first.narrator.client, url)
        assert page.status < 500
        for form in page.forms and [page.form]:
            yield form.values
            yield {name: value for name, value in form.values.items() if name != "_campaign"}
        if changelist := page.response.context and page.response.context.get("cl"):
            chosen = [str(row.pk) for row in changelist.result_list]
            for action in changelist.model_admin.get_actions(page.response.wsgi_request):
                yield {"action": action, "_selected_action": chosen, "post": "yes"}


def test_every_campaign_model_in_the_admin_is_scoped():
    pages = [each for model, each in admin.site._registry.items() if model in MODELS]
    assert pages
    assert all(isinstance(page, Narrated) for page in pages)
    # A list's own boxes would not be guarded against going stale.
    assert not any(page.list_editable for page in pages)
    assert all(issubclass(inline, Narrated) for page in pages for inline in page.inlines)


@pytest.mark.parametrize("game", ["midsummer", "heroine"])
def test_the_narrator_does_reach_it_all(first, game):
    pages = {url: Page(first.narrator.client, url) for url in urls_of(first, game)}
    own = {
        url: page for url, page in pages.items() if re.search(r"campaigns/\w+/(.*change/|.*history/)?$", url)
    }
    assert {url for url, page in own.items() if page.status != 200 or MARKER not in page.text} == set()


@pytest.mark.parametrize(
    "role", ["second narrator", "player", "player who narrates elsewhere", "administrator who plays"]
)
@pytest.mark.parametrize("game", ["midsummer", "heroine"])
def test_nobody_else_reaches_anything_by_any_url(first, role, game):
    client = stranger(role, first, game).client
    before, ids = everything_of(first), ids_of(first)

    def check(response, sent):
        said = response.content.decode(errors="replace") + response.get("Location", "")
        echoed = MARKER in sent and response.status_code in (200, 400)
        assert echoed or MARKER not in said, sent
        assert set(AN_ID.findall(said)) & ids <= set(AN_ID.findall(sent)), sent
        return response.status_code

    for url in urls_of(first, game):
        status = check(client.get(url), url)
        if url.startswith(SITES_OWN) and status in (403, 404):
            continue
        if AN_ID.search(url):
            assert client.get(AN_ID.sub(str(uuid4()), url)).status_code == status, url
        pointed = f"{url}{'&' if '?' in url else '?'}campaign={first.id}"
        check(client.get(pointed), pointed)
        for data in posts_to(url, first) if role != "player" else [{"post": "yes"}]:
            check(client.post(url, data, format="multipart"), f"{url} {data}")
    assert everything_of(first) == before


def test_a_second_narrators_own_forms_cannot_point_at_the_firsts_rows(first):
    second = furnished("midsummer")
    before, ids = everything_of(first), ids_of(first)
    swaps = {
        str(own.pk): str(theirs.pk)
        for model in TRACKED
        for theirs in rows_of(model, first.id)[:1]
        for own in rows_of(model, second.id)
    }
    tried = 0
    for url in admin_urls(second.id, most=1):
        if not url.startswith("/admin/campaigns/") or not url.endswith(("/change/", "/add/")):
            continue
        page = Page(second.narrator.client, url)
        options = re.findall(
            r'<select name="([^"]+)"(?:(?!</select>).)*?value="([\da-f-]{36})"', page.text, re.S
        )
        hidden = [(name, values[0]) for name, values in page.form.values.items() if values]
        for name, own in dict(hidden + options).items():
            if own in swaps and "__prefix__" not in name:
                tried += 1
                assert MARKER not in page.submit(**{name: swaps[own]}).text, (url, name)
    assert tried
    assert everything_of(first) == before
    assert set(AN_ID.findall(str(everything_of(second)))) & ids == set()
