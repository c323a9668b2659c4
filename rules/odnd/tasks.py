"""How long a job takes with the hands available."""

from typing import Annotated

from rules.core.choices import Choice, Factor
from rules.core.inputs import MOST_CREATURES, Number, Pick
from rules.core.numbers import counted
from rules.core.procedures import procedure
from rules.core.results import Result
from rules.core.sources import ODND_POST
from rules.core.tables import Sheet


class Crew(Factor):
    SIMPLE = "simple", "Simple", 1
    MINOR = "minor", "Minor group", 3
    MAJOR = "major", "Major group", 10


class Change(Factor):
    MOVE = "move", "Moving a thing", 1
    LARGE = "large", "Large change", 3
    CRITICAL = "critical", "Critical change", 5


CREWS = Sheet("Task crews", ODND_POST, ("Task", "People"), [(c.label, str(c.points)) for c in Crew])
CHANGES = Sheet("Task times", ODND_POST, ("Work", "Rounds"), [(c.label, str(c.points)) for c in Change])

TIME_RULING = ODND_POST.derived(
    "Task time",
    gap="The post scales one example by extra hands, and times its zip line in turns.",
    choice="Time is crew × rounds ÷ hands, rounded up. The zip line's turns are read as rounds.",
    reason="The formula gives each of its other examples, all of which are in rounds.",
)


class Work(Choice):
    DONE = "done", "The job gets done"


@procedure("Task time", ODND_POST, TIME_RULING)
def task(
    crew: Annotated[Crew, Pick("Task", Crew)] = Crew.MINOR,
    change: Annotated[Change, Pick("Work", Change)] = Change.LARGE,
    hands: Annotated[int, Number("People at work", 1, MOST_CREATURES)] = 3,
) -> Result[Work]:
    """The rounds that a job takes."""
    rounds = -(-crew.points * change.points // hands)
    return Result(
        Work.DONE,
        f"Done in {counted(rounds, 'round')}",
        notes=(f"{crew.points} × {change.points} ÷ {hands}, rounded up.",),
        value=rounds,
        cells=(CREWS.cell(crew), CHANGES.cell(change)),
    )
