"""Menace."""

from itertools import product

import pytest

import rules
from rules.menace import checks, conditions
from tests.rules.support import D20, PAIRS, TWO_D6, out_of, outcome, printed, spread, text

MILDEST_FIRST = ["desperate", "forlorn", "balk", "cower", "withdraw", "retreat", "panic", "terrified"]
BY_LETTER = {condition[0].upper(): condition for condition in MILDEST_FIRST}
LINES = ["D/F F/B F/C B/W", "F/B F/C B/W C/P", "C/T W/T R/T P/T"]
ROW = spread((10, 12, 0), (6, 9, 1), (2, 5, 2))
COLUMN = {11: 0, 14: 0, 15: 1, 17: 1, 18: 2, 20: 2, 21: 3, 200: 3}
SAVE = spread((1, 60, "unaffected"), (0, 0, "forlorn"), (-9, -1, "cower"), (-60, -10, "panic"))


def npc_result(morale, menace, pair, modifier=0):
    if sum(pair) <= morale + modifier:
        return "holds"
    return BY_LETTER[LINES[ROW[morale]].split()[COLUMN[menace]].split("/")[pair[0] == pair[1]]]


def worse(held, new):
    return max(held, new, key=MILDEST_FIRST.index) if new in MILDEST_FIRST else held


@pytest.mark.parametrize(
    ("monster", "menace"),
    [
        ({"hit_dice": "4+1", "morale": 10}, 14),
        ({"hit_dice": "4+1", "morale": 10, "ferocious": True}, 17),
        ({"hit_dice": "4+1", "morale": 10, "fearsome": True}, 19),
        ({"hit_dice": 10, "morale": 10, "ferocious": True, "fearsome": True, "adjustment": -2}, 26),
        ({"hit_dice": 2, "morale": 9}, 11),
        ({"hit_dice": 2, "morale": 8}, None),
        ({"hit_dice": "1/2", "morale": 10}, None),
        ({"hit_dice": "1-1", "morale": 10}, 11),
        ({"hit_dice": 30, "morale": 10, "timid": True}, None),
    ],
)
def test_menace_score(monster, menace):
    result = rules.roll("menace.score", **monster)
    assert (result.outcome, result.value) == ("menacing" if menace else "none", menace)


def test_the_highest_score_can_be_checked_against():
    worst = rules.roll("menace.score", hit_dice=100, morale=12, ferocious=True, fearsome=True, adjustment=50)
    assert outcome("menace.npc", [6, 6], morale=7, menace=worst.value) == "panic"


@pytest.mark.parametrize("menace", COLUMN)
def test_npc_check_for_every_morale_and_roll(menace):
    for morale, pair in product(TWO_D6, PAIRS):
        assert outcome("menace.npc", pair, morale=morale, menace=menace) == npc_result(morale, menace, pair)


def test_a_modifier_changes_neither_the_row_nor_what_is_doubles():
    for morale, modifier, pair in product([5, 6, 7, 9, 10, 12], [-3, 1], PAIRS):
        found = outcome("menace.npc", pair, morale=morale, menace=15, modifier=modifier)
        assert found == npc_result(morale, 15, pair, modifier)


def test_printed_npc_table():
    assert checks.NPC_REACTIONS.sheet.header[1:] == tuple(
        f"Menace {band}" for band in ["11–14", "15–17", "18–20", "21 or more"]
    )
    rows = printed(checks.NPC_REACTIONS)
    assert [row[0] for row in rows] == ["10 or more", "6–9", "5 or less"]
    assert [" ".join("/".join(word[0] for word in cell.split(" / ")) for cell in row[1:]) for row in rows] == LINES


@pytest.mark.parametrize("menace", COLUMN)
def test_menace_never_changes_the_chance_to_hold(menace):
    odds = [out_of(36, "menace.npc", morale=morale, menace=menace) for morale in TWO_D6]
    assert [each["holds"] for each in odds] == [1, 3, 6, 10, 15, 21, 26, 30, 33, 35, 36]
    on_doubles = [npc_result(morale, menace, (6, 6), -20) for morale in TWO_D6]
    assert [each.get(key, 0) for each, key in zip(odds, on_doubles, strict=True)] == [5, 5, 4, 4, 3, 3, 2, 2, 1, 1, 0]


