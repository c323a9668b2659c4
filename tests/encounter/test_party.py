"""The roster, its conditions, and the set pieces."""

import pytest

from rules import RuleError


@pytest.fixture
def gm(gm):
    gm.send("add_member", name="Ana", level=2, hit_points=12, strength=13, wisdom=13, charisma=16)
    gm.send("add_member", name="Tam", role="follower", employer_charisma=13)
    gm.send("new_encounter", system="becmi", creature="Red dragon", number=1, foes=6)
    return gm


def face(gm, name, dice, menace=20):
    gm.tap(name, "Face a Menace", menace=menace, hit_dice=10, dice=dice)


def rounds(gm, count):
    for _ in range(count):
        gm.send("next_round")


def test_one_tap_rolls_everyone_against_the_highest_menace(gm):
    gm.send("add_member", name="Old hand", level=13)
    gm.send("add_group", creature="Ogre", number=1)
    gm.tap("The party", "Roll everyone against Menace 20")
    assert "against 20" in gm.result("Ana")[1]
    assert "against 8" in gm.result("Tam")[1]
    assert gm.result("Old hand") == ["Stands firm", "3 or more levels above its hit dice: no roll."]


def test_a_derived_morale_can_be_overridden_for_good(gm):
    assert "Morale 8" in gm.card("Tam")["facts"]
    gm.tap("Tam", "Edit", morale=9)
    gm.reload()
    assert "Morale 9 (set by hand)" in gm.card("Tam")["facts"]


def test_conditions_stack_and_balk_lasts_a_round(gm):
    face(gm, "Tam", "4 5")
    face(gm, "Tam", "4 5", menace=11)
    assert list(gm.conditions("Tam")) == ["Balk", "Forlorn"]
    rounds(gm, 1)
    assert list(gm.conditions("Tam")) == ["Forlorn"]


def test_panic_counts_down_only_once_clear(gm):
    face(gm, "Ana", 8)
    rounds(gm, 30)
    gm.tap("Ana", "Clear of the foe")
    rounds(gm, 17)
    assert gm.conditions("Ana")["Panic"].endswith("1 round left.")
    rounds(gm, 1)
    assert gm.conditions("Ana") == {}


def test_pressed_keeps_or_worsens_and_a_later_check_frees(gm):
    face(gm, "Ana", 12)
    gm.tap("Ana", "Pressed", dice=20)
    assert list(gm.conditions("Ana")) == ["Cower"]
    gm.tap("Ana", "Pressed", dice=10)
    assert list(gm.conditions("Ana")) == ["Panic"]
    gm.send("undo")
    with pytest.raises(RuleError, match="next round"):
        gm.tap("Ana", "Check again", dice=19)
    rounds(gm, 1)
    gm.tap("Ana", "Check again", dice=19)
    assert gm.conditions("Ana") == {}


def test_rally_uses_the_leaders_charisma_and_a_bad_roll_ends_their_tries(gm):
    face(gm, "Tam", "4 5", menace=11)
    gm.tap("Tam", "Rally", leader="ana", dice=7)
    assert gm.conditions("Tam") == {}
    face(gm, "Tam", "4 5", menace=11)
    gm.tap("Tam", "Rally", leader="Ana", dice=3)
    with pytest.raises(RuleError, match="will not heed"):
        gm.tap("Tam", "Rally", leader="ANA ", dice=12)


def test_the_terrified_cannot_be_rallied_for_ten_minutes(gm):
    gm.tap("Tam", "Edit", morale=5)
    face(gm, "Tam", "6 6")
    gm.send("pass_time", minutes=9)
    gm.tap("Tam", "Rally", leader="Ana", dice=12)
    assert list(gm.conditions("Tam")) == ["Terrified"]
    gm.send("pass_time", minutes=1)
    gm.tap("Tam", "Rally", leader="Ana", dice=12)
    assert gm.conditions("Tam") == {}


def test_pain_lowers_scores_and_the_next_check_only(gm):
    gm.tap("Ana", "Wounded", damage=9)
    assert gm.due("Ana") == "first wounded"
    gm.tap("Ana", "Roll", dice=8)
    assert "against 7" in gm.result("Ana")[1]
    assert "Str 12, Wis 13, Dex 9, Cha 16" in gm.card("Ana")["facts"]
    gm.tap("Ana", "Roll", dice=5)
    assert "against 5: passes" in gm.result("Ana")[1]  # Strength 12 has no bonus, and the pain is -1
    gm.tap("Ana", "Despair or magic", kind="pain")
    gm.tap("Ana", "Roll", dice=2)
    assert "against 6" in gm.result("Ana")[1]
    rounds(gm, 5)
    assert "Str 13, Wis 13, Cha 16" in gm.card("Ana")["facts"]


def test_deaths_call_for_psyche_checks_and_half_down_lifts(gm):
    gm.tap("Tam", "Out")
    assert gm.due("Ana") is None
    gm.send("foe_down")
    gm.send("foe_down")
    gm.tap("Ana", "Roll", dice=2)
    assert gm.due("Ana") == "half of the side cannot act"
    gm.tap("Ana", "Roll", dice=12)
    assert list(gm.conditions("Ana")) == ["Psyche (half of the side cannot act)"]
    gm.tap("Tam", "Back up")
    assert gm.conditions("Ana") == {}


