"""The card of situation rolls, hazards, tasks and command."""

import rules
from rules.core.numbers import D6, signed
from rules.core.tables import Sheet
from rules.core.wording import percent
from rules.odnd import command, hazards, situations, tasks
from rules.odnd.situations import Situation
from rules.paper.blocks import Block, Columns, Note, Page, Prose, Table, Throw
from rules.paper.views import ruling, sideways

DANGER = Situation.AVOID_DANGER.label
ACCIDENT = Situation.AVOID_ACCIDENT.label
CHANGE = Situation.CHANGE_SITUATION.label


def _chances_of_harm() -> Sheet:
    rows = [
        (str(feet), *(percent(rules.odds("odnd.fall", feet=feet, unexpected=pit)["hurt"]) for pit in (False, True)))
        for feet in range(hazards.FEET_PER_DIE, hazards.ALWAYS_HURTS_FEET, hazards.FEET_PER_DIE)
    ]
    return sideways(Sheet("Falling: the chance of harm", hazards.FALL_RULING, ("Feet", "Forced", "Surprise"), rows))


def _falling() -> Table:
    height = hazards.EXTRA_HEIGHT
    roll = (
        f"{DANGER}, or {ACCIDENT} if the drop is a surprise. {height.reason} after the first "
        f"{hazards.FEET_PER_DIE} is {signed(height.value)} difficulty. From {hazards.ALWAYS_HURTS_FEET} feet "
        "there is no roll: it hurts."
    )
    damage = (
        f"is a {D6} for each whole {hazards.FEET_PER_DIE} feet, or each whole {hazards.YIELDING_FEET_PER_DIE} "
        "onto water or something soft."
    )
    return Table(_chances_of_harm(), [Note("Roll", roll), Note("Damage", damage, hazards.FALL_RULING)])


def _drowning() -> Table:
    notes = [
        Note("Roll", f"{DANGER} once. Plate drowns, as does metal that cannot be shed.", hazards.DROWNING_RULING),
        Note("Calm water", f"threatens an unarmoured swimmer only if forced in: {DANGER}, then {ACCIDENT} to recover."),
    ]
    return Table(hazards.DROWNING.sheet, notes)


def _shoves() -> Prose:
    shove = f"After a hit, read the damage die as {CHANGE} to push the foe a pace. A PC may take the damage instead."
    trick = f"Declare it, hit, then roll {CHANGE} in place of damage."
    notes = [
        Note("Forcing back.", shove, situations.TIMING_RULING),
        Note("A trick.", trick, situations.TIMING_RULING),
        ruling("Size and strength.", situations.SIZE_RULING),
    ]
    return Prose("Shoves and tricks", notes)


def _orders() -> list[Block]:
    noticing = [
        Note("In melee,", f"hirelings in range roll {ACCIDENT} each round until they notice the order."),
        ruling("Crowds.", command.NOTICE_RULING),
    ]
    trapped = Note("Broken and trapped,", "they go over the edge or into the water. In a corner they surrender.")
    return [Table(command.RANGES.sheet, noticing), Table(command.UNLED.sheet, [trapped])]


def page(title: str) -> Page:
    throws = [Throw("Situation roll", str(D6), "low is good", "Take any difficulty off the target. Plus is harder.")]
    time = Note("Rounds needed", "are people × rounds ÷ hands at work, rounded up.", tasks.TIME_RULING)
    work = [Table(tasks.CREWS.sheet), Table(tasks.CHANGES.sheet, [time])]
    body: list[Block] = [
        Columns([[Table(situations.TARGETS.sheet), _falling(), _drowning(), _shoves()], [*_orders(), *work]])
    ]
    subtitle = "One die for the mishaps of an OD&D fight."
    return Page(title, subtitle, throws, body)
