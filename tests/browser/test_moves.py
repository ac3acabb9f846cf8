"""A Villain's moves, picks and belongings, on her player's phone. The narrator's part is played over REST."""

import re
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.devices import WIFI_HOST
from tests.browser.screen import (
    button,
    choose,
    dialog,
    expect_track,
    field,
    figure,
    heading,
    item,
    leave_dialog,
    open_tab,
    prompt,
    starting,
    tap,
)
from tests.browser.steps import join, open_move, throw_real_dice

QUEEN = "The Evil Queen"
STATS = {"courage": 0, "brawn": 0, "cunning": 2, "wisdom": 1, "popularity": 0}


@pytest.fixture
def narrate(laptop, invite, server):
    campaign = urlsplit(laptop.url).path.split("/")[2]

    def send(method, tail, **body):
        token = next(each["value"] for each in laptop.context.cookies() if each["name"] == "csrftoken")
        reply = laptop.request.fetch(
            f"{server.url}/api/v1/campaigns/{campaign}/{tail}",
            method=method,
            data=body or None,
            headers={"X-CSRFToken": token},
        )
        assert reply.ok, reply.text()
        return reply.json()

    return send


@pytest.fixture
def phone(invite, new_phone):
    return join(new_phone(), invite, "Linh", WIFI_HOST)


@pytest.fixture
def make(narrate, phone):
    """Makes a character for the phone's player, and gives its id."""

    def make(*moves, true_name=QUEEN, storybook="villain", player="Linh", **more):
        seat = next(each["id"] for each in narrate("GET", "seats/")["results"] if each["name"] == player)
        sheet = {"true_name": true_name, "storybook": storybook, "stats": STATS, "moves": moves, **more}
        return narrate("POST", "characters/", seat=seat, **sheet)["id"]

    return make


def test_a_villain_names_her_weapon_claims_a_reward_and_lays_a_curse(laptop, phone, narrate, make):
    queen = make("deceitful-and-backstabbing", "curse", "fearsome", "master", "owner-of-an-infamous-weapon")
    narrate("PATCH", f"characters/{queen}/", renown="destiny")
    narrate("POST", "npcs/", name="The Huntsman", audience="table")
    field(phone, "Its name").fill("Heartseeker")
    tap(phone, "Name it")
    expect(item(phone, "Heartseeker")).to_contain_text("Signature")
    expect(phone.get_by_role("region", name="Stats")).to_contain_text("Destiny")
    tap(phone, "Rename Minions")
    field(dialog(phone), "Name").fill("The Crows")
    leave_dialog(phone, "Done")
    expect(figure(phone, "The Crows")).to_be_visible()

    open_move(phone, "Deceitful and Backstabbing")
    expect(item(phone, "Deceitful and Backstabbing")).to_be_disabled()
    expect(item(phone, "Deceitful and Backstabbing")).to_contain_text("next scene")
    tap(phone, "Undo")
    expect(item(phone, "Deceitful and Backstabbing")).to_be_enabled()

    open_move(phone, "Threaten Harm")
    expect(dialog(phone).get_by_role("radio", name=re.compile(r"Cunning \+2\s*Fearsome"))).to_be_checked()
    expect(dialog(phone)).to_contain_text("Weapon: Heartseeker")
    leave_dialog(phone)

    open_move(phone, "Curse")
    choose(dialog(phone), "The Huntsman")
    field(phone, "What is the curse, and until when?").fill("Hiccups, until dawn")
    throw_real_dice(phone, 10)
    leave_dialog(phone, "Done")
    tap(laptop, "Edit The Huntsman")
    dialog(laptop).get_by_text("Conditions and True Love").click()
    expect(dialog(laptop)).to_contain_text("Hiccups, until dawn")
    tap(laptop, "Edit Cursed")
    dialog(laptop).get_by_role("switch", name="Eased").check()
    tap(laptop, "Keep the changes")
    open_tab(phone, "Table")
    expect(figure(phone, "The Huntsman")).to_contain_text("Cursed, eased")

    tap(laptop, "Send offstage")
    expect(figure(phone, "The Huntsman")).to_be_hidden()
    laptop.get_by_text("Offstage (1)").click()
    tap(laptop, "Bring back The Huntsman")
    expect(figure(phone, "The Huntsman")).to_be_visible()


def test_a_long_list_is_searched_and_the_phone_says_whose_turn_it_is(laptop, phone, make):
    make("possessed-of-a-magical-workshop")
    open_move(phone, "Possessed of a Magical Workshop")
    leave_dialog(phone, "Go down to the workshop")
    wanted = prompt(phone, "What do you want made?")
    wanted.get_by_role("searchbox").fill("wooden sword")
    expect(wanted.get_by_role("radio")).to_have_count(1)
    choose(wanted, "Wooden Sword")
    tap(wanted, "Confirm")
    expect(phone.get_by_text("The narrator is deciding")).to_be_visible()
    field(laptop, "Name the deed").fill("Fetch a star")
    tap(laptop, starting("It is made"))
    expect(phone.get_by_text("The narrator is deciding")).to_be_hidden()
    open_tab(phone, "Sheet")
    expect(item(phone, "Wooden Sword")).to_be_visible()


