"""What must hold for any input."""

import json
from itertools import accumulate
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import rules
from rules.core.inputs import Number
from rules.core.wording import report
from tests.inputs import HIT_DICE, any_inputs, at_the_limit, sample_inputs
from tests.rules.support import PROCEDURES


def seeded(examples):
    return settings(derandomize=True, deadline=None, database=None, max_examples=examples)


def likely_inputs(name, wild=0.15):
    return st.integers(0, 2**32).map(lambda seed: any_inputs(name, Random(seed), wild))


ON = [False, True]
OFF = [True, False]
MODIFIER = [-20, -3, -1, 0, 1, 2, 20]
PERCENT = [-200, -15, 0, 5, 200]
ABILITY = [3, 5, 8, 10, 13, 16, 18]
RATING = [2, 3, 5, 6, 9, 10, 11, 12]
LEVEL = [1, 3, 4, 9, 21, 28, 36]
FEWER = [100, 3, 1, 0]
MORE = FEWER[::-1]
MENACE = [200, 21, 20, 17, 14, 11]
BONUS = [-5, -1, 0, 1, 5]
BALANCE = ["outclassed", "even", "outclassing"]
TROOPS = {"modifier": MODIFIER, "loyalty": [3, 4, 7, 9, 13, 15, 19]}
SPEAKER = {"charisma": ABILITY, "modifier": PERCENT}
FRIENDLIER = {
    "hostility": RATING[::-1],
    "disposition": ["poor", "normal", "good"],
    "hostility_modifier": MODIFIER,
    "charisma_bonus": BONUS,
    "food": ON,
    "uneasy": OFF,
    "menacing": OFF,
}
BRAVER = {
    "morale": RATING,
    "balance": BALANCE,
    "morale_modifier": MODIFIER,
    "leader_bonus": [0, 1, 5],
    "leader_charisma": BONUS,
    "outflanked": OFF,
    "menacing": OFF,
}

