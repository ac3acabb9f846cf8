from pathlib import Path

import pytest
import yaml

SAMPLES = yaml.safe_load((Path(__file__).parent / "samples.yaml").read_text())
QUARTERS = (3, 6, 9, 12)
PARTS = ("stakes", "clock", "methods", "cast", "move")


def columns(sheet):
    return {name: value for name, value in sheet.items() if name not in PARTS}


def wind(narrator, sheet, **whose):
    if "clock" in sheet:
        clock = narrator.post("clocks/", name="Its clock", **whose)["id"]
        for hour, text in zip(QUARTERS, sheet["clock"], strict=True):
            narrator.post("events/", clock=clock, hour=hour, text=text)


def enter(narrator, sheet):
    adversary = narrator.post("adversaries/", **columns(sheet))["id"]
    wind(narrator, sheet, adversary=adversary)
    for question in sheet["stakes"]:
        narrator.post("stakes/", adversary=adversary, question=question)
    for each in sheet["methods"]:
        method = narrator.post("methods/", adversary=adversary, **columns(each))["id"]
        wind(narrator, each, method=method)
        for member in each["cast"]:
            narrator.post("cast/", adversary=adversary, method=method, **member)
        if "move" in each:
            narrator.act("write-method-move", method=method, **each["move"])


def read_back(rows):
    def filled(row, *names):
        return {name: row[name] for name in names if row[name]}

    def clock_of(method):
        clocks = [clock["id"] for clock in rows["clocks"] if clock["method"] == method]
        return [event["text"] for event in rows["events"] if event["clock"] in clocks]

    moves = {row["id"]: filled(row, "name", "stat", "text", "strong", "weak") for row in rows["homebrew"]}
    methods = [
        row
        | {
            "cast": [
                filled(member, "name", "note") for member in rows["cast"] if member["method"] == row["id"]
            ],
            "move": moves.get(row["move"]),
            "clock": clock_of(row["id"]),
        }
        for row in rows["methods"]
    ]
    return filled(rows["adversaries"][0], "fairytale", "alias", "need", "wicked_plan") | {
        "stakes": [stake["question"] for stake in rows["stakes"]],
        "clock": clock_of(None),
        "methods": [
            filled(each, "name", "category", "type", "description", "cast", "move", "clock")
            for each in methods
        ],
    }


@pytest.mark.parametrize("sheet", SAMPLES, ids=lambda sheet: sheet["fairytale"])
def test_a_sample_adversary_fits_with_nothing_left_over(narrator, sheet):
    enter(narrator, sheet)
    rows = narrator.get("state/")["rows"]

    assert read_back(rows) == sheet
    assert rows["adversaries"][0]["lacks"] == []
    assert all(method["impulse"] for method in rows["methods"])
