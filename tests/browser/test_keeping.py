from playwright.sync_api import expect

from tests.archives import unzipped
from tests.browser.screen import dialog, expect_track, follow, heading, tap
from tests.browser.steps import GRETEL, join, make_character, open_lore, scan


def test_a_campaign_is_exported_and_imported_and_a_player_takes_their_seat_by_link(
    laptop, server, invite, new_phone, tmp_path
):
    make_character(join(new_phone(), invite, "Linh"), GRETEL)
    original = laptop.url.split("/")[4]
    open_lore(laptop, "Keep a copy")
    with laptop.expect_download() as saved:
        tap(laptop, "Export the campaign")
    assert saved.value.suggested_filename.startswith("the-thornwood-")
    whole, cut = tmp_path / "whole.zip", tmp_path / "cut.zip"
    saved.value.save_as(whole)
    cut.write_bytes(whole.read_bytes()[:200])
    laptop.reload()
    expect(laptop.get_by_role("link", name=saved.value.suggested_filename)).to_be_visible()
    with laptop.expect_download() as vault:
        tap(laptop, "Export as a vault")
    assert "Gretel.md" in str(unzipped(vault.value.path().read_bytes()).keys())

    laptop.goto(server.url)
    tap(laptop, "Import a campaign")
    laptop.get_by_label("The exported zip").set_input_files(cut)
    tap(dialog(laptop), "Import")
    expect(dialog(laptop).get_by_role("alert")).to_contain_text("cut short")
    laptop.get_by_label("The exported zip").set_input_files(whole)
    tap(dialog(laptop), "Import")
    follow(dialog(laptop), "Seat the players")
    laptop.wait_for_url("**/desk/people")
    assert original not in laptop.url
    expect(laptop.get_by_label("Campaign name")).to_have_value("The Thornwood")

    tap(laptop, "Manage Linh's seat")
    tap(laptop, "A link for this seat")
    phone = new_phone()
    scan(phone, dialog(laptop).get_by_text("/join/").inner_text())
    expect(phone.get_by_text("A seat is kept for Linh.")).to_be_visible()
    tap(phone, "Sit down as Linh")
    expect(heading(phone, GRETEL.name)).to_be_visible()
    tap(phone, "Lose a heart (4 of 4)")
    expect_track(phone, "Hearts", "3 of 4")
    assert original not in phone.url
