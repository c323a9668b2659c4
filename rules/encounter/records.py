"""Everything that the tracker stores. These fields are the saved format: changing one needs a new version."""

from typing import Annotated, NamedTuple

from rules.adnd.morale import MOST_SCORE
from rules.adnd.readings import Reading
from rules.becmi.heroes import Abilities, Circumstances, Strain, Temperament
from rules.core.choices import Choice
from rules.core.hit_dice import ONE_HIT_DIE, HitDice
from rules.core.inputs import (
    MOST_CREATURES,
    MOST_HIT_POINTS,
    HitDiceInput,
    Level,
    Number,
    Pick,
    Switch,
    Text,
    ability,
    tally,
)
from rules.hostility.ratings import AVERAGE, LEADER_BONUS, Balance, HostilityRating
from rules.menace.conditions import ROUND_SECONDS, RoundSeconds
from rules.menace.score import HIGHEST, LOWEST
from rules.odnd.danger import Nature
from rules.odnd.morale import Quirk, Replaces
from rules.odnd.social import STEPS
from rules.odnd.undead import Undead

LONGEST_NAME = 80
TITLES = {"odnd": "OD&D", "adnd": "AD&D", "bx": "B/X", "becmi": "BECMI", "hostility": "Hostility", "menace": "Menace"}

Name = Annotated[str, Text("Name", LONGEST_NAME)]
OptionalHitDice = Annotated[HitDice | None, HitDiceInput("Hit dice")]
OptionalMorale = Annotated[int | None, Number("Morale (2d6)", 2, 12)]
HitPoints = Annotated[int | None, Number("Hit points", 1, MOST_HIT_POINTS)]
PartySize = Annotated[int | None, Number("Party size", 1, MOST_CREATURES, hint="Blank to count the roster")]


class SystemName(Choice):
    ODND = "odnd", TITLES["odnd"]
    ADND = "adnd", TITLES["adnd"]
    BX = "bx", TITLES["bx"]
    BECMI = "becmi", TITLES["becmi"]
    HOSTILITY = "hostility", TITLES["hostility"]


class When(Choice):
    BECMI = "becmi", "Under BECMI"
    ALWAYS = "always", "Always"
    NEVER = "never", "Never"


class Settings(NamedTuple):
    name: Name
    system: Annotated[SystemName, Pick("System", SystemName)]
    foes: PartySize = None
    foe_hit_dice: Annotated[HitDice, HitDiceInput("Party's hit dice", hint="As they look")] = ONE_HIT_DIE
    reading: Annotated[Reading, Pick("AD&D reading", Reading)] = Reading.POST
    pc_checks: Annotated[When, Pick("PC pain and psyche checks", When)] = When.BECMI
    round_seconds: RoundSeconds = ROUND_SECONDS
    notes: Annotated[str, Text("Notes", 2000, lines=3)] = ""


class Fight(NamedTuple):
    """`foes_down` counts those of the party who are not on the roster. `unheeded` names leaders who may not rally."""

    settings: Settings
    round: int = 1
    foes_down: int = 0
    chase_began: int | None = None
    unheeded: tuple[str, ...] = ()


class Due(NamedTuple):
    """A check that is waiting to be rolled. With `individual`, it is one creature's and not its group's."""

    number: int
    trigger: str
    reasons: tuple[str, ...]
    round: int
    for_losses: bool = False
    individual: bool = False
    strain: Annotated[Strain, Pick("Kind", Strain)] = Strain.PSYCHE


class Checks(NamedTuple):
    """The triggers that have fired, the checks still due, and the words of the last result."""

    fired: tuple[str, ...] = ()
    due: tuple[Due, ...] = ()
    called: int = 0
    last: tuple[str, ...] = ()


class Held(NamedTuple):
    """A condition. `rounds` is what is left of its time, which does not run while it is `waiting`."""

    key: str
    label: str
    text: str
    duration: str
    began: int
    rounds: int | None = None
    waiting: bool = False
    menace: Annotated[int | None, Number("Menace", LOWEST, HIGHEST)] = None
    strain: Annotated[Strain, Pick("Kind", Strain)] = Strain.PSYCHE
    spent: bool = False
    creatures: int = 0


class Leader(Choice):
    NONE = "none", "No leader"
    STANDING = "standing", "Standing"
    UNCONSCIOUS = "unconscious", "Knocked out"
    SLAIN = "slain", "Slain or gone"


class Basics(NamedTuple):
    """Here and in `Traits`, a number left unset is derived, and one that is set overrides."""

    name: Name
    size: Annotated[int, Number("Number", 1, MOST_CREATURES, hint="Leaders aside")]
    hit_dice: OptionalHitDice = None
    morale: OptionalMorale = None
    hit_points: HitPoints = None
    modifier: Annotated[int, Number("Modifier", -200, 200, hint="Plus is braver, in every system")] = 0
    leader: Annotated[Leader, Pick("Leader", Leader)] = Leader.NONE


