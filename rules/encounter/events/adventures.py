"""A pasted key as rooms, and its wandering monsters."""

import json
from collections.abc import Mapping
from functools import lru_cache
from typing import TYPE_CHECKING, Annotated, Any

from rules import read_adventure
from rules.core.choices import Choice
from rules.core.dice import Dice
from rules.core.errors import RuleError
from rules.core.numbers import Pool, counted
from rules.core.results import Result
from rules.core.signatures import Signature
from rules.creatures.creature import Creature
from rules.creatures.lengths import LONGEST_ADVENTURE
from rules.creatures.lookup import kind_of
from rules.encounter import arrivals
from rules.encounter.events.inputs import HowMany, OptionalHitDice, OptionalMorale
from rules.encounter.events.meetings import meet, speakers
from rules.encounter.events.setting_up import start, title_for
from rules.encounter.forms import Name, Ref, TypedDice, Upload, event
from rules.encounter.model.campaign import Wanderer, Wandering
from rules.encounter.model.encounter import Encounter, Foes, Room
from rules.encounter.model.game import MOST_GROUPS, Game, within_limit
from rules.encounter.referee import Referee
from rules.encounter.storage.repository import Needs

if TYPE_CHECKING:
    from rules.creatures import adventure


def _corrected(
    creature: Creature,
    name: Name,
    number: HowMany = None,
    hit_dice: OptionalHitDice = None,
    morale: OptionalMorale = None,
) -> Creature:
    kind = kind_of(name)
    return arrivals.numbered(creature, number)._replace(
        name=name,
        hit_dice=hit_dice,
        morale=morale,
        kind=creature.kind if name == creature.name else kind.creature.name if kind else "",
    )


CORRECTION = Signature(_corrected, skip=1)


def place_of(where: str, index: int, creature: Creature) -> str:
    """What a correction is filed under. It outlasts edits to the rest of the text."""
    return f"{where}/{index}/{creature.name}"


@lru_cache(maxsize=1)
def _read(text: str, bestiary: tuple[Creature, ...]) -> "adventure.Adventure":
    return read_adventure(text, bestiary)


def read(game: Game, text: str) -> "adventure.Adventure":
    """The preview and the import read the text once between them."""
    return _read(text, game.bestiary)


def _with_corrections(
    where: str, creatures: tuple[Creature, ...], corrections: Mapping[str, Any]
) -> tuple[Creature, ...]:
    """A correction of null leaves the creature out."""
    kept = []
    for index, creature in enumerate(creatures):
        given = corrections.get(place_of(where, index, creature), creature)
        try:
            kept += (
                [_corrected(creature, **CORRECTION.read(given)) if isinstance(given, dict) else creature]
                if given
                else []
            )
        except RuleError as error:
            raise RuleError(f"{creature.name}, in {where}: {CORRECTION.in_form_words(error)}") from None
    return (*kept,)


def room_name(room: "adventure.Room") -> str:
    return Room(room.title, room.key).title


def row_name(row: "adventure.Wanderer | Wanderer") -> str:
    return f"Wandering {row.low}" + (f"–{row.high}" if row.high != row.low else "")


def _corrections_in(text: str) -> dict[str, Any]:
    try:
        return dict(json.loads(text or "{}"))
    except (ValueError, TypeError, RecursionError):
        raise RuleError("The corrections could not be read. Cancel, and paste the key again.") from None


@event("Paste an adventure", "Add the rooms", needs=Needs.BESTIARY, logged=False)
def import_adventure(
    game: Game,
    gm: Referee,
    text: Annotated[str, Upload("The key, as text", LONGEST_ADVENTURE, lines=6)],
    corrections: Annotated[str, Ref(LONGEST_ADVENTURE)] = "",
) -> None:
    """Numbers that are given as dice are rolled now, so that the rooms can be printed with their boxes."""
    key, fixes, rooms = read(game, text), _corrections_in(corrections), []
    if not (key.rooms or key.wandering):
        raise RuleError("No numbered room or wandering table was found.")
    for room in key.rooms:
        groups = arrivals.groups_of(gm, _with_corrections(room_name(room), room.creatures, fixes))
        within_limit(len(groups), MOST_GROUPS, "groups in an encounter")
        rooms.append(Encounter(Room(room.title, room.key, room.text), groups={game.new_id(): each for each in groups}))
    if key.title and game.campaign.is_empty and len(game.desk.campaigns) == 1:
        game.change_campaign(name=key.title)
    ids = game.add_encounters(*rooms)
    if ids and not game.is_fighting:
        game.open(ids[0])
    if key.wandering and (pool := key.wandering_dice):
        rows = (
            Wanderer(e.low, e.high, e.text, _with_corrections(row_name(e), e.creatures, fixes)) for e in key.wandering
        )
        game.change_campaign(wandering=Wandering(*pool, (*rows,)))
    table = ", and the wandering table" if key.wandering and key.wandering_dice else ""
    gm.say(f"Added {counted(len(rooms), 'room')}{table}.")


class Wanders(Choice):
    SOMETHING = "something", "Something comes"
    NOTHING = "nothing", "No monster comes"


@event("Wandering monster", "Roll")
def wander(game: Game, gm: Referee, dice: TypedDice = "") -> None:
    """The table, the number and the reaction. Typed dice go to them in that order, with semicolons between."""
    table, (first, *later) = game.campaign.wandering, dice.split(";")
    if not (table.rows and 0 < table.dice <= 100 and table.sides > 0):
        raise RuleError("There is no wandering table yet. Paste an adventure that has one.")

    def row_at(total: int) -> Wanderer | None:
        return next((row for row in table.rows if row.low <= total <= row.high), None)

    def roll(thrown: Dice) -> Result[Choice]:
        row = row_at(total := thrown.follow_up("Wandering", Pool(table.dice, table.sides)))
        return Result(
            Wanders.SOMETHING if row and row.creatures else Wanders.NOTHING,
            notes=(row.text,) if row else (),
            value=total,
        )

    result = gm.throw(roll, first)
    if not (row := row_at(int(result.value or 0))) or not row.creatures:
        gm.tell("Wandering", result)
        return
    has_dice = any((amount := arrivals.amount_of(each)) and amount.pool for each in row.creatures)
    groups = arrivals.groups_of(gm, row.creatures, later.pop(0) if has_dice and later else "")
    foes = Foes(game.encounter.foes.size if game.has_encounter else None)
    room = Room(f"Wandering: {title_for(groups)}", text=row.text)
    start(game, gm, Encounter(room, foes=foes, groups={game.new_id(): each for each in groups}))
    gm.said.append(str(result).splitlines()[1] + ".")
    meet(game, gm, {}, next(iter(speakers(game)), ""), dice=";".join(later))
