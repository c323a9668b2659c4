"""Everything that moves a follower's loyalty, as the book has it. Plus is steadier."""

from rules.core.choices import Factor
from rules.core.settings import circumstance, settings


@settings("adnd.enlistment")
class Enlistment(Factor):
    SLAVE = "slave", "Slave", -30
    CAPTURED = "captured", "Captured", -15
    ASSOCIATE = "associate", "Associated NPC", -10
    SHORT_TERM = "short_term", "Short-term mercenary", -5
    MERCENARY = "mercenary", "Mercenary", 0
    HENCHMAN = "henchman", "Henchman", +5


@settings("adnd.service")
class Service(Factor):
    UNDER_A_MONTH = "under_a_month", "Under a month", -5
    UNDER_A_YEAR = "under_a_year", "Under a year", 0
    YEARS = "years", "One to five years", +10
    MANY_YEARS = "many_years", "Over five years", +25


@settings("adnd.training")
class Training(Factor):
    UNTRAINED = "untrained", "Untrained", -25
    LEVY = "levy", "Levy", -15
    NEW_REGULAR = "new_regular", "New regular", -5
    REGULAR = "regular", "Trained regular", +10
    ELITE = "elite", "Elite, sub-officer or expert", +20
    GUARD = "guard", "Guard, officer or henchman", +30


@settings("adnd.pay")
class Pay(Factor):
    NONE = "none", "Unpaid", -20
    UNFAIR = "unfair", "Partial, late or unfair pay", -10
    AVERAGE = "average", "Average pay", 0
    GOOD = "good", "Above-average pay", +5
    EXCEPTIONAL = "exceptional", "Exceptional pay", +10


@settings("adnd.discipline")
class Discipline(Factor):
    NONE = "none", "No discipline", -10
    LAX = "lax", "Lax", -5
    HARSH = "harsh", "Firm and harsh", 0
    FAIR = "fair", "Firm and fair", +10


@settings("adnd.treatment")
class Treatment(Factor):
    INHUMAN = "inhuman", "Inhuman", -25
    CRUEL = "cruel", "Cruel", -10
    INDIFFERENT = "indifferent", "Indifferent or variable", -5
    JUST = "just", "Just", +10
    KIND = "kind", "Just and kind", +15


@settings("adnd.liege_race")
class LiegeRace(Factor):
    HATRED = "hatred", "Hates the liege's race", -20
    ANTIPATHY = "antipathy", "Dislikes it", -5
    NEUTRAL = "neutral", "Tolerant or neutral", 0
    GOOD_WILL = "good_will", "Good will toward it", +10
    PREFERRED = "preferred", "Prefers it", +20


@settings("adnd.group_races")
class GroupRaces(Factor):
    HATRED = "hatred", "Hates the group's races", -15
    ANTIPATHY = "antipathy", "Dislikes them", -10
    TOLERANCE = "tolerance", "Tolerates them", -5
    NEUTRAL = "neutral", "Neutral", 0
    GOOD_WILL = "good_will", "Good will toward them", +5
    PREFERRED = "preferred", "Prefers them", +15


@settings("adnd.liege_steps")
class LiegeSteps(Factor):
    ONE = "one", "One step from the liege", 0
    TWO = "two", "Two steps from the liege", -15
    THREE = "three", "Three steps from the liege", -35


@settings("adnd.group_steps")
class GroupSteps(Factor):
    ONE = "one", "One step from the group", 0
    TWO = "two", "Two steps from the group", -5
    THREE = "three", "Three steps from the group", -20


@settings("adnd.alignment")
class Alignment(Factor):
    LG = "lg", "Lawful good", +15
    LN = "ln", "Lawful neutral", +10
    LE = "le", "Lawful evil", +5
    NG = "ng", "Neutral good", 0
    N = "n", "Neutral", 0
    CG = "cg", "Chaotic good", -5
    CN = "cn", "Chaotic neutral", -10
    NE = "ne", "Neutral evil", -15
    CE = "ce", "Chaotic evil", -20


@settings("adnd.misdeed")
class Misdeed(Factor):
    KILLED = "killed", "Seen to kill a follower", -40
    TORTURED = "tortured", "Seen to torture one", -30
    ABANDONED = "abandoned", "Said to have killed or abandoned one", -20
    OATH_BREAKER = "oath_breaker", "Oath breaker or deserter", -15
    RUMOURED_TORTURER = "rumoured_torturer", "Rumoured torturer", -10
    DISMISSAL = "dismissal", "Dismissed one without cause", -5


GIFT = circumstance("adnd.gift", +5, "A recent gift")
RISKED_LIFE = circumstance("adnd.risked_life", +10, "Risked life for them this year")
RESCUED = circumstance("adnd.rescued", +15, "Ransomed or rescued them this year")
SAVED_LIFE = circumstance("adnd.saved_life", +25, "Saved their life")
SPENT_MAGIC = circumstance("adnd.spent_magic", +25, "Spent own magic on them")
RAISED = circumstance("adnd.raised", +50, "Raised them from death")
FAVOURS = (GIFT, RISKED_LIFE, RESCUED, SAVED_LIFE, SPENT_MAGIC, RAISED)


@settings("adnd.liege")
class Liege(Factor):
    DEAD = "dead", "Liege dead, or surrounded and outnumbered", -25
    OUT_OF_ACTION = "out_of_action", "Liege out of action", -15


LIEGE_IN_SIGHT = circumstance("adnd.liege_in_sight", +15, "Liege in sight")
HENCHMAN_DOWN = circumstance("adnd.henchman_down", -5, "Each henchman down")
HENCHMAN_IN_SIGHT = circumstance("adnd.henchman_in_sight", +5, "Each henchman in sight")
FRIEND_DEAD = circumstance("adnd.friend_dead", -3, "Each friendly HD or level dead")
FRIEND_ALIVE = circumstance("adnd.friend_alive", +2, "Each friendly HD or level alive")
ENEMY_ALIVE = circumstance("adnd.enemy_alive", -1, "Each enemy HD or level alive")
ENEMY_DEAD = circumstance("adnd.enemy_dead", +1, "Each enemy HD or level dead")

HEADS = (LIEGE_IN_SIGHT, HENCHMAN_DOWN, HENCHMAN_IN_SIGHT, FRIEND_DEAD, FRIEND_ALIVE, ENEMY_ALIVE, ENEMY_DEAD)
