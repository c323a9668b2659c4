"""AD&D reaction and morale."""

from itertools import product

import pytest

import rules
from rules.adnd.charisma import CHARISMA
from tests.rules.support import D100, out_of, outcome, printed, spread, text

REACTION = spread(
    (-300, 5, "violently_hostile"),
    (6, 25, "hostile"),
    (26, 45, "uncertain_negative"),
    (46, 55, "neutral"),
    (56, 75, "uncertain_positive"),
    (76, 95, "friendly"),
    (96, 400, "enthusiastic"),
)
FAILED_BY = spread(
    (-400, 0, "holds"), (1, 15, "falls_back"), (16, 30, "disengages"), (31, 50, "flees"), (51, 400, "surrenders")
)
SCORES = range(3, 19)
HENCHMEN = [1, 1, 2, 2, 3, 3, 4, 4, 4, 5, 5, 6, 7, 8, 10, 15]
ON_LOYALTY = [-30, -25, -20, -15, -10, -5, 0, 0, 0, 0, 0, 5, 15, 20, 30, 40]
ON_REACTION = [-25, -20, -15, -10, -5, 0, 0, 0, 0, 0, 5, 10, 15, 25, 30, 35]


def test_charisma_table():
    assert [CHARISMA.at(score).henchmen for score in SCORES] == HENCHMEN
    assert [rules.roll("adnd.loyalty", charisma=score).value - 50 for score in SCORES] == ON_LOYALTY
    assert printed(CHARISMA)[0] == ("3", "1", "−30", "−25")
    assert printed(CHARISMA)[-1] == ("18", "15", "+40", "+35")


def test_reaction_for_every_charisma_and_roll():
    for (charisma, shift), roll in product(zip(SCORES, ON_REACTION, strict=True), D100):
        result = rules.roll("adnd.reaction", charisma=charisma, dice=roll)
        assert (result.total, result.outcome) == (roll + shift, REACTION[roll + shift])


def test_both_ends_of_the_reaction_table_are_open():
    assert outcome("adnd.reaction", 1, charisma=3, modifier=-200) == "violently_hostile"
    assert outcome("adnd.reaction", 100, charisma=18, modifier=200) == "enthusiastic"


@pytest.mark.parametrize(
    ("roll", "charisma", "modifier", "total", "expected"),
    [(84, 16, 0, 109, "enthusiastic"), (55, 16, 5, 85, "friendly"), ("00", 14, 0, 110, "enthusiastic")],
)
def test_the_pirate_cove(roll, charisma, modifier, total, expected):
    result = rules.roll("adnd.reaction", charisma=charisma, modifier=modifier, dice=roll)
    assert (result.total, result.outcome) == (total, expected)


def test_the_paladin():
    assert out_of(100, "adnd.reaction", charisma=18) == {
        "uncertain_negative": 10,
        "neutral": 10,
        "uncertain_positive": 20,
        "friendly": 20,
        "enthusiastic": 40,
    }


def test_only_an_uncertain_reaction_offers_a_second_roll():
    for roll in D100:
        offered = [f"uncertain_{each.inputs['toward']}" for each in rules.roll("adnd.reaction", dice=roll).sequels]
        assert offered == [REACTION[roll]] * REACTION[roll].startswith("uncertain")


@pytest.mark.parametrize(("toward", "first", "welcome"), [("negative", 30, "negative"), ("positive", 60, "friendly")])
def test_a_leaning_is_followed_on_55_or_less(toward, first, welcome):
    for roll in D100:
        follows = roll <= 55
        assert outcome("adnd.leaning", roll, toward=toward) == (toward if follows else "neutral")
        assert outcome("adnd.settled_reaction", [first, roll]) == (toward if follows else "neutral")
        assert outcome("adnd.castle", [first, roll]) == (welcome if follows else "neutral")


def test_a_clear_reaction_needs_no_settling():
    for roll, stance in spread((1, 25, "negative"), (46, 55, "neutral"), (76, 100, "positive")).items():
        result = rules.roll("adnd.settled_reaction", dice=roll)
        assert (result.outcome, len(result.rolls)) == (stance, 1)
        assert outcome("adnd.castle", roll) == stance.replace("positive", "friendly")


def test_settled_odds_are_the_posts():
    assert out_of(100, "adnd.settled_reaction") == {"negative": 36, "neutral": 28, "positive": 36}
    assert out_of(100, "adnd.castle") == {"negative": 36, "neutral": 28, "friendly": 36}


def test_sworn_enemies_soften_from_76():
    for roll, (charisma, shift) in product(D100, [(10, 0), (18, 35)]):
        expected = "softer" if roll + shift >= 76 else "hostile"
        assert outcome("adnd.sworn_enemy", roll, charisma=charisma) == expected
    assert len(rules.roll("adnd.sworn_enemy", dice=76).notes[1:]) == 4


@pytest.mark.parametrize(
    ("hit_dice", "score"),
    {"1 hp": 50, "1/2": 50, "1-1": 50, "1": 50, "1+1": 51, "2": 55, "3+1": 61, "4+1": 66, "11+3": 103}.items(),
)
def test_base_morale(hit_dice, score):
    assert rules.roll("adnd.base_morale", hit_dice=hit_dice).value == score
    assert rules.roll("adnd.morale", hit_dice=hit_dice).target == score


def test_some_creatures_have_no_base_morale():
    assert outcome("adnd.base_morale", hit_dice="6+6", kind="fearless") == "never_checks"
    assert outcome("adnd.base_morale", hit_dice=1, kind="human") == "loyalty"


def test_morale_for_every_roll():
    for roll, score, modifier in product(D100, [0, 50, 103], [-20, 0, 55]):
        assert outcome("adnd.morale", roll, score=score, modifier=modifier) == FAILED_BY[roll + modifier - score]


def test_morale_needs_a_score_or_hit_dice_and_the_score_wins():
    assert rules.roll("adnd.morale", hit_dice=8, score=0).target == 0
    with pytest.raises(rules.RuleError, match=r"score.*hit dice"):
        rules.roll("adnd.morale")


@pytest.mark.parametrize(
    ("field", "value", "shift"),
    [
        ("losses", "quarter", 5),
        ("losses", "half", 15),
        ("leader", "unconscious", 10),
        ("leader", "slain", 30),
        ("unanswered", True, 10),
        ("unscathed", True, -20),
        ("outclassed", True, 20),
        ("friends_killed", 3, 30),
        ("friends_deserted", 3, 45),
        ("enemies_slain", 3, -30),
        ("enemies_deserted", 3, -15),
    ],
)
def test_morale_modifiers_go_on_the_roll(field, value, shift):
    result = rules.roll("adnd.morale", score=50, dice=40, **{field: value})
    assert (result.total, result.target) == (40 + shift, 50)


@pytest.mark.parametrize(
    ("state", "roll", "line", "expected", "holds"),
    [
        ({"losses": "quarter"}, 25, "25 + 15 = 40 against 50: passes by 10", "holds", 35),
        ({"losses": "half"}, 23, "23 + 25 = 48 against 50: passes by 2", "holds", 25),
        ({"losses": "half", "leader": "slain"}, 37, "37 + 55 = 92 against 50: fails by 42", "flees", 0),
    ],
)
def test_thirty_orcs(state, roll, line, expected, holds):
    orcs = {"hit_dice": 1, "unanswered": True, **state}
    assert outcome("adnd.morale", roll, **orcs) == expected
    assert line in text("adnd.morale", roll, **orcs)
    assert rules.odds("adnd.morale", **orcs)["holds"] * 100 == holds