class Traits(NamedTuple):
    never_checks: Annotated[bool, Switch("Never checks, in any system")] = False
    nature: Annotated[Nature, Pick("OD&D: checks like", Nature)] = Nature.ORDINARY
    undead: Annotated[Undead | None, Pick("Turned as", Undead)] = None
    quirk: Annotated[Quirk | None, Pick("OD&D: instead of fleeing", Quirk)] = None
    replaces: Annotated[Replaces, Pick("OD&D: in place of", Replaces)] = Replaces.ROUT
    daylight: Annotated[bool, Switch("OD&D: in daylight")] = False
    may_stand: Annotated[bool, Switch("OD&D: use the “stand” result")] = True
    score: Annotated[int | None, Number("AD&D: morale score", -200, MOST_SCORE, step=5)] = None
    fearless: Annotated[bool, Switch("AD&D: a troll or mindless")] = False
    superior_force: Annotated[bool, Switch("AD&D: facing a clearly superior force")] = False
    outclassed: Annotated[bool, Switch("AD&D: outnumbered and outclassed")] = False
    hostility: HostilityRating = AVERAGE
    balance: Annotated[Balance | None, Pick("Hostility: they feel", Balance, hint="Unset to work it out")] = None
    outflanked: Annotated[bool, Switch("Hostility: outflanked")] = False
    leader_bonus: Annotated[int, Number("Hostility: leader's bonus", 0, 5)] = LEADER_BONUS
    menace: Annotated[int | None, Number("Menace", 0, HIGHEST, hint="Blank to work it out")] = None
    ferocious: Annotated[bool, Switch("Menace: known for ferocity")] = False
    fearsome: Annotated[bool, Switch("Menace: a fear attack or ability")] = False
    timid: Annotated[bool, Switch("Menace: timid or friendly")] = False


class Listed(NamedTuple):
    """Morale as the creature's entry gives it: alone, while led, and under the hostility system."""

    morale: OptionalMorale = None
    led: OptionalMorale = None
    rated: OptionalMorale = None


class Goal(NamedTuple):
    text: Name
    change: Annotated[int, Number("Change to morale", -10, 10)]
    done: bool = False


class Demon(NamedTuple):
    morale: Annotated[int, Number("Morale", -1000, 12)]
    goals: tuple[Goal, ...] = ()


class Group(NamedTuple):
    """Like creatures that check together. `damage` is a lone creature's, or a demon's pain."""

    basics: Basics
    traits: Traits = Traits()
    listed: Listed = Listed()
    dead: Annotated[int, tally("Dead")] = 0
    held: Annotated[int, tally("Held")] = 0
    fled: Annotated[int, tally("Fled")] = 0
    damage: int = 0
    passes: int = 0
    broken: bool = False
    chasing: bool = False
    checks: Checks = Checks()
    conditions: tuple[Held, ...] = ()
    turned_by: tuple[str, ...] = ()
    demon: Demon | None = None

    @property
    def down(self) -> int:
        return self.dead + self.held + self.fled

    @property
    def standing(self) -> int:
        return self.basics.size - self.down

    @property
    def is_fighting(self) -> bool:
        return self.standing > 0 and not self.broken

    @property
    def has_a_death(self) -> bool:
        return self.dead > 0 or self.basics.leader is Leader.SLAIN


class Onlookers(NamedTuple):
    """A group that is watching a parley, and its steps along the two tracks."""

    name: Name
    anger: Annotated[int, Number("Anger", 0, STEPS)] = 0
    fear: Annotated[int, Number("Fear", 0, STEPS)] = 0
    last: tuple[str, ...] = ()


class Role(Choice):
    PC = "pc", "Player character"
    FOLLOWER = "follower", "Follower"


class Person(NamedTuple):
    name: Name
    role: Annotated[Role, Pick("Role", Role)] = Role.PC
    level: Level = 1
    hit_points: HitPoints = None


class Character(NamedTuple):
    temperament: Annotated[Temperament, Pick("Temperament", Temperament)] = Temperament.AVERAGE
    elf: Annotated[bool, Switch("An elf")] = False
    employer_charisma: Annotated[int, ability("Follower: employer's Charisma")] = 10
    morale: Annotated[int | None, Number("Follower: morale (2d6)", 2, 12, hint="Blank to work it out")] = None
    loyalty: Annotated[int | None, Number("Follower: AD&D loyalty", -200, MOST_SCORE, step=5)] = None
    odnd_loyalty: Annotated[int | None, Number("Follower: OD&D loyalty", -20, 50)] = None


class Member(NamedTuple):
    person: Person
    abilities: Abilities = Abilities()
    character: Character = Character()


class Fate(Choice):
    STANDING = "standing", "Standing"
    HELD = "held", "Out of the fight"
    DEAD = "dead", "Dead"


class Status(NamedTuple):
    """How one member of the roster fares in one encounter."""

    fate: Annotated[Fate, Pick("Fate", Fate)] = Fate.STANDING
    damage: int = 0
    circumstances: Circumstances = Circumstances()
    modifier: Annotated[int, Number("Modifier", -20, 20)] = 0
    checks: Checks = Checks()
    conditions: tuple[Held, ...] = ()


class Entry(NamedTuple):
    """A line of an encounter's log."""

    round: int
    text: str


class Option(NamedTuple):
    """Another value that a creature's entry offers for a field."""

    field: str
    value: str
    when: str = ""


class Beast(NamedTuple):
    """A creature's entry, from the common list, a stat block or the GM's bestiary."""

    name: Name
    hit_dice: OptionalHitDice = None
    morale: OptionalMorale = None
    hit_points: HitPoints = None
    options: tuple[Option, ...] = ()
    notes: tuple[str, ...] = ()


class Book(NamedTuple):
    beasts: tuple[Beast, ...] = ()


class Contents(NamedTuple):
    """The ids of an encounter's parts, and the length of its log."""

    groups: tuple[str, ...] = ()
    onlookers: tuple[str, ...] = ()
    entries: int = 0


class Desk(NamedTuple):
    """The ids of every encounter and member, and of the encounter that is open."""

    fights: tuple[str, ...] = ()
    members: tuple[str, ...] = ()
    current: str = ""