# A procedure, its good outcomes from the best down ("+" joins equals), and each factor's values from the worst up.
FAVOURS = [
    ("odnd.reaction", "enthusiastic accepts uncertain hostile", {"modifier": MODIFIER}),
    ("odnd.wandering", "positive uncertain", {"modifier": MODIFIER}),
    ("odnd.infighting", "enthusiastic accepts uncertain hostile", {"modifier": MODIFIER, "provoked": OFF}),
    ("odnd.loyalty", "fearless devoted steady average doubtful fickle", {"charisma": ABILITY, "enthusiastic": ON}),
    ("odnd.morale", "fight_on stand retreat", TROOPS | {"ghouls_by_day": OFF}),
    ("odnd.replaced_failure", "fight_on stand retreat", TROOPS | {"ghouls_by_day": OFF}),
    ("odnd.paralysis", "immune fight_on stand", TROOPS | {"elf": ON, "touched": OFF, "hit_dice": HIT_DICE}),
    ("odnd.danger", "no_check", {"monsters": [1, 5, 50], "hit_dice": HIT_DICE, "opponents": [50, 5, 1]}),
    ("odnd.turn_undead", "destroyed turned", {"level": range(1, 10), "undead": ["vampire", "wight", "skeleton"]}),
    ("odnd.situation_roll", "manages", {"difficulty": [10, 1, 0, -1, -10]}),
    ("odnd.force_back", "forced_back", {"steps": BONUS[::-1]}),
    ("odnd.trick", "works", {"steps": BONUS[::-1], "hit": ON}),
    ("odnd.fall", "unhurt", {"feet": range(70, -1, -10), "unexpected": OFF, "yielding": ON}),
    (
        "odnd.drown",
        "survives",
        {"storm": OFF, "can_swim": ON, "forced": OFF, "can_shed": ON, "armor": ["plate", "metal", "leather", "none"]},
    ),
    ("adnd.reaction", "enthusiastic friendly uncertain_positive neutral uncertain_negative hostile", SPEAKER),
    ("adnd.castle", "friendly neutral", SPEAKER),
    ("adnd.sworn_enemy", "softer", SPEAKER),
    (
        "adnd.morale",
        "holds falls_back disengages flees",
        {
            "hit_dice": HIT_DICE,
            "score": [-200, 35, 50, 103],
            "modifier": PERCENT[::-1],
            "losses": ["half", "quarter", "none"],
            "leader": ["slain", "unconscious", "fine"],
            **{"unanswered": OFF, "unscathed": ON, "outclassed": OFF},
            **{"friends_killed": FEWER, "friends_deserted": FEWER, "enemies_slain": MORE, "enemies_deserted": MORE},
        },
    ),
    (
        "adnd.loyalty",
        "fanatical loyal fair little disloyal",
        {"charisma": ABILITY, "other": PERCENT, "gift": ON, "rescued": ON, "henchmen_down": FEWER},
    ),
    ("adnd.loyalty_check", "loyal", {"score": [-200, 35, 50, 160], "modifier": PERCENT}),
    ("bx.reaction", "friendly indifferent uncertain hostile", {"modifier": MODIFIER, "charisma": ABILITY}),
    ("bx.morale", "holds", {"morale": RATING, "modifier": MODIFIER, "passes": [0, 1, 2]}),
    ("bx.hiring", "eager accepts undecided refuses", {"charisma": ABILITY, "modifier": MODIFIER, "ill_will": OFF}),
    ("bx.retainer_morale", "holds", {"charisma": ABILITY, "modifier": MODIFIER, "eager": ON}),
    ("becmi.morale", "holds", {"morale": RATING, "modifier": MODIFIER}),
    ("bx.mercenary_morale", "holds", {"modifier": MODIFIER, "mounted": ON, "elite": ON, "fanatics": ON}),
    (
        "becmi.pc_check",
        "holds",
        {
            "level": LEVEL,
            "temperament": ["timid", "average", "bold", "paladin", "berserker"],
            "modifier": MODIFIER,
            "blessed": ON,
            **dict.fromkeys(["sick", "starving", "cold", "parched", "lost"], OFF),
            **dict.fromkeys(["strength", "intelligence", "wisdom", "dexterity", "constitution", "charisma"], ABILITY),
        },
    ),
    ("becmi.demon_morale", "holds", {"goals": FEWER, "setbacks": MORE, "pain_steps": FEWER}),
    ("hostility.simple", "bargain+peaceful_retreat", FRIENDLIER),
    ("hostility.simple", "attack+bargain", BRAVER),
    ("hostility.attitude", "friendly neutral hostile", FRIENDLIER),
    ("hostility.morale", "fight_on retreat", BRAVER),
    (
        "menace.npc",
        "holds desperate forlorn balk cower withdraw retreat panic",
        {"morale": RATING, "modifier": MODIFIER, "menace": MENACE, "girded": ON},
    ),
    (
        "menace.pc",
        "unaffected forlorn cower",
        {"level": LEVEL, "menace": MENACE, "wisdom_bonus": BONUS, "modifier": MODIFIER, "hit_dice": HIT_DICE[::-1]},
    ),
    ("menace.pressed_npc", "cower withdraw retreat panic", {"morale": RATING, "menace": MENACE}),
    ("menace.pressed_pc", "cower", {"level": LEVEL, "menace": MENACE, "wisdom_bonus": BONUS}),
    ("menace.rally", "rallied", {"charisma_bonus": BONUS, "minutes": [0, 9, 10]}),
]


@pytest.mark.parametrize(("name", "ladder", "factors"), FAVOURS, ids=[name for name, _, _ in FAVOURS])
@seeded(6)
@given(data=st.data())
def test_a_favourable_factor_never_lowers_the_chance_of_a_good_result(name, ladder, factors, data):
    inputs = data.draw(likely_inputs(name))
    for field, values in factors.items():
        at_least = []
        for value in values:
            odds = rules.odds(name, **inputs | {field: value})
            at_least.append(list(accumulate(sum(odds[key] for key in rung.split("+")) for rung in ladder.split())))
        for chances in zip(*at_least, strict=True):
            assert list(chances) == sorted(chances), field


