import re
from collections.abc import Iterable

ENDS_A_SENTENCE = re.compile(r"[.!?…:。\uff01\uff1f][\"'”\u2019»)]*$")


def counted(number: int, thing: str) -> str:
    return f"{number} {thing}" if abs(number) == 1 else f"{number} {thing}s"


def listed(names: Iterable[str], last: str = "and") -> str:
    *first, final = list(names) or [""]
    return f"{', '.join(first)} {last} {final}" if first else final


def stopped(text: str) -> str:
    text = text.strip()
    return text if not text or ENDS_A_SENTENCE.search(text) else f"{text.rstrip(',;')}."
