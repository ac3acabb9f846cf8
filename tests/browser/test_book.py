from io import BytesIO

from playwright.sync_api import expect
from pypdf import PdfReader

from tests.browser.screen import tap
from tests.browser.steps import open_lore


def post(page, path, **body):
    token = next(cookie["value"] for cookie in page.context.cookies() if cookie["name"] == "csrftoken")
    origin, _, screen = page.url.partition("/c/")
    address = f"{origin}/api/v1/campaigns/{screen.partition('/')[0]}/{path}"
    reply = page.request.post(address, data=body, headers={"X-CSRFToken": token})
    assert reply.ok, reply.text()
    return reply.json()


def printed(page):
    pages = PdfReader(BytesIO(page.pdf(prefer_css_page_size=True))).pages
    return ["".join(each.extract_text().split()) for each in pages]


def test_the_contents_give_the_pages_on_which_chapters_are_printed(laptop, invite):
    for number in range(1, 5):
        paragraphs = ["They walked on, and the road was long. " * (1 + n % 7) for n in range(11 * number)]
        post(laptop, "recaps/", number=number, title=f"Road {number}", body="\n\n".join(paragraphs))
    open_lore(laptop, "Keep a copy")
    laptop.get_by_role("link", name="The players' edition").click()
    expect(laptop.get_by_role("heading", name="Road 4")).to_be_visible()
    for paper in ("Letter", "A5"):
        laptop.evaluate("document.fonts.ready")
        laptop.get_by_label(paper).check()
        pages = printed(laptop)
        for number in range(1, 5):
            begins = max(at for at, text in enumerate(pages, start=1) if f"Road{number}" in text)
            expect(laptop.get_by_role("link", name=f"Road {number}").locator(".book-folio")).to_have_text(
                str(begins)
            )


def test_an_adversary_is_printed_from_the_desk_and_from_prep(laptop, invite):
    witch = post(laptop, "adversaries/", fairytale="Baba Yaga", wicked_plan="Supper.")["id"]
    post(laptop, "clocks/", name="Dusk", adversary=witch)
    laptop.goto(f"{laptop.url.partition('/desk')[0]}/desk/adversaries/{witch}")
    laptop.get_by_role("link", name="Print").click()
    expect(laptop.get_by_role("button", name="Print")).to_be_enabled()
    (sheet,) = printed(laptop)
    assert all(words in sheet for words in ("BabaYaga", "Supper.", "Dusk"))
    assert "Desk" not in sheet

    laptop.get_by_role("link", name="Back to the Desk").click()
    laptop.get_by_role("link", name="Edit in Prep").click()
    laptop.get_by_label("Wicked plan").fill("Breakfast.")
    tap(laptop, "Print the sheet")
    expect(laptop.get_by_role("article")).to_contain_text("Breakfast.")