def assert_result_or_refusal(name, inputs, dice=None):
    entry = PROCEDURES[name]
    try:
        result = rules.roll(name, dice=dice, rng=Random(1), **inputs)
    except rules.RuleError as refusal:
        assert refusal.field in ["dice", *entry.signature.fields]
    else:
        assert rules.odds(name, **inputs)[result.outcome] > 0
        assert json.loads(json.dumps(report(result)))["text"].startswith(result.headline)
        assert "None" not in str(result)


@pytest.mark.parametrize("name", PROCEDURES)
@seeded(10)
@given(data=st.data(), dice=st.text("0123456 ;", max_size=8))
def test_input_within_the_limits_gives_a_result_or_a_rule_error(name, data, dice):
    inputs = data.draw(likely_inputs(name, wild=1))
    assert_result_or_refusal(name, inputs)
    assert_result_or_refusal(name, inputs, dice)


@pytest.mark.parametrize("name", PROCEDURES)
@pytest.mark.parametrize("end", ["low", "high"])
def test_every_number_at_its_limit(name, end):
    entry = PROCEDURES[name]
    extremes = at_the_limit(name, end)
    for changes in [extremes, *({key: value} for key, value in extremes.items())]:
        assert_result_or_refusal(name, entry.starting_inputs | changes)


TOTALS = st.integers(2, 12)


@seeded(150)
@given(likely_inputs("hostility.simple"), TOTALS, TOTALS)
def test_the_full_table_never_contradicts_the_simple_method(inputs, first, second):
    def act(name, **switches):
        return rules.roll(name, dice=f"{first}; {second}", **inputs, **switches).outcome

    agrees = {
        "attack": {"attack"},
        "bargain": {"stand"},
        "hostile_retreat": {"retreat", "flee"},
        "peaceful_retreat": {"retreat", "flee"},
    }
    simple = act("hostility.simple")
    assert act("hostility.contact") in agrees[simple]
    assert (act("hostility.contact", party_flees=True) != "stay") == (simple == "attack")
    assert act("hostility.contact", cornered=True) != "berserk" or simple == "hostile_retreat"


@seeded(50)
@given(likely_inputs("hostility.contact"), TOTALS, st.sampled_from(["low", "average", "high"]))
def test_deceivers_look_exactly_like_honest_neutrals(inputs, nerve, intelligence):
    inputs = inputs | {"can_pose": True, "intelligence": intelligence, "hostility": 7, "disposition": "normal"}
    inputs |= {"charisma_bonus": 0, "hostility_modifier": 0, "food": False, "uneasy": False}
    neutral = 10 if inputs["menacing"] else 8
    lying, honest = (rules.roll("hostility.contact", dice=f"{total}; {nerve}; 1", **inputs) for total in (2, neutral))
    assert "feign" in lying.secret and "feign" not in honest.secret
    unseen = {"secret": "", "outcome": ""}
    assert report(lying) | unseen == report(honest) | unseen
    assert not any(word in str(lying).lower() for word in ["hostil", "foe", "decei", "decep", "feign", "(d6"])


@pytest.mark.parametrize("name", PROCEDURES)
def test_typing_the_value_in_force_into_a_blank_changes_nothing(name):
    signature = PROCEDURES[name].signature
    blanks = [
        key for key, field in signature.fields.items() if isinstance(field.input, Number) and field.default is None
    ]
    for inputs in sample_inputs(name, 10):
        for key in blanks:
            left_blank = inputs | {key: None} | ({"caster_levels": 0} if key == "levels" else {})
            assert rules.odds(name, **left_blank | {key: signature.in_force(left_blank)[key]}) == rules.odds(
                name, **left_blank
            )


@pytest.mark.parametrize("name", PROCEDURES)
def test_every_sequel_can_be_rolled(name):
    for seed, inputs in enumerate(sample_inputs(name, 20)):
        for _, rule, settled in rules.roll(name, rng=Random(seed), **inputs).sequels:
            known = inputs if rule == name else PROCEDURES[rule].starting_inputs
            assert rules.roll(rule, **known | dict(settled)).headline
