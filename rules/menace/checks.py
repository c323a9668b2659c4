"""Facing a Menace: the NPC check and the PC save."""

from typing import Annotated, NamedTuple

from rules.core.choices import Choice
from rules.core.dice import Dice
from rules.core.inputs import Braver, Level, MonsterHitDice, MoraleRating, Number
from rules.core.numbers import D20, TWO_D6, Modifier, Score, situation
from rules.core.procedures import procedure
from rules.core.results import Effect, Result
from rules.core.sources import MENACE_POST
from rules.core.tables import OPEN, Bands, Grid, Table
from rules.core.triggers import Occasion, Trigger, trigger_sheet
from rules.menace.conditions import CONDITIONS, DURATION_RULING, Reaction
from rules.menace.score import LOWEST, MenaceScore


class Check(Trigger):
    APPEARS = "appears", "A monster with Menace shows itself", Occasion.ODDS
    ENGAGING = "engaging", "On first acting against it, or coming within its reach", Occasion.ODDS


TRIGGERS = trigger_sheet("When to check Menace", MENACE_POST, Check)


class Failure(NamedTuple):
    plain: Reaction
    on_doubles: Reaction

    def __str__(self) -> str:
        return f"{self.plain.title()} / {self.on_doubles.title()}"


MORALE_BANDS = Bands("Morale", (10, OPEN), (6, 9), (OPEN, 5))
MENACE_BANDS = Bands("Menace", (LOWEST, 14), (15, 17), (18, 20), (21, OPEN))

NPC_REACTIONS = Grid(
    "NPC Menace reactions (failure / on doubles)",
    MENACE_POST,
    ("Morale", *(f"Menace {band}" for band in MENACE_BANDS.labels)),
    MORALE_BANDS.labels,
    [
        (
            Failure(Reaction.DESPERATE, Reaction.FORLORN),
            Failure(Reaction.FORLORN, Reaction.BALK),
            Failure(Reaction.FORLORN, Reaction.COWER),
            Failure(Reaction.BALK, Reaction.WITHDRAW),
        ),
        (
            Failure(Reaction.FORLORN, Reaction.BALK),
            Failure(Reaction.FORLORN, Reaction.COWER),
            Failure(Reaction.BALK, Reaction.WITHDRAW),
            Failure(Reaction.COWER, Reaction.PANIC),
        ),
        (
            Failure(Reaction.COWER, Reaction.TERRIFIED),
            Failure(Reaction.WITHDRAW, Reaction.TERRIFIED),
            Failure(Reaction.RETREAT, Reaction.TERRIFIED),
            Failure(Reaction.PANIC, Reaction.TERRIFIED),
        ),
    ],
)

NPC_RULING = MENACE_POST.derived(
    "The NPC Menace check",
    gap="The post does not say whose morale picks the row, or what several monsters do.",
    choice="The row is the NPC's own unmodified morale, and the highest Menace present picks the column. "
    "A pass holds, doubles or not.",
    reason="The table is consulted only on a failure, and its rows get worse as morale falls.",
)


def effects_of(outcome: Choice) -> tuple[Effect, ...]:
    return tuple(condition.effect for name, condition in CONDITIONS.items() if name.value == outcome.value)


def npc_reaction(dice: Dice, morale: int, menace: int, *modifiers: Modifier) -> Result[Reaction]:
    roll = dice.check(TWO_D6, Score("Morale", morale).plus(*modifiers), doubles=True)
    if roll.passed:
        return Result(Reaction.HOLDS)
    failure, cell = NPC_REACTIONS.at(MORALE_BANDS.index(morale), MENACE_BANDS.index(menace))
    outcome = failure.on_doubles if roll.is_doubles else failure.plain
    notes = (f"{outcome.title()}, for a failure {'on' if roll.is_doubles else 'without'} doubles.",)
    return Result(outcome, effects=effects_of(outcome), notes=notes, cells=(cell,))


@procedure("NPC Menace check", MENACE_POST, NPC_RULING, DURATION_RULING)
def npc(dice: Dice, morale: MoraleRating, menace: MenaceScore, *, modifier: Braver = 0) -> Result[Reaction]:
    """A morale check in which Menace sets how bad a failure is, and doubles read worse."""
    return npc_reaction(dice, morale, menace, situation(modifier))


EXEMPT_LEVELS = 3
LEVELS_PER_POINT = 2


class Save(Choice):
    UNAFFECTED = "unaffected", "Stands firm"
    FORLORN = "forlorn", "Forlorn: loses heart"
    COWER = "cower", "Cowers"
    PANIC = "panic", "Panics"


SAVE = Table(
    "PC Menace save",
    MENACE_POST,
    ("Save minus Menace", "Result"),
    [(1, OPEN, Save.UNAFFECTED), (0, 0, Save.FORLORN), (-9, -1, Save.COWER), (OPEN, -10, Save.PANIC)],
)

SAVE_RULING = MENACE_POST.derived(
    "The PC Menace save",
    gap="The post does not round half a level or mention a natural 20, and a tie can feel worse than a failure.",
    choice="Round down, drop the plusses of hit dice, give a natural 20 no privilege, and keep the tie as written.",
    reason="Mettle adds nothing that the rule works without.",
)

WisdomBonus = Annotated[int, Number("Wisdom bonus", -5, 5)]


def pc_save(dice: Dice, level: int, menace: int, wisdom_bonus: int, *modifiers: Modifier) -> Save:
    bonuses = Modifier(wisdom_bonus, "Wisdom"), Modifier(level // LEVELS_PER_POINT, "Half level"), *modifiers
    verdicts = {Save.UNAFFECTED: True, Save.COWER: False, Save.PANIC: False}
    return dice.against(D20, Score("Menace save", menace), SAVE, *bonuses, passes=verdicts.get)


@procedure("PC Menace save", MENACE_POST, SAVE_RULING, DURATION_RULING)
def pc(
    dice: Dice,
    level: Level,
    menace: MenaceScore,
    hit_dice: MonsterHitDice,
    wisdom_bonus: WisdomBonus = 0,
    *,
    modifier: Braver = 0,
) -> Result[Save]:
    """A hero's save against a monster's presence."""
    if level >= hit_dice.dice + EXEMPT_LEVELS:
        dice.waive(D20)
        return Result(Save.UNAFFECTED, notes=(f"{EXEMPT_LEVELS} or more levels above its hit dice: no roll.",))
    outcome = pc_save(dice, level, menace, wisdom_bonus, situation(modifier))
    return Result(outcome, effects=effects_of(outcome))