def test_a_spell_repeats_a_pick_and_each_asks_its_own_question(phone, narrate, make):
    narrate("PATCH", "", options={"alternate_spells": True})
    queen = make("magical-blood")
    narrate("PATCH", f"characters/{queen}/", hearts=1)
    open_move(phone, "Cast a Spell")
    throw_real_dice(phone, 10)
    for pick in ("Heal 1 heart", "Heal 1 heart", "Ward a place"):
        tap(dialog(phone), f"Raise {pick}")
    tap(dialog(phone), "Confirm")
    for left in (2, 1):
        expect(prompt(dialog(phone), "Who is healed?")).to_have_count(left)
        button(dialog(phone), starting(QUEEN)).first.click()
    leave_dialog(phone, "Done")
    open_tab(phone, "Sheet")
    expect_track(phone, "Hearts", "3 of 4")


def test_a_lamp_is_rubbed_wished_on_given_away_and_given_back(laptop, phone, narrate, make):
    narrate("PATCH", "", options={"master_of_the_jinni": True})
    make("scheming", items=["jinni-lamp"])
    narrate("POST", "npcs/", name="The Huntsman", audience="table")
    item(phone, "Jinni").click()
    tap(phone, "Roll Master of the Jinni")
    throw_real_dice(phone, 10)
    leave_dialog(phone, "Done")
    expect(item(phone, "Jinni")).to_contain_text("3 wishes left")
    item(phone, "Jinni").click()
    tap(phone, "Make a wish")
    tap(phone, "So be it")
    expect(item(phone, "Jinni")).to_contain_text("2 wishes left")
    item(phone, "Jinni").click()
    tap(phone, "Give")
    choose(dialog(phone), "The Huntsman")
    leave_dialog(phone, "Hand it over")
    expect(item(phone, "Jinni")).to_have_count(0)

    tap(laptop, "Edit The Huntsman")
    dialog(laptop).get_by_text("Gear to be stolen (1)").click()
    tap(laptop, starting("Give Jinni"))
    choose(dialog(laptop), QUEEN)
    tap(laptop, "Hand it over")
    expect(item(phone, "Jinni")).to_contain_text("2 wishes left")


def test_the_target_of_a_curse_answers_and_death_asks_twice(laptop, phone, narrate, make):
    queen = make("scheming")
    witch = make("curse", true_name="The Witch", storybook="magician", player="Mira")
    narrate("POST", "actions/roll/", character=witch, move="curse", target=queen, dice_total=10)
    tap(prompt(phone, "This is aimed at you"), starting("Let it happen"))
    tap(phone, "Edit Cursed")
    field(phone, "What it does, or what ends it").fill("Toads, whenever I speak")
    leave_dialog(phone, "Keep the changes")
    expect(phone.get_by_text("Toads, whenever I speak", exact=True)).to_be_visible()

    open_move(phone, "Live to Tell the Tale")
    throw_real_dice(phone, 2)
    expect(dialog(phone)).to_contain_text("The narrator is deciding")
    tap(laptop, starting("Dead"))
    leave_dialog(laptop, "Cancel")
    tap(laptop, starting("Dead"))
    leave_dialog(laptop, "So be it")
    expect(dialog(phone).get_by_role("list", name="What changed")).to_contain_text("“Dead”")
    leave_dialog(phone, "Done")
    open_tab(phone, "Sheet")
    expect(phone.get_by_role("link", name="Make a new character")).to_be_visible()


def test_improvements_lead_to_an_apprentice_and_to_happily_ever_after(phone, narrate, make):
    queen = make("scheming")
    narrate("PATCH", f"characters/{queen}/", banked_improvements=7)

    def improve(option, then=None):
        offer = prompt(phone, f"How does {QUEEN} grow?")
        offer.get_by_role("button", expanded=False).click()
        choose(offer, option)
        tap(offer, "Confirm")
        if then:
            then(prompt(phone, "Which move?"))

    def borrow(moves):
        moves.get_by_role("searchbox").fill("hero")
        moves.get_by_role("radio").first.check()
        tap(moves, "Confirm")

    improve("A move from your storybook", lambda moves: tap(moves, starting("Hard to Kill")))
    expect_track(phone, "Hearts", "5 of 5")
    improve("Another move from your storybook", lambda moves: tap(moves, starting("Fearsome")))
    improve("A move from another storybook", borrow)
    improve("One more from another storybook", borrow)
    improve("Cunning +1")
    improve("Take an apprentice")
    expect(phone.get_by_role("link", name="Make the apprentice")).to_be_visible()
    improve("Live happily ever after")
    leave_dialog(phone, "So be it")
    expect(heading(phone, f"And {QUEEN} lived happily ever after")).to_be_visible()
    expect(phone.get_by_role("link", name="Make a new character")).to_be_visible()
    expect(phone.get_by_role("textbox")).to_have_count(0)
