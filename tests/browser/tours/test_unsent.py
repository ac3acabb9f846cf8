"""The count of unsent changes, and their list."""

from playwright.sync_api import expect

from tests.browser.backstage import deal_in
from tests.browser.screen import button, field, leave_dialog, tap
from tests.browser.steps import join
from tests.browser.tours.crowd import LONG, UNBROKEN


def test_changes_that_wait_and_changes_that_are_refused(laptop, invite, new_phone, look):
    phone = join(new_phone(), invite, "Linh")
    character = deal_in(laptop, phone, true_name=LONG)["id"]
    expect(field(phone, "Description")).to_be_visible()
    phone.context.set_offline(True)
    expect(phone.get_by_text("Offline", exact=True)).to_be_visible()
    for label, words in {"Description": "Beans in every pocket.", "True Name": f"{UNBROKEN}!"}.items():
        field(phone, label).fill(words)
        field(phone, label).blur()
        tap(phone, "Gain a boon")
    tap(phone, "Lose a heart (4 of 4)")
    look(phone, "sheet with unsent changes")
    tap(phone, "5 unsent changes")
    look(phone, "unsent changes")
    leave_dialog(phone)

    laptop.goto(laptop.url.replace("/desk", f"/sheet/{character}"))
    field(laptop, "Description").fill("Smells faintly of cow.")
    with laptop.expect_response(f"**/characters/{character}/"):
        field(laptop, "Description").blur()
    phone.context.set_offline(False)
    tap(phone, "2 unsent changes, 2 refused")
    expect(button(phone.get_by_role("dialog"), "Keep both")).to_be_visible()
    look(phone, "refused changes")