def test_pc_checks_are_an_option_in_other_systems(gm):
    gm.send("new_encounter", system="bx", creature="Orc", number=3)
    gm.tap("Ana", "Wounded", damage=1)
    assert gm.due("Ana") is None
    gm.tap("Orc ×3", "Settings", pc_checks="always")
    assert gm.due("Ana") == "first wounded"


def test_paralysis_ends_at_the_later_of_a_turn_and_the_undead_going(gm):
    gm.send("new_encounter", system="odnd", creature="Ghoul", number=1)
    gm.tap("Tam", "Morale", dice=5)
    gm.send("pass_time", minutes=11)
    gm.tap("Ana", "Touched by undead")
    assert list(gm.conditions("Tam")) == ["Paralysed"]
    gm.tap("Ghoul", "Down")
    assert (list(gm.conditions("Tam")), list(gm.conditions("Ana"))) == ([], ["Paralysed"])
    with pytest.raises(RuleError, match="immune"):
        gm.tap("Ana", "Shake")
    gm.send("add_member", name="Elf", elf=True)
    gm.tap("Ana", "Shake")
    assert gm.conditions("Ana") == {}


def test_turning_is_one_try_and_reinforcements_undo_it(gm):
    gm.send("new_encounter", system="odnd", creature="Zombie", number=10)
    gm.tap("Zombie", "Turn undead", cleric="Ana", dice="3 4 2 2")
    assert (gm.card("Zombie")["meter"]["text"], list(gm.conditions("Zombie"))) == ("6 of 10 standing", ["4 turned"])
    with pytest.raises(RuleError, match="has had a try"):
        gm.tap("Zombie", "Turn undead", cleric="Ana")
    gm.tap("Zombie", "Reinforcements", number=2)
    assert gm.card("Zombie")["meter"]["text"] == "12 of 12 standing"
    gm.tap("Zombie", "Turn undead", cleric="The abbot", level=9, dice="6 6")
    assert gm.card("Zombie")["outlook"] == "All are down."


def test_the_tax_chest_keeps_both_tracks(gm):
    gm.send("load_example", example="tax_chest")
    for track, die in [("fear", 5), ("anger", 6), ("fear", 4), ("fear", 6)]:
        gm.tap("The mercenaries", track.title(), dice=die)
    gm.reload()
    assert gm.card("The mercenaries")["facts"] == ["Anger 1 of 2", "Fear 2 of 2"]
    assert gm.result("The mercenaries")[0] == "They desert, beg or change sides"


def test_driving_off_an_archfiend(gm):
    gm.send("add_demon", hit_points=100)
    for text, change in [("A gun bursts", 1), ("Its banner falls", -3)]:
        gm.tap("Archfiend", "Plan a goal", text=text, change=change)
    gm.tap("Archfiend", "It happens")
    assert (gm.card("Archfiend")["facts"], gm.due("Archfiend")) == (["Morale 12"], None)
    gm.tap("Archfiend", "It happens")
    gm.tap("Archfiend", "Roll", dice=9)
    gm.tap("Archfiend", "Iron strikes", damage=500)
    gm.tap("Archfiend", "Roll", dice=9)
    gm.tap("Archfiend", "Roll", dice=10)
    assert gm.result("Archfiend")[0] == "The demon flees"
    assert gm.card("Archfiend")["meter"]["text"] == "99 pain taken, 1 of 100 left"


def test_a_death_in_the_party_is_counted_once(gm):
    gm.send("new_encounter", system="bx", creature="Orc", number=3)
    with pytest.raises(RuleError, match="everyone left is on the roster"):
        gm.send("foe_down")
    gm.send("foe_down", who="tam")
    gm.send("set_fate", member=gm.id("Tam"), fate="dead")
    assert "Party: 1 of 2 standing" in gm.card("Orc ×3")["facts"]


def test_rolling_every_pc_check_uses_typed_dice_and_shows_every_result(gm):
    gm.tap("Ana", "Wounded", damage=9)
    assert gm.blocks("Ana", "due")[0]["lines"][-1] == "Then: down to a quarter of starting hit points."
    assert gm.view["due"] == [gm.id("Ana")] * 2
    gm.tap("The party", "Roll every PC check", typed=f"{gm.id('Ana')}=12")
    assert gm.result("Ana")[0].startswith("Suffers from pain. ")
    assert gm.result("Ana")[1].startswith("Morale (2d6, typed): 12")


def test_no_one_rallies_themselves_and_a_blank_means_the_best_leader(gm):
    face(gm, "Tam", "4 5", menace=11)
    assert gm.tap("Tam", "Rally", dice=7)["said"] == "Ana calls out. Tam: They rally."
    face(gm, "Ana", 8)
    assert gm.blocks("The party", "condition")[0]["lines"] == ["Ana: Panic"]
    for leader, cause in [("Ana", "themselves"), ("", "no PC on the roster is free")]:
        with pytest.raises(RuleError, match=cause):
            gm.tap("Ana", "Rally", leader=leader, dice=12)


def test_a_followers_modifier_counts_in_every_menace_check(gm):
    gm.tap("Tam", "Blessings and hardships", modifier=1)
    face(gm, "Tam", "4 6", menace=21)
    assert "against 9" in gm.result("Tam")[1]
    gm.tap("Tam", "Pressed", dice="3 4")
    assert "7 against 7: passes" in gm.result("Tam")[1]
    rounds(gm, 1)
    gm.tap("Tam", "Check again", dice="4 5")
    assert "9 against 9: passes" in gm.result("Tam")[1]
