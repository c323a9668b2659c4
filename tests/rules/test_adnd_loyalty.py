"""The AD&D loyalty score, its two readings and its checks."""

from itertools import product

import pytest

import rules
from rules import catalogue
from rules.adnd.readings import DIFFERENCES
from tests.rules.support import D100, PROCEDURES, outcome, printed, spread

BY_THE_BOOK = {
    "enlistment": {"slave": -30, "captured": -15, "associate": -10, "short_term": -5, "mercenary": 0, "henchman": 5},
    "service": {"under_a_month": -5, "under_a_year": 0, "years": 10, "many_years": 25},
    "training": {"untrained": -25, "levy": -15, "new_regular": -5, "regular": 10, "elite": 20, "guard": 30},
    "pay": {"none": -20, "unfair": -10, "average": 0, "good": 5, "exceptional": 10},
    "discipline": {"none": -10, "lax": -5, "harsh": 0, "fair": 10},
    "treatment": {"inhuman": -25, "cruel": -10, "indifferent": -5, "just": 10, "kind": 15},
    "liege_race": {"hatred": -20, "antipathy": -5, "neutral": 0, "good_will": 10, "preferred": 20},
    "group_races": {"hatred": -15, "antipathy": -10, "tolerance": -5, "neutral": 0, "good_will": 5, "preferred": 15},
    "liege_steps": {"one": 0, "two": -15, "three": -35},
    "group_steps": {"one": 0, "two": -5, "three": -20},
    "alignment": {"lg": 15, "ln": 10, "le": 5, "ng": 0, "n": 0, "cg": -5, "cn": -10, "ne": -15, "ce": -20},
    "misdeed": {
        "killed": -40,
        "tortured": -30,
        "abandoned": -20,
        "oath_breaker": -15,
        "rumoured_torturer": -10,
        "dismissal": -5,
    },
    "liege": {"dead": -25, "out_of_action": -15},
}
FAVOURS = {"gift": 5, "risked_life": 10, "rescued": 15, "saved_life": 25, "spent_magic": 25, "raised": 50}
HEADS = {
    "henchmen_down": -5,
    "henchmen_in_sight": 5,
    "friendly_dead": -3,
    "friendly_alive": 2,
    "enemy_alive": -1,
    "enemy_dead": 1,
}
AURELIUS = {
    "charisma": 15,
    "alignment": "lg",
    "pay": "good",
    "discipline": "fair",
    "service": "years",
    "treatment": "kind",
}
EIRIK = {
    "service": "under_a_year",
    "enlistment": "henchman",
    "pay": "average",
    "discipline": "lax",
    "treatment": "indifferent",
    "alignment": "cg",
}


def loyalty(**inputs):
    return rules.roll("adnd.loyalty", **inputs).value


@pytest.mark.parametrize("group", BY_THE_BOOK)
def test_every_option_of_every_group(group):
    options = PROCEDURES["adnd.loyalty"].signature.fields[group].input.options
    book = {option: loyalty(reading="book", **{group: option}) - 50 for option in options}
    post = {option: loyalty(**{group: option}) - 50 for option in options}
    assert book == BY_THE_BOOK[group]
    assert post == book | ({"under_a_year": -5} if group == "service" else {})


def test_special_bonuses_add_up_in_the_post_and_not_in_the_book():
    for ticks in product([False, True], repeat=len(FAVOURS)):
        earned = {favour: True for favour, ticked in zip(FAVOURS, ticks, strict=True) if ticked}
        assert loyalty(reading="book", **earned) == 50 + max((FAVOURS[favour] for favour in earned), default=0)
        assert loyalty(**earned) == 50 + sum((FAVOURS | {"rescued": 10})[favour] for favour in earned)


@pytest.mark.parametrize(("field", "each"), HEADS.items())
def test_modifiers_for_each_head(field, each):
    assert loyalty(**{field: 7}) == 50 + 7 * each


def test_cruelty_is_a_bonus_while_the_liege_is_in_power():
    assert loyalty(treatment="cruel", in_power=True) == 60
    assert loyalty(treatment="just", in_power=True) == 60
    assert loyalty(in_power=True) == 50


def test_every_band():
    bands = spread(
        (-20, 0, "none"),
        (1, 25, "disloyal"),
        (26, 50, "little"),
        (51, 75, "fair"),
        (76, 100, "loyal"),
        (101, 120, "fanatical"),
    )
    assert {score: outcome("adnd.loyalty", other=score - 50) for score in bands} == bands


@pytest.mark.parametrize(
    ("follower", "post", "book"),
    [
        pytest.param(AURELIUS | {"enlistment": "henchman", "gift": True, "risked_life": True}, 140, 135, id="Arniss"),
        pytest.param(AURELIUS | {"training": "guard", "rescued": True}, 160, 165, id="Joe"),
        pytest.param(EIRIK, 35, 40, id="Eirik"),
        pytest.param(EIRIK | {"charisma": 16}, 55, 60, id="Eirik with Charisma"),
    ],
)
def test_the_posts_followers(follower, post, book):
    assert (loyalty(**follower), loyalty(reading="book", **follower)) == (post, book)


def test_the_four_differences_are_printed():
    assert [row[1:] for row in printed(DIFFERENCES)] == [
        ("−5", "0"),
        ("+10", "+15"),
        ("Add up", "Largest only"),
        ("Only if you enter them", "Counted from the fight"),
    ]


@pytest.mark.parametrize(
    ("occasion", "failure"),
    {
        "bribe": "cooperates",
        "testify": "testifies",
        "theft": "steals",
        "abandoned": "deserts",
        "ordered": "refuses",
        "terms": "surrenders",
    }.items(),
)
def test_loyalty_checks(occasion, failure):
    found = [outcome("adnd.loyalty_check", roll, score=55, modifier=10, occasion=occasion) for roll in D100]
    assert found == ["loyal"] * 65 + [failure] * 35


def test_no_roll_is_an_automatic_pass_or_failure():
    assert rules.odds("adnd.loyalty_check", score=160, modifier=-60)["loyal"] == 1
    assert rules.odds("adnd.loyalty_check", score=0)["loyal"] == 0


def test_a_liege_can_be_surrounded_and_in_sight():
    assert rules.roll("adnd.loyalty", liege_in_sight=True).value == 65
    assert rules.roll("adnd.loyalty", liege="dead", liege_in_sight=True).value == 40


def test_a_follower_who_fails_in_a_fight_reads_the_failure_table():
    found = [outcome("adnd.loyalty_check", roll, score=35, modifier=5, occasion="combat") for roll in D100]
    assert found == ["loyal"] * 40 + ["falls_back"] * 15 + ["disengages"] * 15 + ["flees"] * 20 + ["surrenders"] * 10


def test_only_a_failed_check_lights_what_a_failure_means():
    assert [len(rules.roll("adnd.loyalty_check", score=50, dice=roll).cells) for roll in (50, 51)] == [0, 1]


def test_the_printed_modifiers_lead_with_the_posts_figures():
    assert ("Under a year", "−5 (book: 0)") in catalogue.sheet("adnd.loyalty.service").rows
    assert ("Ransomed or rescued them this year", "+10 (book: +15)") in catalogue.sheet("adnd.loyalty.favours").rows
