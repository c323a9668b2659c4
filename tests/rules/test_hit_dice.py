"""Hit dice as books print them."""

from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import rules
from rules.core.hit_dice import read_hit_dice


@pytest.mark.parametrize(
    ("spellings", "plain", "dice", "plus"),
    [
        ([3, 3.0, "3", " 3 ", "3*", "3***", r"3\*\*", "**3**", "3 HD", "3* HD", "3+0"], "3", 3, 0),
        (["4+1", "4 + 1", "4+ 1", "4+1**", "4*+1", "4+1 hd"], "4+1", 4, 1),
        (["1-1", "1–1", "1−1", "1—1", "1 - 1"], "1-1", 1, -1),
        (["1/2", "½", "1⁄2", 0.5, ".5", Fraction(1, 2), "½*"], "1/2", Fraction(1, 2), 0),
        (["1/4", "¼", 0.25], "1/4", Fraction(1, 4), 0),
        (["1½", "1 ½", "1 1/2", 1.5, "1.5", "1½*"], "1 1/2", Fraction(3, 2), 0),
        (["1 hp", "1HP"], "1 hp", Fraction(1, 8), 0),
        (["12 hp"], "12 hp", Fraction(3, 2), 0),
        ([100], "100", 100, 0),
    ],
)
def test_spellings(spellings, plain, dice, plus):
    for spelling in spellings:
        found = read_hit_dice(spelling)
        assert (str(found), found.dice, found.plus, found.whole) == (plain, dice, plus, int(dice))


@pytest.mark.parametrize(
    "value",
    [
        *(0, -1, 101, 1.2, True, None, "", "*", "0 hp", "1/0", "0/2", "+1", "4+", "4+1+1", "2d8", "٣"),
        *("1¼", "½ ½", "11/2"),  # a fraction other than a half, after a whole
        *("4-8", "7-9", "7 to 9"),  # a range
        *("3/2", "4/2", "6/3", "2/2"),  # a choice of two
        *("3*4", "1**2", r"3\*4", r"1\2"),  # two numbers that must not run together
    ],
)
def test_anything_else_is_refused(value):
    with pytest.raises(rules.RuleError, match=r'^foes must be hit dice .*"4\+1"'):
        read_hit_dice(value, "foes")


@settings(derandomize=True, deadline=None, database=None, max_examples=200)
@given(st.text("0123489+-/.* ½hpd", max_size=6) | st.from_regex(r"[1-9](/[2-8])?([+-][0-9])?", fullmatch=True))
def test_any_text_is_refused_or_reads_back_from_its_plain_spelling(text):
    try:
        found = read_hit_dice(text)
    except rules.RuleError as refusal:
        assert refusal.field == "hit_dice"
    else:
        assert read_hit_dice(str(found)) == found
