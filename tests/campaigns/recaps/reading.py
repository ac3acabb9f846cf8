from bs4 import BeautifulSoup


def read(device):
    """The latest recap's headings, paragraphs and list items."""
    page = BeautifulSoup(device.rows("recaps")[0]["html"], "html.parser")
    return [block.get_text() for block in page.select("h3, p, li")]
