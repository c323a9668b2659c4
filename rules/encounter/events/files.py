"""Bringing in an export or a bestiary."""

from typing import Annotated

from rules.core.errors import RuleError
from rules.core.inputs import Text
from rules.core.numbers import counted
from rules.creatures import bestiary
from rules.encounter import saves
from rules.encounter.events.registry import event
from rules.encounter.lookup import as_beast, book_of
from rules.encounter.records import Book
from rules.encounter.table import Table

MOST_PROBLEMS_SHOWN = 100


class Upload(Text):
    """Text that a form may take from a file. A longer file is refused before it is read."""


@event("Import an export", "Import", logged=False)
def import_save(table: Table, text: Annotated[str, Upload("The exported file", saves.LONGEST_FILE)]) -> None:
    table.say(saves.merge(table, saves.read_save(text)))


@event("Import a bestiary", "Import", logged=False)
def import_bestiary(
    table: Table,
    text: Annotated[str, Upload("A CSV file, or cells pasted from a spreadsheet", bestiary.MOST_CHARACTERS, lines=5)],
) -> None:
    book_of(table)  # ask for its row now, rather than after the slow part
    read = bestiary.read_bestiary(text)
    problems = [str(problem) for problem in read.problems[:MOST_PROBLEMS_SHOWN]]
    if len(read.problems) > MOST_PROBLEMS_SHOWN:
        problems.append(f"And {len(read.problems) - MOST_PROBLEMS_SHOWN} more.")
    if not read.creatures:
        raise RuleError(" ".join(["No row could be read.", *problems[:3]]))
    added = saves.add_beasts(table, tuple(map(as_beast, read.creatures)))
    left_out = f" {counted(len(read.problems), 'row')} could not be read." if problems else ""
    table.say(f"Read {counted(len(read.creatures), 'creature')}, {added} of them new.{left_out}")
    table.details += problems


@event(logged=False)
def clear_bestiary(table: Table) -> None:
    table.put(Book())
    table.say("Emptied the bestiary.")
    table.say("Undo brings it back.")
