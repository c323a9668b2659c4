"""OD&D tasks, situation rolls, hazards and command."""

from fractions import Fraction
from itertools import product
from math import ceil

import pytest

import rules
from rules.core.odds import chances
from rules.odnd import command, hazards
from tests.rules.support import D6, out_of, outcome, text


def test_task_time_for_every_crew_and_change():
    crews = {"simple": 1, "minor": 3, "major": 10}
    changes = {"move": 1, "large": 3, "critical": 5}
    for crew, change, hands in product(crews, changes, [*range(1, 12), 10_000]):
        rounds = rules.roll("odnd.task", crew=crew, change=change, hands=hands).value
        assert rounds == ceil(crews[crew] * changes[change] / hands)


def test_the_door_and_the_rope():
    assert rules.roll("odnd.task", crew="minor", change="large", hands=3).headline == "Done in 3 rounds"
    assert rules.roll("odnd.task", crew="minor", change="large", hands=9).headline == "Done in 1 round"
    assert rules.roll("odnd.task", crew="simple", change="large", hands=1).value == 3


@pytest.mark.parametrize(("kind", "target"), [("change_situation", 2), ("avoid_accident", 4), ("avoid_danger", 5)])
def test_situation_rolls_have_no_automatic_success(kind, target):
    for difficulty, face in product(range(-10, 11), D6):
        expected = "manages" if face <= target - difficulty else "misses"
        assert outcome("odnd.situation_roll", face, kind=kind, difficulty=difficulty) == expected


def test_shoves_and_tricks_work_on_two_or_less():
    for steps, face in product(range(-5, 6), D6):
        works = face <= 2 - steps
        assert outcome("odnd.force_back", face, steps=steps) == ("forced_back" if works else "damage")
        assert outcome("odnd.trick", face, steps=steps) == ("works" if works else "nothing")
        assert outcome("odnd.trick", face, steps=steps, hit=False) == "nothing"


def test_a_shove_keeps_its_damage_and_a_trick_does_not():
    assert "does 5 points of damage" in text("odnd.force_back", 5)
    assert "PC may stand firm and take the 2 points" in text("odnd.force_back", 2, player=True)
    assert "PC" not in text("odnd.force_back", 2)
    assert "no damage" in text("odnd.trick", 5)


@pytest.mark.parametrize(
    ("how", "hurt_of_six"),
    [
        ({}, [0, 1, 2, 3, 4, 5, 6, 6]),
        ({"unexpected": True}, [0, 2, 3, 4, 5, 6, 6, 6]),
        ({"yielding": True}, [0, 0, 2, 3, 4, 5, 6, 6]),
        ({"yielding": True, "unexpected": True}, [0, 0, 3, 4, 5, 6, 6, 6]),
        ({"version": "original"}, [0, 1, 2, 3, 4, 5, 6, 6]),
        ({"version": "original", "unexpected": True}, [0, 1, 2, 3, 4, 5, 6, 6]),
    ],
)
def test_falls_from_every_height(how, hurt_of_six):
    for (levels, hurt), odd_feet in product(enumerate(hurt_of_six), [0, 9]):
        feet = levels * 10 + odd_feet
        assert out_of(6, "odnd.fall", feet=feet, **how).get("hurt", 0) == hurt
        assert [outcome("odnd.fall", face, feet=feet, **how) for face in D6] == (
            ["unhurt"] * (6 - hurt) + ["hurt"] * hurt
        )


@pytest.mark.parametrize(
    ("feet", "yielding", "pool"),
    [(10, False, "d6"), (39, False, "3d6"), (39, True, "d6"), (40, True, "2d6"), (10_000, False, "1000d6")],
)
def test_falling_damage(feet, yielding, pool):
    result = rules.roll("odnd.fall", feet=feet, yielding=yielding, dice=6)
    damage = result.rolls[-1]
    assert (damage.label, str(damage.pool)) == ("Damage", pool)
    assert result.value == sum(damage.faces)


