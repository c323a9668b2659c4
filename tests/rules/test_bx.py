"""B/X reaction, morale and retainers."""

from itertools import product

import pytest

import rules
from rules.core.classic import ABILITIES
from tests.rules.support import PAIRS, TWO_D6, out_of, outcome, printed, spread, text

REACTION = spread(
    (-30, 2, "attacks"), (3, 5, "hostile"), (6, 8, "uncertain"), (9, 11, "indifferent"), (12, 40, "friendly")
)
HIRING = spread((-30, 2, "insulted"), (3, 5, "refuses"), (6, 8, "undecided"), (9, 11, "accepts"), (12, 40, "eager"))
ON_REACTION = spread((3, 3, -2), (4, 8, -1), (9, 12, 0), (13, 17, 1), (18, 18, 2))
BONUS = spread((3, 3, -3), (4, 5, -2), (6, 8, -1), (9, 12, 0), (13, 15, 1), (16, 17, 2), (18, 18, 3))
RETAINER_MORALE = spread((3, 3, 4), (4, 5, 5), (6, 8, 6), (9, 12, 7), (13, 15, 8), (16, 17, 9), (18, 18, 10))

either_edition = pytest.mark.parametrize("name", ["bx.morale", "becmi.morale"])


def test_printed_ability_table():
    assert printed(ABILITIES) == [
        ("3", "−3", "−2", "1", "4"),
        ("4–5", "−2", "−1", "2", "5"),
        ("6–8", "−1", "−1", "3", "6"),
        ("9–12", "0", "0", "4", "7"),
        ("13–15", "+1", "+1", "5", "8"),
        ("16–17", "+2", "+1", "6", "9"),
        ("18", "+3", "+2", "7", "10"),
    ]


def test_reaction_for_every_roll():
    for pair, modifier in product(PAIRS, [-20, -2, 0, 2, 20]):
        assert outcome("bx.reaction", pair, modifier=modifier) == REACTION[sum(pair) + modifier]


def test_charisma_on_reaction_and_hiring():
    for (charisma, shift), total in product(ON_REACTION.items(), TWO_D6):
        assert outcome("bx.reaction", total, charisma=charisma) == REACTION[total + shift]
        assert outcome("bx.hiring", total, charisma=charisma) == HIRING[total + shift]
        assert outcome("bx.hiring", total, charisma=charisma, ill_will=True) == HIRING[total + shift - 1]
        assert outcome("bx.hiring", total, charisma=charisma, cyclopedia=True) == HIRING[total + BONUS[charisma]]


def test_the_ends_of_the_hiring_table_say_what_follows():
    assert "−1" in rules.roll("bx.hiring", dice=2).headline
    assert "+1 morale" in rules.roll("bx.hiring", dice=12).headline


@either_edition
def test_morale_for_every_score_modifier_and_roll(name):
    limited = {-20: -2, -3: -2, -2: -2, -1: -1, 0: 0, 1: 1, 2: 2, 3: 2, 20: 2}
    for morale, (modifier, counts), total in product(range(3, 12), limited.items(), TWO_D6):
        expected = "holds" if total <= morale + counts else "breaks"
        assert outcome(name, total, morale=morale, modifier=modifier) == expected


@either_edition
def test_morale_odds(name):
    holds = [rules.odds(name, morale=morale)["holds"] * 36 for morale in TWO_D6]
    assert holds == [0, 3, 6, 10, 15, 21, 26, 30, 33, 35, 36]
    assert out_of(36, name, morale=4, modifier=-2)["holds"] == 1
    assert out_of(36, name, morale=8, modifier=1)["holds"] == 30
    assert out_of(36, name, morale=8, modifier=-1)["holds"] == 21


@either_edition
def test_two_and_twelve_take_no_modifiers_and_no_roll(name):
    for pair in PAIRS:
        coward = rules.roll(name, morale=2, modifier=2, dice=pair)
        zealot = rules.roll(name, morale=12, modifier=-2, dice=pair)
        assert (coward.outcome, coward.rolls, zealot.outcome, zealot.rolls) == ("breaks", (), "holds", ())


def test_a_result_gives_the_behaviour_the_roll_and_the_target():
    assert text("bx.morale", 9, morale=7).splitlines() == [
        "They flee or surrender",
        "Morale (2d6, typed): 9 against 7: fails by 2",
        "They run if there is a way out, and give up if there is none.",
    ]


def test_two_passes_mean_a_fight_to_the_death():
    assert "death" not in text("bx.morale", 7, morale=7)
    assert "death" in text("bx.morale", 7, morale=7, passes=1)
    assert "death" not in text("bx.morale", 8, morale=7, passes=1)
    assert out_of(1, "bx.morale", morale=3, modifier=-2, passes=2) == {"holds": 1}


def test_retainer_morale_for_every_charisma():
    for (charisma, morale), eager, total in product(RETAINER_MORALE.items(), [False, True], TWO_D6):
        result = rules.roll("bx.retainer_morale", charisma=charisma, eager=eager, dice=total)
        assert result.value == morale + eager
        assert result.outcome == ("holds" if total <= morale + eager else "breaks")


def test_retainer_morale_can_be_set_by_hand():
    assert rules.roll("bx.retainer_morale", charisma=13, morale=9).target == 9


@pytest.mark.parametrize("passes", [0, 1, 2])
def test_morale_2_never_fights_however_many_passes(passes):
    assert out_of(36, "bx.morale", morale=2, passes=passes, modifier=2) == {"breaks": 36}


def test_mercenaries_have_a_score_of_their_own():
    def score(**inputs):
        return rules.roll("bx.mercenary_morale", **inputs).value

    assert [score(troops=troops) for troops in ("militia", "barbarians", "trained")] == [6, 7, 8]
    assert [score(**{trait: True}) for trait in ("mounted", "elite", "fanatics")] == [9, 9, 10]
    assert out_of(36, "bx.mercenary_morale", troops="militia", modifier=5) == {"holds": 26, "breaks": 10}


def test_a_retainer_who_fails_after_an_adventure_quits():
    assert text("bx.retainer_morale", 8, occasion="adventure_ends").startswith("Quits for good")
