from io import BytesIO

from PIL import Image
from playwright.sync_api import expect

from tests.browser.devices import PHONE, WIFI_HOST
from tests.browser.screen import button, choose, dialog, field, figure, follow, heading, leave_dialog, tap
from tests.browser.steps import count_others, join, next_step, upload
from tests.pictures import BLUE, RED, is_near, phone_photo


def test_a_character_is_begun_on_one_phone_and_finished_on_another(laptop, invite, new_phone, new_device):
    first = join(new_phone(), invite, "Linh", WIFI_HOST)
    sheet = first.url
    follow(first, "Make your character")
    choose(first, "Princess")
    next_step(first, "What are you called?")
    field(first, "True Name").fill("Tấm")
    next_step(first, "How do you look?")
    next_step(first, "Will you sit for a portrait?")
    upload(first, "tale.jpg", b"Once upon a time")
    expect(first.get_by_role("alert")).to_contain_text("JPEG, PNG, WebP, GIF or HEIC")
    upload(first, "me.jpg", phone_photo())
    expect(button(first, "Take it down")).to_be_visible()
    next_step(first, "Who are you these days?")
    field(first, "Past lives").fill("A golden oriole")
    with first.expect_response(lambda reply: '"step":"stats"' in (reply.request.post_data or "")):
        next_step(first, "What are you made of?")

    phone = new_device(PHONE, storage_state={"cookies": first.context.cookies()})
    phone.goto(sheet)
    follow(phone, "Finish your character")
    expect(heading(phone, "What are you made of?")).to_be_visible()
    phone.get_by_role("radio").first.check()
    next_step(phone, "What can you do?")
    choose(phone, "Command")
    next_step(phone, "Who remembers you?")
    choose(phone, "Obligation")
    count_others(phone, 3, "Other characters")
    choose(phone, "2 of them")
    field(phone, "Duties").fill("Keep the fish fed")
    next_step(phone, "What have you kept?")
    expect(phone.get_by_text("2 of 2 wealth left")).to_be_visible()
    next_step(phone, "Where will you shine?")
    tap(phone, "Step into the tale")

    expect(field(phone, "Past lives")).to_have_value("A golden oriole")
    expect(field(phone, "Duties")).to_have_value("Keep the fish fed")
    expect(phone.get_by_role("button", name="Which move do you start with?")).to_be_visible()
    expect(first.get_by_text("You are Tấm")).to_be_visible()
    portrait = figure(laptop, "Tấm").locator("img")
    shown = Image.open(BytesIO(laptop.request.get(portrait.evaluate("img => img.src")).body()))
    assert is_near(shown.getpixel((20, 20)), RED)
    assert is_near(shown.getpixel((20, 490)), BLUE)

    tap(phone, "Change the portrait")
    tap(dialog(phone), "Take it down")
    expect(portrait).to_have_count(0)
    tap(dialog(phone), "Undo")
    leave_dialog(phone)
    expect(portrait).to_be_visible()
