"""Numbers of creatures as books print them and people type them."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules import RuleError
from rules.core.typed_dice import dice_for
from rules.creatures.amounts import AmountInput, read_amount


@pytest.mark.parametrize(
    ("plain", "spellings"),
    [
        ("6", [6, 6.0, " 6 ", "6-6"]),
        ("1200", ["1,200"]),
        ("2d4", ["2D4", "2 d 4", "2-8", "2 – 8", "2 to 8"]),
        ("1d6", ["d6", "1-6"]),
        ("1d6+1", ["1d6 + 1", "2-7"]),
        ("1d4+2", ["3-6"]),
        ("3d4", ["3-12"]),
        ("2d6+2", ["4-14"]),
        ("1d2", ["1-2"]),
        ("1d100", ["d%", "1-100"]),
        ("2d4-1", ["2d4−1"]),
        ("1d4×10", ["1d4x10", "1d4 * 10", "10-40"]),
        ("(1d6+1)×10", ["1d6+1×10"]),
    ],
)
def test_spellings(plain, spellings):
    assert {str(read_amount(text)) for text in (plain, *spellings)} == {plain}


@pytest.mark.parametrize(
    "text", ["", 0, -1, 1.5, True, None, "lots", "8-2", "0-3", "1d4-1", "0d6", "1d0", "101d6", "1d6x0", 10_001, "(1d6"]
)
def test_anything_else_is_refused(text):
    with pytest.raises(RuleError, match=r'^foes must be a number or dice .*"2d4"'):
        AmountInput("Foes").read(text, "foes")


def test_rolls_take_typed_dice():
    assert [read_amount(text).roll(dice_for(typed)) for text, typed in [("2-8", "7"), ("1d6+1x10", 3)]] == [7, 40]
    dice = dice_for()
    assert (read_amount("6").roll(dice), read_amount("6").fixed, read_amount("d6").fixed, dice.rolls) == (
        6,
        6,
        None,
        [],
    )


@settings(derandomize=True, deadline=None, database=None, max_examples=200)
@given(st.integers(1, 400), st.integers(0, 900))
def test_a_range_becomes_dice_with_the_same_ends(low, spread):
    amount = read_amount(f"{low}-{low + spread}")
    assert (amount.least, amount.most) == (low, low + spread)
    assert read_amount(str(amount)) == amount
