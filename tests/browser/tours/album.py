"""One picture of a screen at every width and in both themes, for a person to look over."""

from io import BytesIO

from PIL import Image

from tests.browser.tours.inspection import show

# Width, height, theme, and the scale at which it is pasted.
PHONES = [(320, 640, "dark", 1), (390, 844, "light", 1)]
LARGER = [(820, 1180, "dark", 0.55), (1440, 900, "light", 0.55)]
LONGEST = 1700
GAP = 12


def _shot(page, width, height, scheme, scale, *, whole):
    show(page, {"width": width, "height": height}, scheme)
    if whole and not page.locator("dialog:modal").count():
        height = min(LONGEST, page.evaluate("document.documentElement.scrollHeight"))
        show(page, {"width": width, "height": height}, scheme)
    shot = Image.open(BytesIO(page.screenshot(animations="disabled")))
    return shot.resize((round(width * scale), round(height * scale)), Image.Resampling.LANCZOS)


def contact_sheet(page):
    columns = [[_shot(page, *view, whole=True)] for view in PHONES]
    columns.append([_shot(page, *view, whole=False) for view in LARGER])
    widths = [max(shot.width for shot in column) + GAP for column in columns]
    height = max(sum(shot.height + GAP for shot in column) for column in columns)
    sheet = Image.new("RGB", (sum(widths), height), "grey")
    for index, column in enumerate(columns):
        top = 0
        for shot in column:
            sheet.paste(shot, (sum(widths[:index]), top))
            top += shot.height + GAP
    return sheet
