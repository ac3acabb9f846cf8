"""The sample campaigns' notes."""

from collections.abc import Callable
from typing import Any


def write_midsummer(act: Callable[..., Any]) -> None:
    act(
        "create-note",
        title="What the troll wants",
        body="[[The Toll Troll]] will let us cross for **one** of these:\n\n"
        "- three hundred years of unpaid tolls\n"
        "- an apology from [[Nanny Gruff]], in writing\n"
        "- whatever [[Puss in Boots|the cat]] got for selling the bridge",
    )
    act(
        "create-note",
        title="Who is behind the bailiffs?",
        body="The [[Goblin bailiffs]] took [[Momotarō]]'s dog for [[Mrs Rumpel|a lady in grey]]. "
        "Their warrant smelt of straw.\n\nAsk about it when we settle [[What the troll wants]].",
    )
    act(
        "create-note",
        title="If they dawdle",
        body="[[Mrs Rumpel]] sends [[Vasilisa]] a parcel. Inside is a second doll, which tells lies.",
        audience="narrator",
    )


def write_heroine(act: Callable[..., Any]) -> None:
    act(
        "create-note",
        title="Promises to keep",
        body="[[Odile]] has promised:\n\n"
        "- to help [[Postmaster Winkle]] deliver the birthday card\n"
        "- to bring more oil for [[Gale]]\n"
        "- to be home by *teatime*",
    )
