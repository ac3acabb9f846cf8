"""Every "no" that Fablekeep says, with a stable code and a sentence that a player can act on."""

from typing import Any


class Refusal(Exception):
    status = 409

    def __init__(self, code: str, detail: str, **extra: Any) -> None:
        super().__init__(detail)
        self.code = code
        self.detail = detail
        self.extra = extra


class Conflict(Refusal):
    """Against the rules, or at odds with what somebody else did."""


class Malformed(Refusal):
    status = 400

    def __init__(self, errors: dict[str, str], *, headed: bool = False) -> None:
        """`headed` is for stock sentences, which do not say what they are about."""
        sentences = (
            f"{_heading(field) if headed else ''}{problem.rstrip('.')}." for field, problem in errors.items()
        )
        super().__init__("invalid", " ".join(dict.fromkeys(sentences)), errors=errors)


def _heading(path: str) -> str:
    steps = (str(int(step) + 1) if step.isdecimal() else step for step in path.split("."))
    return f"{' '.join(steps).replace('_', ' ').capitalize()}: "


class SignedOut(Refusal):
    status = 401

    def __init__(self, code: str = "signed_out", detail: str = "Sign in, or join with an invite.") -> None:
        super().__init__(code, detail)


class NotYours(Refusal):
    status = 403

    def __init__(self, detail: str, code: str = "not_yours") -> None:
        super().__init__(code, detail)


class Missing(Refusal):
    """Not there, or hidden: the caller must not be able to tell which."""

    status = 404

    def __init__(self, thing: str) -> None:
        super().__init__("not_found", f"There is no such {thing}.")


class Lapsed(Refusal):
    """A code or link that is wrong, spent or out of date."""

    status = 404


class TooLarge(Refusal):
    status = 413

    def __init__(self, limit: int, what: str = "A request") -> None:
        super().__init__("too_large", f"{what} may be at most {limit / 1024**2:.3g} MB.", limit=limit)


class TooSlow(Refusal):
    status = 408

    def __init__(self, seconds: float) -> None:
        super().__init__("too_slow", f"The request took more than {seconds:g} seconds to arrive. Try again.")


class KeyReused(Refusal):
    status = 422

    def __init__(self) -> None:
        super().__init__("idempotency_key_reused", "That idempotency key was used for a different request.")


class TooOften(Refusal):
    status = 429

    def __init__(self, what: str, seconds: int) -> None:
        detail = f"Too many {what}. Try again in {seconds} seconds."
        super().__init__("too_often", detail, retry_after=seconds)


class Unavailable(Refusal):
    status = 503

    def __init__(self) -> None:
        detail = "The server's database is away, or its disk is full. Nothing is lost: try again in a moment."
        super().__init__("unavailable", detail, retry_after=2)