@pytest.mark.parametrize(
    ("swimmer", "drowns_of_six"),
    [
        ({"armor": "leather"}, 1),
        ({"armor": "leather", "can_shed": False}, 6),
        ({"storm": True}, 3),
        ({"storm": True, "armor": "leather"}, 3),
        ({"can_swim": False}, 4),
        ({"armor": "metal"}, 5),
        ({"storm": True, "can_swim": False}, 6),
        ({"storm": True, "armor": "metal"}, 6),
        ({"can_swim": False, "armor": "metal"}, 6),
        ({"armor": "metal", "can_shed": False}, 6),
        ({"armor": "plate"}, 6),
    ],
)
@pytest.mark.parametrize("forced", [False, True])
def test_drowning(swimmer, drowns_of_six, forced):
    assert out_of(6, "odnd.drown", forced=forced, **swimmer)["drowns"] == drowns_of_six
    assert [outcome("odnd.drown", face, forced=forced, **swimmer) for face in D6] == (
        ["survives"] * (6 - drowns_of_six) + ["drowns"] * drowns_of_six
    )


def test_an_unarmoured_swimmer_must_be_forced_in_and_fail_twice():
    assert out_of(1, "odnd.drown") == {"survives": 1}
    assert rules.odds("odnd.drown", forced=True)["drowns"] == Fraction(1, 18)
    assert [outcome("odnd.drown", face, forced=True) for face in range(1, 6)] == ["survives"] * 5
    assert [outcome("odnd.drown", [6, face], forced=True) for face in D6] == ["survives"] * 4 + ["drowns"] * 2


def test_sixty_feet_allows_no_roll():
    assert [roll.label for roll in rules.roll("odnd.fall", feet=60).rolls] == ["Damage"]


def test_the_leather_row_is_not_credited_to_the_post():
    assert hazards.DROWNING.sheet.ruled[0, 1].kind == "house"


def test_hirelings_without_orders_or_retreat():
    assert [outcome("odnd.without_orders", face) for face in (1, 2, 3)] == ["loot", "press_on", "retreat"]
    trapped = [outcome("odnd.no_retreat", behind=behind) for behind in ("drop", "water", "wall")]
    assert trapped == ["fall", "overboard", "surrender"]


@pytest.mark.parametrize(
    ("speaker", "inches"),
    [
        ({}, 13),
        ({"in_melee": True}, 6.5),
        ({"height": 9}, 13),
        ({"height": 29}, 15),
        ({"standard": True}, 14),
        ({"in_melee": True, "height": 20, "standard": True}, 9.5),
        ({"rank": "lieutenant"}, 12),
        ({"rank": "sergeant"}, 11),
        ({"rank": "sergeant", "in_melee": True, "height": 10}, 6.5),
    ],
)
def test_command_range(speaker, inches):
    assert rules.roll("odnd.command_range", charisma=13, **speaker).value == inches
    assert outcome("odnd.command_range", charisma=13, distance=int(inches), **speaker) == "in_range"
    assert outcome("odnd.command_range", charisma=13, distance=int(inches) + 1, **speaker) == "out_of_range"


def test_a_sergeants_band_may_count_as_one():
    company = {"charisma": 10, "hirelings": 4, "in_bands": 30}
    assert outcome("odnd.hireling_limit", **company) == "too_many"
    assert outcome("odnd.hireling_limit", bands_count_as_one=True, **company) == "within_limit"


def test_a_small_group_notices_on_one_die():
    assert [outcome("odnd.notice_orders", face, hirelings=9) for face in D6] == ["all"] * 4 + ["none"] * 2


@pytest.mark.parametrize(("hirelings", "dice"), [(9, None), (9, 6), (10, None), (10, [6] * 5)])
def test_orders_before_the_melee_need_no_roll(hirelings, dice):
    result = rules.roll("odnd.notice_orders", hirelings=hirelings, in_melee=False, dice=dice)
    assert (result.outcome, result.rolls) == ("all", ())


def test_each_five_or_six_is_a_fifth_that_missed():
    for faces in product(D6, repeat=3):
        result = rules.roll("odnd.notice_orders", hirelings=10, fifths=3, dice=faces)
        missed = sum(face >= 5 for face in faces)
        assert (result.outcome, result.value) == (["all", "some", "some", "none"][missed], missed)


def test_chance_that_all_five_fifths_have_heard():
    still_deaf = {n: chances(lambda dice, n=n: command.notice_orders(dice, 10, True, n).value) for n in range(1, 6)}
    still_deaf[0] = {0: 1}
    states, heard = {5: 1}, []
    for _ in range(4):
        states = {left: sum(p * still_deaf[n].get(left, 0) for n, p in states.items()) for left in range(6)}
        heard.append(round(100 * float(states[0]), 1))
    assert heard == [13.2, 55.5, 82.8, 94.0]
