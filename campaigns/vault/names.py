"""File names that every system can hold and every link can reach."""

import re
import unicodedata
from dataclasses import dataclass, field
from itertools import count

# Windows forbids the first few. The rest end a link, or start some other markup within one.
FORBIDDEN = re.compile(r'[\\/:*?"<>|#^\[\]%`$]|==|~~')
DEVICE = re.compile(r"(con|prn|aux|nul|com[0-9¹²³]|lpt[0-9¹²³]) *(?=\.|$)", re.IGNORECASE)
# Obsidian would look for "map.webp" among the pictures, and not among the notes.
EXTENSION = re.compile(r"\.(?=\w+$)")
MOST_BYTES = 120


def file_name(title: str) -> str:
    title = unicodedata.normalize("NFC", title)
    visible = "".join(" " if unicodedata.category(each) in ("Cc", "Cf", "Cn") else each for each in title)
    name = " ".join(FORBIDDEN.sub(" ", visible).split())
    name = name.encode()[:MOST_BYTES].decode(errors="ignore").strip(". ")
    while EXTENSION.search(name):
        name = EXTENSION.sub(" ", name)
    return DEVICE.sub(r"\1_", name, count=1) if DEVICE.match(name) else name or "Untitled"


def link_words(words: str) -> str:
    """Nothing can be escaped within a link or a property, so markup gives way to its likeness."""
    return " ".join(words.translate(_LIKENESSES).split())


_LIKENESSES = str.maketrans("[]<>|`\\%$", "()‹›/'/％＄")  # noqa: RUF001


@dataclass
class Names:
    """No two are alike in the whole vault, even to a disk that ignores case, so a link needs no folder."""

    taken: set[str] = field(default_factory=set)

    def claim(self, title: str) -> str:
        stem = file_name(title)
        tries = (stem if number == 1 else f"{stem} ({number})" for number in count(1))
        name = next(each for each in tries if _folded(each) not in self.taken)
        self.taken.add(_folded(name))
        return name


def _folded(name: str) -> str:
    # Windows compares in upper case, where a dotless i is an ordinary one.
    return unicodedata.normalize("NFKC", name.upper().casefold())