def test_pc_save_for_every_roll():
    for level, wisdom, menace, face in product([1, 2, 3, 9], [-3, 0, 2], [11, 18, 30], D20):
        found = outcome("menace.pc", face, level=level, menace=menace, hit_dice=10, wisdom_bonus=wisdom)
        assert found == SAVE[face + wisdom + level // 2 - menace]


@pytest.mark.parametrize(("menace", "of_twenty"), [(11, [9, 1, 9, 1]), (18, [2, 1, 9, 8]), (21, [0, 0, 9, 11])])
def test_pc_save_odds(menace, of_twenty):
    odds = rules.odds("menace.pc", level=1, menace=menace, hit_dice=5)
    assert [odds[key] * 20 for key in ["unaffected", "forlorn", "cower", "panic"]] == of_twenty


@pytest.mark.parametrize(("hit_dice", "level"), [("4", 7), ("4+3", 7), ("1-1", 4), ("1/2", 4)])
def test_three_levels_above_the_hit_dice_is_exempt(hit_dice, level):
    assert out_of(1, "menace.pc", level=level, menace=200, hit_dice=hit_dice) == {"unaffected": 1}
    assert out_of(1, "menace.pc", level=level - 1, menace=200, hit_dice=hit_dice) == {"panic": 1}


@pytest.mark.parametrize(
    ("condition", "mentions", "rounds"),
    [
        ("desperate", ["+2 to attack", "−2 to defences", "encounter", "rallied"], None),
        ("forlorn", ["−2 to defences", "encounter", "rallied"], None),
        ("balk", ["not advance"], 1),
        ("cower", ["not advance", "+2 to defence and saves", "again at −2"], None),
        ("withdraw", ["half of a move", "again at −4"], 1),
        ("retreat", ["Can defend", "−2", "3 rounds clear", "rallied"], 3),
        ("panic", ["Can defend", "−4", "3 minutes clear", "rallied"], 18),
        ("terrified", ["cannot defend", "30 minutes", "first 10 minutes"], 180),
    ],
)
def test_the_eight_conditions(condition, mentions, rounds):
    result = rules.roll("menace.duration", condition=condition)
    assert result.value == rounds
    assert [words for words in mentions if words not in str(result)] == []


def test_conditions_are_printed_mildest_first():
    assert [row[0].lower() for row in printed(conditions.GLOSSARY)] == MILDEST_FIRST


def test_the_length_of_a_round_changes_minutes_only():
    assert rules.roll("menace.duration", condition="panic", round_seconds=60).value == 3
    assert rules.roll("menace.duration", condition="panic", round_seconds=7).value == 26
    assert rules.roll("menace.duration", condition="retreat", round_seconds=60).value == 3


def test_a_failure_carries_its_condition():
    assert "+2 to defence" in text("menace.npc", [4, 4], morale=7, menace=15)
    assert "3 minutes" in text("menace.pc", 1, level=1, menace=11, hit_dice=4)
    assert rules.roll("menace.npc", morale=7, menace=15, dice=[3, 3]).effects == ()


@pytest.mark.parametrize(("held", "penalty"), [("cower", -2), ("withdraw", -4)])
def test_being_pressed_keeps_or_worsens_the_condition(held, penalty):
    for morale, menace, pair in product([5, 6, 10], [11, 18, 21], PAIRS):
        found = outcome("menace.pressed_npc", pair, morale=morale, menace=menace, condition=held)
        assert found == worse(held, npc_result(morale, menace, pair, penalty))


def test_a_pressed_hero_stays_cowering_or_panics():
    for face in D20:
        found = outcome("menace.pressed_pc", face, level=5, menace=15, wisdom_bonus=1, modifier=-1)
        assert found == worse("cower", SAVE[face + 2 + 1 - 2 - 1 - 15])


def test_girding_succeeds_as_a_rally_does_and_adds_two():
    assert out_of(36, "menace.gird", charisma_bonus=1) == {"ignored": 6, "unchanged": 15, "girded": 15}
    assert out_of(36, "menace.npc", morale=7, menace=15, girded=True)["holds"] == 30
    assert out_of(20, "menace.pc", level=1, menace=15, hit_dice=5, girded=True)["unaffected"] == 7


def test_menace_is_one_check():
    assert len(checks.TRIGGERS.all) == 1


def test_rallying():
    table = spread((-5, 5, "ignored"), (6, 8, "unchanged"), (9, 20, "rallied"))
    for bonus, total in product(range(-5, 6), TWO_D6):
        assert outcome("menace.rally", total, charisma_bonus=bonus) == table[total + bonus]


def test_the_terrified_cannot_be_rallied_for_ten_minutes():
    assert out_of(1, "menace.rally", condition="terrified", minutes=9, charisma_bonus=5) == {"unchanged": 1}
    assert outcome("menace.rally", 9, condition="terrified", minutes=10) == "rallied"
