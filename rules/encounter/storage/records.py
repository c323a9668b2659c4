"""The saved format, apart from the model. It says what type each field is, and nothing of any rule's range.

A field at its default is left out of the text, so a new field with a default needs no new version. Changing a default,
or what a field means, needs a new version and a migration.
"""

from typing import NamedTuple

Traits = dict[str, bool | int | str]


class Condition(NamedTuple):
    """`seconds` is what is left of its time. `scores` are its changes to ability scores."""

    key: str
    label: str
    text: str
    duration: str
    seconds: int | None = None
    elapsed: int = 0
    waiting: bool = False
    lingers: bool = False
    ended: bool = False
    encounter: str = ""
    scores: dict[str, int] = {}
    traits: Traits = {}


class Due(NamedTuple):
    """A check that is waiting to be rolled."""

    trigger: str
    reasons: tuple[str, ...]
    round: int = 0
    for_losses: bool = False
    figure: str = ""
    detail: str = ""
    encounter: str = ""


class Figure(NamedTuple):
    hit_points: int | None = None
    lost: int = 0
    worst: int = 0


class Leader(NamedTuple):
    """`fate` is standing, held, fled or dead."""

    name: str
    hit_dice: str | None = None
    morale: int | None = None
    fate: str = "standing"


class Group(NamedTuple):
    """`marks` has a letter for each creature: "." standing, "z" asleep or held, "f" fled and "x" dead.

    `figures` are keyed by a creature's number, from "1", or by "leader".
    """

    name: str
    marks: str
    kind: str = ""
    side: int = 1
    appearing: str = ""
    hit_dice: str | None = None
    morale: int | None = None
    led_morale: int | None = None
    hit_points: int | None = None
    modifier: int = 0
    never_checks: bool = False
    leader: Leader | None = None
    figures: dict[str, Figure] = {}
    traits: Traits = {}
    notes: Traits = {}
    arrived: int = 0
    broken: bool = False
    chasing: bool = False
    fired: tuple[str, ...] = ()
    due: tuple[Due, ...] = ()
    last: tuple[str, ...] = ()
    conditions: tuple[Condition, ...] = ()


class Status(NamedTuple):
    """`fate` is standing, held, fled, dead or gone."""

    fate: str = "standing"
    damage: int = 0
    conditions: tuple[Condition, ...] = ()
    due: tuple[Due, ...] = ()
    last: tuple[str, ...] = ()


class Regard(NamedTuple):
    """A change to a follower's loyalty."""

    system: str
    change: int
    reason: str


class Member(NamedTuple):
    """An ability that is left out is 10. `employer_charisma` counts where `employer` is not in the party."""

    name: str
    follower: bool = False
    level: int = 1
    hit_points: int | None = None
    abilities: dict[str, int] = {}
    modifier: int = 0
    employer: str = ""
    employer_charisma: int = 10
    regard: tuple[Regard, ...] = ()
    absent: bool = False
    traits: Traits = {}
    status: Status = Status()


class Part(NamedTuple):
    """What one member has been through in one encounter."""

    fired: tuple[str, ...] = ()
    taken: int = 0
    fell: bool = False
    status: Status | None = None


class Terms(NamedTuple):
    """The rules that play goes by."""

    system: str
    round_seconds: int | None = None
    hit_points: bool = False
    traits: Traits = {}


class Room(NamedTuple):
    name: str
    key: str = ""
    text: str = ""


class Offer(NamedTuple):
    label: str
    rule: str
    inputs: dict[str, str] = {}


class Meeting(NamedTuple):
    """The last reaction roll."""

    rule: str
    outcome: str
    lines: tuple[str, ...]
    inputs: dict[str, str] = {}
    secret: str = ""
    sequels: tuple[Offer, ...] = ()
    speaker: str = ""
    group: str = ""


class Piece(NamedTuple):
    """Onlookers at a parley, or a goal against a demon."""

    kind: str
    name: str
    of: str = ""
    traits: Traits = {}
    notes: Traits = {}
    last: tuple[str, ...] = ()


class Foes(NamedTuple):
    """The party as the monsters see it."""

    size: int | None = None
    hit_dice: str = "1"
    down: int = 0
    hurt: bool = False


class Encounter(NamedTuple):
    """`stage` is untouched, meeting, fighting or cleared. `parts` are keyed by member."""

    room: Room
    terms: Terms | None = None
    stage: str = "untouched"
    meeting: Meeting | None = None
    round: int = 1
    chase_began: int | None = None
    foes: Foes = Foes()
    groups: dict[str, Group] = {}
    pieces: dict[str, Piece] = {}
    parts: dict[str, Part] = {}
    notes: Traits = {}
    deleted: bool = False


class Alternative(NamedTuple):
    field: str
    value: str
    when: str = ""


class Creature(NamedTuple):
    name: str
    count: int | None = None  # type: ignore[assignment]  # hides the tuple's method
    hit_dice: str | None = None
    morale: int | None = None
    hit_points: int | None = None
    choices: tuple[Alternative, ...] = ()
    notes: tuple[str, ...] = ()
    appearing: str | None = None
    each_hit_points: tuple[int, ...] = ()
    led_morale: int | None = None
    leader_title: str = ""
    leads: bool = False
    kind: str = ""


class Wanderer(NamedTuple):
    low: int
    high: int
    text: str = ""
    creatures: tuple[Creature, ...] = ()


class Wandering(NamedTuple):
    dice: int = 0
    sides: int = 0
    rows: tuple[Wanderer, ...] = ()


class Told(NamedTuple):
    who: str
    lines: tuple[str, ...]


class Latest(NamedTuple):
    results: tuple[Told, ...] = ()


class Rules(NamedTuple):
    """The edition that a campaign goes by, with the text of its file. Both are blank for the published rules."""

    name: str = ""
    text: str = ""


class Campaign(NamedTuple):
    name: str
    terms: Terms
    party: dict[str, Member] = {}
    encounters: dict[str, Encounter] = {}
    current: str = ""
    wandering: Wandering = Wandering()
    latest: Latest = Latest()
    rival: str = ""
    deleted: bool = False
    edition: Rules = Rules()


class Entry(NamedTuple):
    """A line of an encounter's log."""

    round: int
    text: str


class Desk(NamedTuple):
    campaigns: tuple[str, ...] = ()
    current: str = ""
    offered: tuple[Creature, ...] = ()
    undecided: bool = False
    inherited: str = ""


class Beasts(NamedTuple):
    creatures: tuple[Creature, ...] = ()


class Save(NamedTuple):
    """`current` is the open campaign's key in `campaigns`. `logs` are keyed by campaign, then by encounter.

    `editions` are the files of those that the device keeps, as text.
    """

    format: str
    version: int
    current: str
    campaigns: dict[str, Campaign] = {}
    logs: dict[str, dict[str, tuple[Entry, ...]]] = {}
    bestiary: tuple[Creature, ...] = ()
    editions: tuple[str, ...] = ()


class Head(NamedTuple):
    version: int
    revision: int = 0
    oldest: int = 0
    cursor: int = 0
    newest: int = 0
    events: tuple[str, ...] = ()
    exported: int = 0


class Step(NamedTuple):
    label: str
    rows: dict[str, str | None] = {}
