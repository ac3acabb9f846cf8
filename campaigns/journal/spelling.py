"""Words with nothing left but their plain letters, as links and search compare them."""

import unicodedata

# Letters that Unicode does not take apart into a plain one and an accent. It calls two apostrophes letters.
PLAIN = str.maketrans(
    dict(zip("đðøłħŧƀɨıŋ", "ddolhtbiin", strict=True))
    | {"æ": "ae", "œ": "oe", "þ": "th", "\u02bb": "", "\u02bc": ""}
)


def plain(text: str) -> str:
    """Without case, accents, punctuation or spaces."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", text).casefold().translate(PLAIN)))
