"""What a Midsummer session leaves hanging."""

from collections.abc import Iterator

from campaigns.adversaries.models import Stake
from campaigns.bargains.models import Debt, DebtStatus
from campaigns.diary.models import OpenQuestion
from campaigns.journal.links import quote_of
from campaigns.recaps.sitting import Sitting
from campaigns.recaps.words import sentence_of, who

MOST_LOOSE_ENDS = 5


def loose_ends(sitting: Sitting) -> Iterator[str]:
    debts = sitting.at_its_end(Debt, status=DebtStatus.OWED)
    yield from _newest("Still owed", [_owed(debt) for debt in debts])
    asked = [
        (row.position, quote_of(row, field))
        for model, field in ((OpenQuestion, "text"), (Stake, "question"))
        for row in sitting.at_its_end(model, answer="")
    ]
    yield from _newest("Still to find out", [question for _, question in sorted(asked)])


def _owed(debt: Debt) -> str:
    return f"{who(debt.debtor, 'Someone')} owes {who(debt.creditor)} a deed: “{sentence_of(debt, 'deed')}”"


def _newest(heading: str, lines: list[str]) -> Iterator[str]:
    """An old campaign has more than anybody wants to hear."""
    if len(lines) > MOST_LOOSE_ENDS + 1:
        lines = [*lines[-MOST_LOOSE_ENDS:], f"And {len(lines) - MOST_LOOSE_ENDS} more, from before."]
    if lines:
        yield f"## {heading}"
        yield "\n".join(f"- {line}" for line in lines)
